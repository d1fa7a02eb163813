#pragma once

#include "core/families/roomba/driver/commands.h"

namespace binnacle::roomba {

class RoombaDriver final : public Driver, public CommandContext {
public:
    RoombaDriver(const RoombaTracker &robotTracker, const DriverSettings &settings);

    void start(Outbox &out) override;
    void update(Outbox &out) override;
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const override;
    Result<> stop(StopScope scope, Outbox &out) override;
    [[nodiscard]] std::optional<StopLimitation> stopLimitation() const override;
    [[nodiscard]] StopSequence emergencyStop() const override;

    [[nodiscard]] bool isReady() const override { return finder.hasFound(); }
    [[nodiscard]] bool isBusy() const override;
    [[nodiscard]] Motion motion() const override;

private:
    void endActivity();
    void keepAwake(Outbox &out);

    Timestamp m_now;
    bool m_keepsAwake;
    bool m_isShuttingDown = false;
};

} // namespace binnacle::roomba
