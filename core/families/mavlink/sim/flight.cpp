#include "core/families/mavlink/sim/flight.h"

#include <algorithm>
#include <map>

namespace binnacle::mavlink {

namespace {

enum class Phase { Waiting, TakingOff, Circling, Returning, Landing, Landed };
// When each phase after Waiting begins, in seconds.
constexpr std::array<double, 5> phaseStarts{0.5, 10, 112, 126, 142};
constexpr double cruiseHeightM = 20;
constexpr double circleRadiusM = 30;

/// Rises from 0 to 1 between two times, without a jolt at either end.
double ease(double seconds, double from, double to)
{
    const double share = std::clamp((seconds - from) / (to - from), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

world::Vec2 positionAt(double seconds)
{
    const double radius =
        circleRadiusM * (ease(seconds, phaseStarts[1], 24) - ease(seconds, phaseStarts[2], phaseStarts[3]));
    return world::Vec2::along(seconds * 0.18) * radius;
}

double heightAt(double seconds)
{
    return cruiseHeightM
        * (ease(seconds, phaseStarts[0], phaseStarts[1]) - ease(seconds, phaseStarts[3], phaseStarts[4] - 1));
}

constexpr std::uint64_t maskOf(std::initializer_list<int> bits)
{
    std::uint64_t mask = 0;
    for (const int bit : bits)
        mask |= std::uint64_t(1) << bit;
    return mask;
}

FlightState demoStateAt(Duration elapsed)
{
    constexpr double step = 0.25;
    constexpr double gravity = 9.81;
    const double seconds = toSeconds(elapsed);
    const auto phase = Phase(std::ranges::upper_bound(phaseStarts, seconds) - phaseStarts.begin());
    using enum FlightState::Mode;
    FlightState flight;
    flight.mode = std::array{Guided, Guided, Auto, Return, Land, Land}[std::size_t(phase)];
    flight.isArmed = flight.isAirborne = phase != Phase::Waiting && phase != Phase::Landed;
    flight.positionM = positionAt(seconds);
    flight.heightM = heightAt(seconds);
    flight.velocityMPerS = (positionAt(seconds + step) - positionAt(seconds - step)) * (0.5 / step);
    flight.climbMPerS = (heightAt(seconds + step) - heightAt(seconds - step)) * (0.5 / step);

    const world::Vec2 acceleration =
        (positionAt(seconds + step) + positionAt(seconds - step) - flight.positionM * 2) * (1 / (step * step));
    flight.yawRad = world::wrapAngle(0.18 * std::clamp(seconds, phaseStarts[1], phaseStarts[3]) + std::numbers::pi / 2);
    const world::Vec2 ahead = world::Vec2::along(flight.yawRad);
    flight.rollRad = std::atan(ahead.cross(acceleration) / gravity);
    flight.pitchRad = -std::atan((ahead.dot(acceleration) + 0.15 * ahead.dot(flight.velocityMPerS)) / gravity);

    flight.chargeShare = 0.98 - 0.92 * std::min(seconds, phaseStarts[4]) / phaseStarts[4];
    const double spoolUp = ease(seconds, phaseStarts[0], phaseStarts[0] + 1.5) * (flight.isArmed ? 1 : 0);
    flight.currentA = 0.6 + spoolUp * (14 + 2.2 * flight.climbMPerS + 0.4 * flight.velocityMPerS.length());
    flight.voltageV = 4 * (3.45 + 0.75 * flight.chargeShare) - 0.035 * flight.currentA;
    flight.usedMah = 700 * (1 - flight.chargeShare);
    flight.rollTargetRad = flight.rollRad;
    flight.pitchTargetRad = flight.pitchRad;
    flight.ratesRadPerS[2] = phase == Phase::Circling ? 0.18 : 0;
    flight.throttleShare = 0.03 * (flight.currentA - 0.6);
    if (flight.isArmed) {
        flight.loadShare = 0.41;
        flight.vibrationMPerS2 = 10.5;
    }
    if (seconds >= 40 && seconds < 48)
        flight.setFailing(Sensor::Compass);
    if (seconds >= 75 && seconds < 81) {
        flight.setFailing(Sensor::Gps);
        flight.satelliteCount = 3;
        flight.loadShare += 0.19;
    }
    if (seconds >= phaseStarts[2])
        flight.setFailing(Sensor::Battery);
    return flight;
}

} // namespace

FlightScript FlightScript::demo()
{
    using enum MissionItem::Command;
    return {.length = demoLength,
            .stateAt = demoStateAt,
            .announcements =
                {
                    {500ms, 6, "Arming motors"},
                    {10s, 6, "Mission: circling the field"},
                    {40s, 4, "Compass readings disagree"},
                    {48s, 6, "Compass readings agree again"},
                    {75s, 4, "GPS signal lost"},
                    {81s, 6, "GPS signal regained"},
                    {112s, 4, "Battery is low at 25 %, so the mission ends here and the vehicle returns to launch"},
                    {126s, 6, "Landing"},
                    {142s, 6, "Disarming motors"},
                },
            .mission = {{TakeOff, {}, cruiseHeightM}, {Circle, {}, cruiseHeightM}, {Return}}};
}

std::uint32_t FlightState::customMode(Autopilot autopilot) const
{
    if (autopilot != Autopilot::Px4)
        return std::uint32_t(mode);
    // These are PX4's automatic modes Takeoff, Hold, Mission, Return and Land.
    const std::map<Mode, std::uint32_t> px4Modes{
        {Mode::Guided, 2}, {Mode::Auto, 4}, {Mode::Return, 5}, {Mode::Land, 6}};
    const auto found = px4Modes.find(mode);
    return (isArmed && found != px4Modes.end() ? found->second : 3) << 24 | 4 << 16;
}

SensorMasks FlightState::masks(Autopilot autopilot) const
{
    const std::uint64_t failing = failingBits | (isReadyToArm ? 0 : maskOf({28}));
    if (autopilot == Autopilot::Px4) {
        // Like PX4, it reports a required but missing receiver, health bits for absent sensors, and pre-arm in the
        // health mask alone.
        constexpr std::uint64_t fitted = maskOf({0, 1, 2, 3, 5, 10, 11, 12, 21, 25});
        return {fitted, fitted | maskOf({16}), (fitted | maskOf({4, 6, 28, 32})) & ~failing};
    }
    constexpr std::uint64_t inUse = maskOf({0, 1, 2, 3, 5, 10, 11, 12, 13, 14, 15, 16, 21, 24, 25, 28});
    constexpr std::uint64_t fitted = inUse | maskOf({20, 22});
    return {fitted, inUse, fitted & ~failing};
}

} // namespace binnacle::mavlink
