#pragma once

#include "core/base/packet.h"
#include "core/families/helm/sim/radio.h"
#include "core/families/helm/sim/referee.h"

namespace binnacle::helm {

/// Represents a pond with its boats. Each peer is given a radio of its own on the pond's channel.
class HelmSimulator final : public Simulator {
public:
    explicit HelmSimulator(const PondSettings &settings);

    void receive(Timestamp now, ByteView bytes, PeerId peer) override;
    void advance(Timestamp now, SimulatorOutput &out) override;
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const override
    {
        return earliest({m_nextStep, m_channel.nextArrival()});
    }
    void peerLeft(Timestamp now, PeerId peer) override;
    Result<> act(Timestamp now, const QStringList &words) override;

    [[nodiscard]] PondView view() const;
    [[nodiscard]] const SimulatedBoats &fleet() const { return m_boats; }
    [[nodiscard]] const SimulatedRadio &radioOf(PeerId peer) const { return m_hosts.at(peer).radio; }

private:
    struct Host {
        SimulatedRadio radio;
        /// Its radio's address, unless another host had that first.
        std::optional<RadioAddress> onAir;
        bool isWatching = false;
        QString playerName;
    };

    SimulatedRadio::FrameHandler handlerFor(Timestamp now, PeerId peer);
    void transmit(Timestamp now, Host &host, const Frame &frame);
    void runRemoteCommand(Host &host, const Frame &command);
    void obeyRequest(Timestamp now, PeerId peer, ByteView request);
    void claimAddress(Timestamp now, Host &host);
    void releaseAddress(Timestamp now, Host &host);
    void followAdmiral(const RadioPacket &packet);
    [[nodiscard]] bool isClaimed(RadioAddress address) const;
    [[nodiscard]] int freeHelmNumber() const;
    void deliver(const RadioPacket &packet);
    void step(Timestamp now);
    void beginRematch(Timestamp now);
    [[nodiscard]] PlayerList playerList() const;
    [[nodiscard]] int fullScore() const;

    PondSettings m_settings;
    RadioChannel m_channel;
    Pond m_pond;
    SimulatedBoats m_boats;
    std::optional<Referee> m_referee;
    Stage m_stage = Stage::Practice;
    std::map<PeerId, Host> m_hosts;
    /// Holds the boats' radios, as far as remote AT commands see them.
    std::map<RadioAddress, SimulatedRadio> m_boatRadios;
    std::uint32_t m_hostsSeen = 0;
    Timestamp m_nextStep;
    Timestamp m_matchOpenedAt;
};

} // namespace binnacle::helm
