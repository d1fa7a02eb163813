#pragma once

#include "core/families/mavlink/protocol/sys_status.h"
#include "core/world/geometry.h"

namespace binnacle::mavlink {

/// Represents a made-up quadcopter flight, the same every time: take-off, laps of a circle, return and landing on a low
/// battery. Then it starts again with a fresh one.
struct Flight {
    static constexpr Duration length = 150s;

    enum class Phase { Waiting, TakingOff, Circling, Returning, Landing, Landed };

    static Flight at(Duration elapsed);

    struct Announcement {
        Duration time;
        /// The values are those of MAV_SEVERITY.
        int severity;
        std::string_view text;
    };
    static std::span<const Announcement> announcements();

    [[nodiscard]] bool isArmed() const { return phase != Phase::Waiting && phase != Phase::Landed; }
    [[nodiscard]] std::uint32_t customMode(Autopilot autopilot) const;
    [[nodiscard]] SensorMasks masks(Autopilot autopilot) const;

    Phase phase = Phase::Waiting;
    /// The axes point north (x) and east (y) from home.
    world::Vec2 positionM;
    world::Vec2 velocityMPerS;
    double heightM = 0;
    double climbMPerS = 0;
    double rollRad = 0;
    double pitchRad = 0;
    double yawRad = 0;
    double chargeShare = 1;
    double voltageV = 0;
    double currentA = 0;
    bool hasCompassFault = false;
    bool hasGpsFault = false;
    bool isBatteryLow = false;
};

} // namespace binnacle::mavlink
