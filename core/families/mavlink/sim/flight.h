#pragma once

#include "core/families/mavlink/protocol/sys_status.h"
#include "core/world/geometry.h"

#include <functional>

namespace binnacle::mavlink {

/// Represents one moment of a made-up quadcopter flight, without the noise of its sensors.
struct FlightState {
    /// The numbers are ArduCopter's.
    enum class Mode { Stabilize = 0, Auto = 3, Guided = 4, Loiter = 5, Return = 6, Land = 9 };
    enum class Link { Up, OutOfRange, SwitchedOff };

    [[nodiscard]] std::uint32_t customMode(Autopilot autopilot) const;
    [[nodiscard]] SensorMasks masks(Autopilot autopilot) const;
    [[nodiscard]] bool isFailing(Sensor sensor) const { return (failingBits >> int(sensor) & 1) != 0; }
    void setFailing(Sensor sensor) { failingBits |= std::uint64_t(1) << int(sensor); }

    /// This is how long after the script's start the autopilot last restarted.
    Duration restartTime{};
    Link link = Link::Up;
    Mode mode = Mode::Stabilize;
    bool isArmed = false;
    bool isAirborne = false;
    bool isInFailsafe = false;
    bool isReadyToArm = true;
    int missionItem = 0;
    std::uint64_t failingBits = 0;

    /// The axes point north (x) and east (y) from home.
    world::Vec2 positionM;
    world::Vec2 velocityMPerS;
    double heightM = 0;
    double climbMPerS = 0;
    double rollRad = 0;
    double pitchRad = 0;
    double yawRad = 0;
    double rollTargetRad = 0;
    double pitchTargetRad = 0;
    /// The rates are those of roll, pitch and yaw.
    std::array<double, 3> ratesRadPerS{};
    double throttleShare = 0;
    /// Motors 1 and 2 are on one diagonal, and 3 and 4 on the other.
    std::array<double, 4> motorOffsetsUs{};

    double chargeShare = 1;
    double usedMah = 0;
    double voltageV = 0;
    double currentA = 0;
    double boardVoltageV = 5.08;
    double loadShare = 0.24;
    /// This is the level on the vertical axis, which shakes most.
    double vibrationMPerS2 = 0.2;
    double clippingCount = 0;
    double velocityRatio = 0.08;
    double positionRatio = 0.06;
    double compassRatio = 0.07;
    /// The first compass reads this many times the Earth's field.
    double fieldFactor = 1;
    double secondCompassErrorRad = 0;
    double secondAccelerometerErrorMPerS2 = 0;
    int satelliteCount = 14;
    bool isJammed = false;
    /// The telemetry radio's signal is this much weaker than the distance explains.
    double radioFade = 0;
};

/// Represents a whole flight, the same every time. A live vehicle flies it again and again.
struct FlightScript {
    /// The quadcopter takes off, circles through a compass fault and a GPS fault, and returns on a low battery.
    static FlightScript demo();
    static constexpr Duration demoLength = 150s;

    struct Announcement {
        Duration time;
        /// The values are those of MAV_SEVERITY.
        int severity = 0;
        std::string text;
    };

    struct MissionItem {
        enum class Command { Waypoint = 16, Circle = 17, Return = 20, TakeOff = 22 };

        Command command = Command::Waypoint;
        world::Vec2 positionM;
        double heightM = 0;
    };

    [[nodiscard]] FlightState at(Duration elapsed) const { return stateAt(elapsed % length); }

    Duration length{};
    std::function<FlightState(Duration)> stateAt;
    /// There is at least one, and they are in time order.
    std::vector<Announcement> announcements;
    std::vector<MissionItem> mission;
};

} // namespace binnacle::mavlink
