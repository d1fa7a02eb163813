#pragma once

#include "core/families/roomba/driver/finder.h"
#include "core/families/roomba/driver/move.h"

namespace binnacle::roomba {

/// Sees through what takes time and can fail: reaching a mode, and measured moves.
class Pilot {
public:
    using Errand = std::variant<Mode, Move>;

    Pilot(const RoombaTracker &tracker, StepQueue &steps, Finder &finder);

    /// Replaces whatever was under way. A robot that does not answer is woken first.
    void start(std::deque<Errand> errands, Outbox &out);
    void cancel();
    void update(Outbox &out);

    [[nodiscard]] bool isBusy() const { return !m_errands.empty(); }
    [[nodiscard]] bool hasMove() const;
    /// The mode that the robot will be in once the errands are done.
    [[nodiscard]] Mode plannedMode() const;

private:
    [[nodiscard]] const RoombaState &state() const { return m_tracker.state(); }
    /// Whether the errand is done.
    Result<bool> reach(Mode goal, Timestamp now);
    Result<bool> carryOut(Move &move, Outbox &out);

    const RoombaTracker &m_tracker;
    StepQueue &m_steps;
    Finder &m_finder;
    std::deque<Errand> m_errands;
    Deadline m_wakeBy;
    Deadline m_confirmBy;
    bool m_isOnPath = false;
};

} // namespace binnacle::roomba
