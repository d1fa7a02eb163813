#pragma once

#include "core/families/roomba/driver/poller.h"
#include "core/families/roomba/driver/task_runner.h"
#include "core/families/roomba/driver/tune_player.h"

namespace binnacle::roomba {

struct DriverSettings {
    /// Tried in turn until the robot answers. None on a link whose rate we cannot set.
    std::vector<int> bauds;
    WakeWiring wiring;
    /// Whether to pulse the wake pin now and then, against OI's sleep timer.
    bool keepsAwake = true;
    /// A network bridge would be left at its old rate.
    bool canChangeBaud = true;
};

class RoombaDriver final : public Driver {
public:
    RoombaDriver(const RoombaTracker &tracker, const DriverSettings &settings);

    void start(Outbox &out) override;
    void update(Outbox &out) override;
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const override;
    Result<> execute(const Command &command, Outbox &out) override;
    Result<> stop(StopScope scope, Outbox &out) override;
    [[nodiscard]] std::optional<StopLimitation> stopLimitation() const override;
    [[nodiscard]] StopSequence emergencyStop() const override;

    [[nodiscard]] bool isReady() const override { return m_finder.hasFound(); }
    [[nodiscard]] bool isBusy() const override;
    [[nodiscard]] Motion motion() const override;

private:
    [[nodiscard]] const RoombaState &state() const { return m_tracker.state(); }

    void endActivity();
    void keepAwake(Outbox &out);

    // One for each verb, or for several alike.
    Result<> changeMode(const Command &command, Outbox &out);
    Result<> drive(const Command &command, Outbox &out);
    Result<> move(const Command &command, Outbox &out);
    Result<> undock(const Command &command, Outbox &out);
    Result<> startActivity(const Command &command, Outbox &out);
    Result<> setOutput(const Command &command, Outbox &out);
    Result<> play(const Command &command, Outbox &out);
    Result<> changePolling(const Command &command, Outbox &out);
    Result<> changeBaud(const Command &command, Outbox &out);
    Result<> changeModel(const Command &command, Outbox &out);
    Result<> adjustOdometry(const Command &command, Outbox &out);

    const RoombaTracker &m_tracker;
    StepQueue m_steps;
    WakeLine m_wakeLine;
    RobotFinder m_finder;
    Poller m_poller;
    TaskRunner m_taskRunner;
    TunePlayer m_tunePlayer;
    Timestamp m_now;
    bool m_keepsAwake;
    bool m_canChangeBaud;
    bool m_isShuttingDown = false;
};

} // namespace binnacle::roomba
