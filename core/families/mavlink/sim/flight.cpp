#include "core/families/mavlink/sim/flight.h"

#include <algorithm>

namespace binnacle::mavlink {

namespace {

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

} // namespace

Flight Flight::at(Duration elapsed)
{
    constexpr double step = 0.25;
    constexpr double gravity = 9.81;
    const double seconds = toSeconds(elapsed % length);
    Flight flight;
    flight.phase = Phase(std::ranges::upper_bound(phaseStarts, seconds) - phaseStarts.begin());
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
    const double spoolUp = ease(seconds, phaseStarts[0], phaseStarts[0] + 1.5) * (flight.isArmed() ? 1 : 0);
    flight.currentA = 0.6 + spoolUp * (14 + 2.2 * flight.climbMPerS + 0.4 * flight.velocityMPerS.length());
    flight.voltageV = 4 * (3.45 + 0.75 * flight.chargeShare) - 0.035 * flight.currentA;
    flight.hasCompassFault = seconds >= 40 && seconds < 48;
    flight.hasGpsFault = seconds >= 75 && seconds < 81;
    flight.isBatteryLow = seconds >= phaseStarts[2];
    return flight;
}

std::span<const Flight::Announcement> Flight::announcements()
{
    static constexpr std::array<Announcement, 9> all{{
        {500ms, 6, "Arming motors"},
        {10s, 6, "Mission: circling the field"},
        {40s, 4, "Compass readings disagree"},
        {48s, 6, "Compass readings agree again"},
        {75s, 4, "GPS signal lost"},
        {81s, 6, "GPS signal regained"},
        {112s, 4, "Battery is low at 25 %, so the mission ends here and the vehicle returns to launch"},
        {126s, 6, "Landing"},
        {142s, 6, "Disarming motors"},
    }};
    return all;
}

std::uint32_t Flight::customMode(Autopilot autopilot) const
{
    // Each phase has a mode. ArduCopter's are Guided, Auto, RTL and Land. PX4's are Hold, Takeoff, Mission, Return and
    // Land.
    constexpr std::array<std::uint32_t, 6> arduCopterModes{4, 4, 3, 6, 9, 9};
    constexpr std::array<std::uint32_t, 6> px4Modes{3, 2, 4, 5, 6, 3};
    const auto index = std::size_t(phase);
    return autopilot == Autopilot::Px4 ? px4Modes[index] << 24 | 4 << 16 : arduCopterModes[index];
}

SensorMasks Flight::masks(Autopilot autopilot) const
{
    const std::uint64_t failing =
        (hasCompassFault ? maskOf({2}) : 0) | (hasGpsFault ? maskOf({5}) : 0) | (isBatteryLow ? maskOf({25}) : 0);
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
