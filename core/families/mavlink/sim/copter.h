#pragma once

#include "core/families/mavlink/sim/flight.h"

namespace binnacle::mavlink {

/// Flies a sound quadcopter through its mission, step by step, as its pilot and its autopilot would.
class Copter {
public:
    static constexpr Duration stepLength = 50ms;
    static constexpr double hoverCurrentA = 14.6;

    /// As in ArduPilot, the first item is home.
    static std::span<const FlightScript::MissionItem> mission();

    explicit Copter(double armingSeconds);

    void step();
    [[nodiscard]] double seconds() const { return toSeconds(m_time); }
    [[nodiscard]] bool hasReached(double seconds) const { return m_time >= fromSeconds(seconds); }
    /// Returns whether the latest step was the one that reached this time.
    [[nodiscard]] bool hasJustReached(double seconds) const;
    [[nodiscard]] bool hasFinished() const { return m_endTime && m_time >= *m_endTime; }
    [[nodiscard]] const FlightState &state() const { return m_state; }
    [[nodiscard]] const std::vector<FlightScript::Announcement> &announcements() const { return m_announcements; }

    /// The severity is a MAV_SEVERITY.
    void say(int severity, std::string text) { m_announcements.push_back({m_time, severity, std::move(text)}); }
    /// A failsafe changes the mode only in the air, and does not break off a landing.
    void changeToFailsafeMode(FlightState::Mode mode);
    /// It sinks during the next step, whatever the autopilot wants.
    void loseThrust() { m_lacksThrust = true; }
    /// It tumbles to the ground. Without power it cannot notice the crash, and says nothing of it.
    void fall(bool hasPower);

private:
    void actAsPilot();
    /// Returns where the present mode wants to be, and moves on through the mission.
    FlightScript::MissionItem navigate();
    void fly(const FlightScript::MissionItem &goal);
    void tumble();
    void drawPower();
    void disarm();

    FlightState m_state;
    Duration m_time = -stepLength;
    double m_armingSeconds;
    world::Vec2 m_accelerationMPerS2;
    bool m_lacksThrust = false;
    bool m_isFalling = false;
    std::optional<Duration> m_touchdownTime;
    std::optional<Duration> m_endTime;
    std::vector<FlightScript::Announcement> m_announcements;
};

} // namespace binnacle::mavlink
