#pragma once

#include "core/base/result.h"
#include "core/families/roomba/tracker/state.h"

#include <deque>

namespace binnacle::roomba {

/// Says how the wheels should turn for "go 500" or "turn 90" until the odometry shows the goal. Odometry may come only
/// five times a second, so between two samples the way is reckoned from the speed.
class Move {
public:
    enum class Kind { Straight, Spin };

    /// `amount` is in millimetres, or in degrees counter-clockwise.
    Move(Kind kind, double amount, double speedMmPerS);

    /// The speeds to have now. An error is why the move must be given up.
    Result<WheelSpeeds> steer(const RoombaState &state, Timestamp now);
    /// It has stopped, and the odometry has caught up.
    [[nodiscard]] bool isDone() const { return m_stage == Stage::Done; }
    [[nodiscard]] QString report() const;

private:
    enum class Stage { New, Settling, Moving, Stopping, Done };

    /// From `time` on, the wheels were told `speedMmPerS`, and they had been told `mm` in all by then.
    struct Order {
        Timestamp time;
        double mm = 0;
        double speedMmPerS = 0;
    };

    [[nodiscard]] std::optional<QString> reasonToStop(const RoombaState &state, Timestamp now) const;
    void takeReading(const Odometry &odometry);
    [[nodiscard]] double orderedMm(Timestamp time) const;
    WheelSpeeds approach(Timestamp now);

    Kind m_kind;
    double m_amount;
    double m_topSpeedMmPerS;
    /// All progress is in millimetres of wheel travel toward the goal.
    double m_mmPerUnit = 1;
    double m_progressMm = 0;
    Stage m_stage = Stage::New;
    Timestamp m_stageSince;
    Odometry m_sample;
    std::deque<Order> m_orders;
    bool m_wasBumped = false;
};

} // namespace binnacle::roomba
