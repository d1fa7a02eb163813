#pragma once

#include "core/families/helm/driver/radio_driver.h"
#include "core/families/helm/game/beat_timer.h"

namespace binnacle::helm {

struct HelmSettings {
    int number = 1;
    /// This says whether to take another number when a simulated pond says that ours is in use.
    bool mayRenumber = true;
    IButton::SerialOrder serialOrder = IButton::SerialOrder::HighFirst;
};

class HelmDriver final : public RadioDriver {
public:
    HelmDriver(const HelmTracker &tracker, const RadioSettings &radio, HelmSettings settings);

    static std::vector<CommandSpec> commands();

    Result<> stop(StopScope scope, Outbox &out) override;
    [[nodiscard]] StopSequence emergencyStop() const override;
    [[nodiscard]] Motion motion() const override;

private:
    void startRole() override;
    void updateRole(Outbox &out) override;
    [[nodiscard]] std::optional<Timestamp> roleDeadline() const override
    {
        return earliest({m_beatTimer.next(), m_pairingWaitEnd});
    }
    [[nodiscard]] bool isRoleBusy() const override { return m_pairingWaitEnd.has_value(); }

    [[nodiscard]] Node ownNode() const override { return {Role::Helm, m_settings.number}; }

    Result<> touchKey(const Arguments &arguments, Outbox &out);
    Result<> waitUntilPaired(const Arguments &arguments, const Outbox &out);
    Result<> unpair(const Arguments &arguments, Outbox &out);
    Result<> steer(const Arguments &arguments, Outbox &out);
    Result<> setSensors(const Arguments &arguments, Outbox &out);
    Result<> switchPump(const Arguments &arguments, Outbox &out);
    Result<> switchSpecial(const Arguments &arguments, Outbox &out);
    Result<> setPlayerName(const Arguments &arguments, Outbox &out);
    Result<> askForRematch(const Arguments &arguments, Outbox &out);
    void followMatch(Outbox &out);
    void sendPlayerName(Outbox &out);
    void noteControls(Outbox &out);
    void sendBeat(Outbox &out);
    CommandBytes takeBytes(std::size_t player);
    [[nodiscard]] bool hasSecondPlayer() const;

    HelmSettings m_settings;
    /// Ours, and those of a second player on a simulated pond.
    std::array<Controls, 2> m_controls;
    /// Holds the specials that each player pressed since the last packet. A tap is shorter than a beat, and would be
    /// missed.
    std::array<std::uint8_t, 2> m_tappedBits{};
    BeatTimer m_beatTimer;
    std::optional<Timestamp> m_pairingWaitEnd;
    QString m_playerName;
    std::optional<int> m_matchId;
    bool m_hasShutDown = false;
};

} // namespace binnacle::helm
