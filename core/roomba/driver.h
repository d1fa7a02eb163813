#pragma once

#include "core/device/driver.h"
#include "core/roomba/poll_schedule.h"
#include "core/roomba/tracker.h"

#include <deque>

namespace binnacle::roomba {

struct DriverSettings {
    /// Tried in turn until the robot answers.
    std::vector<int> bauds;
    Polling polling = Polling::Groups;
};

class RoombaDriver final : public Driver {
public:
    RoombaDriver(const RoombaTracker &tracker, DriverSettings settings);

    void start(Outbox &out) override;
    void update(Outbox &out) override;
    [[nodiscard]] Deadline nextDeadline() const override;
    Result<> execute(const Command &command, Outbox &out) override;
    Result<> stop(StopScope scope, Outbox &out) override;

    [[nodiscard]] bool isReady() const override;
    [[nodiscard]] bool isBusy() const override;
    [[nodiscard]] Motion motion() const override;

private:
    /// One thing to do, and how long the robot then needs before the next.
    struct Step {
        [[nodiscard]] bool isDrive() const { return !bytes.empty() && Opcode(bytes[0]) == Opcode::Drive; }

        Bytes bytes;
        Duration pause{};
        /// The level for both modem lines, either of which may be wired to the wake pin.
        std::optional<bool> wakeLines;
        /// Looking for the robot is not something that a script waits for.
        bool isSearch = false;
    };

    [[nodiscard]] const RoombaState &state() const { return m_tracker.state(); }
    [[nodiscard]] Mode plannedMode() const;

    Result<> changeMode(const Command &command);
    Result<> drive(const Command &command);
    void startChore(Opcode opcode);
    void queueModeChange(Opcode opcode);
    void queuePathTo(Mode goal);
    void queueWakePulse(bool isSearch);
    void finishCutCommand(Outbox &out);

    void runSteps(Outbox &out);
    void search(Outbox &out);
    void detectDialect(Outbox &out);

    const RoombaTracker &m_tracker;
    DriverSettings m_settings;
    PollSchedule m_schedule;
    std::deque<Step> m_steps;
    Timestamp m_now;
    Timestamp m_pausedUntil;
    Timestamp m_busyUntil;
    std::size_t m_searchCount = 0;
    bool m_hasProbed = false;
    std::uint64_t m_repliesAtDetection = 0;
    bool m_isLeaving = false;
};

} // namespace binnacle::roomba
