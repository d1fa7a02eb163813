#pragma once

#include "core/families/srv1/driver/motion_control.h"

#include <map>

namespace binnacle::srv1 {

/// Fills the line's spare time: pictures, the watched bin, sensors, and enough traffic to feed the failsafe.
class Poller {
public:
    Poller(const State &state, RequestQueue &requests, MotionControl &motionControl);

    [[nodiscard]] std::optional<Step> nextStep(Timestamp now);

    /// Returns the size to capture at now. While the robot moves, no picture may hold the line for long, so there is
    /// none if even the smallest would.
    [[nodiscard]] std::optional<SizeChoice> allowedSize(Timestamp now) const;
    /// Returns whether a picture of this size comes quickly enough to be taken while the robot moves.
    [[nodiscard]] bool isQuickEnough(QSize size) const;

private:
    [[nodiscard]] std::optional<Step> nextSensor(Timestamp now);
    [[nodiscard]] std::optional<Step> nextPicture(Timestamp now);
    void measure(const Frame &frame);
    void askAboutPicture();

    const State &m_state;
    RequestQueue &m_requests;
    MotionControl &m_motionControl;
    /// The key is the request, with its swarm address.
    std::map<std::string, Timestamp> m_dueTimes;
    /// Holds the length of the newest picture of each width.
    std::map<int, std::size_t> m_pictureBytes;
    /// This covers the last few pictures, so that one that was held up does not make the link seem slow.
    std::deque<double> m_secondsPerByte;
    Timestamp m_measuredAt;
    std::optional<Timestamp> m_lastMovedAt;
};

} // namespace binnacle::srv1
