#pragma once

#include "core/families/helm/game/helm_machine.h"
#include "core/families/helm/sim/radio_channel.h"
#include "core/families/helm/sim/settings.h"

namespace binnacle::helm {

/// Represents one simulated boat's electronics, and who has it.
struct SimulatedBoat {
    int number = 0;
    Team side{};
    BoatMachine boat;
    bool isSwitchedOn = true;

    PlayerKind player = PlayerKind::None;
    /// It is 0 while the boat has no helm.
    int helmNumber = 0;
    /// These serve a computer or the second player. A guest brings its own helm.
    HelmMachine helm{false};
    std::optional<ComputerPlayer> computer;
    BeatTimer beats;
    /// The boat's players carry this key. At `nextTouch` they touch whichever of boat and helm lacks it.
    GameKey key{};
    std::optional<Timestamp> boatTouchAt;
    std::optional<Timestamp> helmTouchAt;
};

/// Holds the simulated boats and the helms that go with them. They command and obey only through the air.
class SimulatedBoats {
public:
    SimulatedBoats(const PondSettings &settings, RadioChannel &channel, Pond &pond);

    /// Returns whether any simulated radio got the packet.
    bool deliver(const RadioPacket &packet);
    /// Runs the timers and the computer's helms, and sets each hull's outputs.
    void step(Timestamp now);

    /// An outside helm is calling out `key`: hands it a boat of the key's team, and touches that with the same key.
    void welcome(Timestamp now, int helm, GameKey key);
    /// In a match the computer takes the boat over.
    void dismiss(Timestamp now, int helm);
    /// Has every boat forget its helm. A guest keeps its place until it calls out its key again.
    void unpairAll(Timestamp now);
    void setSecondPlayer(Timestamp now, CommandBytes controls);

    [[nodiscard]] int awaitedGuests() const;
    /// Returns whether a computer helm has this address.
    [[nodiscard]] bool hasHelmAt(RadioAddress address) const;
    /// Returns the addresses of the boats that are switched on, and of the computer helms.
    [[nodiscard]] std::vector<RadioAddress> radioAddresses() const;
    [[nodiscard]] const std::vector<SimulatedBoat> &boats() const { return m_boats; }
    [[nodiscard]] SimulatedBoat *find(int number);

private:
    SimulatedBoat *freeBoat(Team team, int helm);
    SimulatedBoat &launch(int number, Team side, int place, int teamSize);
    void assignPlayer(Timestamp now, SimulatedBoat &entry, PlayerKind player);
    void touchKeys(Timestamp now, SimulatedBoat &entry);
    void runHelm(Timestamp now, SimulatedBoat &entry, const Hull &hull);
    [[nodiscard]] RadioAddress boatAddress(const SimulatedBoat &entry) const
    {
        return m_profile.addressOf({Role::Boat, entry.number});
    }
    [[nodiscard]] RadioAddress helmAddress(const SimulatedBoat &entry) const
    {
        return m_profile.addressOf({Role::Helm, entry.helmNumber});
    }

    const PondSettings &m_settings;
    const Profile &m_profile;
    RadioChannel &m_channel;
    Pond &m_pond;
    world::Dice m_dice;
    /// The boats are in the order of the pond's hulls.
    std::vector<SimulatedBoat> m_boats;
    CommandBytes m_secondPlayer;
    Timestamp m_secondPlayerAt;
};

} // namespace binnacle::helm
