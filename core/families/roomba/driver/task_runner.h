#pragma once

#include "core/families/roomba/driver/move.h"
#include "core/families/roomba/driver/robot_finder.h"

namespace binnacle::roomba {

/// Sees through what takes time and can fail: reaching a mode, and measured moves.
class TaskRunner {
public:
    using Task = std::variant<Mode, Move>;

    TaskRunner(const RoombaTracker &tracker, StepQueue &steps, RobotFinder &finder);

    /// Replaces whatever was under way. A robot that does not answer is woken first.
    void start(std::deque<Task> tasks, Outbox &out);
    void cancel();
    void update(Outbox &out);

    [[nodiscard]] bool isBusy() const { return !m_tasks.empty(); }
    [[nodiscard]] bool hasMove() const;
    /// Returns the mode that the robot will be in once the tasks are done.
    [[nodiscard]] Mode plannedMode() const;

private:
    [[nodiscard]] const RoombaState &state() const { return m_tracker.state(); }
    /// Returns whether the task is done.
    Result<bool> reach(Mode goal, Timestamp now);
    Result<bool> carryOut(Move &move, Outbox &out);

    const RoombaTracker &m_tracker;
    StepQueue &m_steps;
    RobotFinder &m_finder;
    std::deque<Task> m_tasks;
    std::optional<Timestamp> m_wakeBy;
    std::optional<Timestamp> m_confirmBy;
    bool m_isOnPath = false;
};

} // namespace binnacle::roomba
