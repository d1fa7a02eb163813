#pragma once

#include "core/families/helm/admiral/admiral.h"
#include "core/families/helm/admiral/admiral_entry.h"
#include "core/families/helm/driver/radio_driver.h"

namespace binnacle::helm {

class AdmiralDriver final : public RadioDriver {
public:
    /// `isStrict` takes the boats' admiral address for each packet to a boat, for boats that obey no other.
    AdmiralDriver(const HelmTracker &tracker, const RadioSettings &radio, bool isStrict);

    static std::vector<CommandSpec> commands();

    Result<> stop(StopScope scope, Outbox &out) override;
    [[nodiscard]] std::optional<StopLimitation> stopLimitation() const override;
    [[nodiscard]] Motion motion() const override { return Motion::None; }

private:
    void startRole() override;
    void updateRole(Outbox &out) override;
    [[nodiscard]] std::optional<Timestamp> roleDeadline() const override;
    [[nodiscard]] bool isRoleBusy() const override { return m_admiral.hasOrders() || m_readyWaitEnd; }
    [[nodiscard]] Node ownNode() const override { return {Role::Admiral}; }

    static std::vector<CommandSpec> entryCommands();
    static std::vector<CommandSpec> radioCommands();
    Result<> enter(const AdmiralEntry &entry, Outbox &out);
    Result<> scan(const Arguments &arguments, Outbox &out);
    Result<> waitUntilReady(const Arguments &arguments, const Outbox &out);
    Result<> startGame(const Arguments &arguments, const Outbox &out);
    Result<> endGame(const Arguments &arguments, const Outbox &out);
    Result<> setGoal(const Arguments &arguments, const Outbox &out);
    Result<> stopField(const Arguments &arguments, const Outbox &out);
    bool isHoldingForBoat(Outbox &out);
    void sendDue(Outbox &out);
    void reportFailures(Outbox &out);
    [[nodiscard]] const AdmiralState &admiral() const { return state().admiral; }

    struct Hold {
        Node boat;
        Timestamp since;
    };

    Admiral m_admiral;
    bool m_isStrict;
    std::optional<Hold> m_hold;
    std::optional<Timestamp> m_readyWaitEnd;
    QStringList m_failures;
    bool m_hasShutDown = false;
};

} // namespace binnacle::helm
