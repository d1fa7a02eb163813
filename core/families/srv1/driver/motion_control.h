#pragma once

#include "core/families/srv1/driver/request_queue.h"

namespace binnacle::srv1 {

/// Sends everything that moves the robot, and every kind of stop.
class MotionControl {
public:
    MotionControl(const Srv1Tracker &tracker, RequestQueue &requests);

    void forget(Outbox &out);
    /// Only the newest speeds are sent, so driving never builds a backlog.
    void hold(Tracks tracks, Outbox &out);
    /// Sends a keypad key or a timed move.
    void perform(const std::string &request, Outbox &out);

    void follow(int bin, Outbox &out);
    /// Call this after each answer about the followed bin's blobs.
    void steer(Outbox &out);

    Result<> stop(StopScope scope, Outbox &out);
    [[nodiscard]] StopSequence emergencyStop() const;
    /// Ends supervised motion on stale data.
    void supervise(Outbox &out);
    /// The robot may have missed anything that was sent before.
    void onRobotFound();
    [[nodiscard]] std::optional<Step> nextStep();

    /// Returns whether new speeds or a move have yet to reach the robot. A picture may be in their way.
    [[nodiscard]] bool isBusy() const;
    [[nodiscard]] Motion motion() const;
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const { return m_followUntil; }

    /// Only a simulated robot can have a key that ends any program.
    bool hasBreakKey = false;

private:
    void begin(Motion kind, Outbox &out);
    void giveUp(const Event &reason, Outbox &out);
    void endTransfer(Outbox &out);
    void addStops(RobotId robot, bool endsWander);
    [[nodiscard]] RobotId totalStopTarget() const;
    [[nodiscard]] std::string quitKeys() const;

    const Srv1Tracker &m_tracker;
    const State &m_state;
    RequestQueue &m_requests;
    Motion m_kind = Motion::None;
    std::optional<Tracks> m_wanted;
    bool m_mustSend = false;
    bool m_isStopUnconfirmed = false;
    int m_stopsToConfirm = 0;
    std::optional<Timestamp> m_followUntil;
    int m_framesWithoutTarget = 0;
};

} // namespace binnacle::srv1
