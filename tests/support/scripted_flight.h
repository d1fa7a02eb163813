#pragma once

#include "tests/support/test.h"

namespace binnacle::test {

/// Holds what a quadcopter is doing at one moment. The defaults are those of a sound one in hover.
struct FlightMoment {
    /// Returns whether this is one of the `length` seconds from `start` on.
    [[nodiscard]] bool within(double start, double length) const
    {
        return time >= start - 1e-6 && time <= start + length + 1e-6;
    }
    [[nodiscard]] bool at(double moment) const { return within(moment, 0); }

    double time = 0;
    bool isArmed = true;
    bool isAirborne = true;
    /// These are MAV_TYPE and MAV_SYS_STATUS_SENSOR_3D_MAG's health.
    int vehicleType = 2;
    bool isCompassHealthy = true;
    double heightM = 20;
    double climbMps = 0;
    double rollDeg = 0;
    double rollTargetDeg = 0;
    double throttlePercent = 45;
    std::array<double, 4> motorsPercent{50, 50, 50, 50};
    double batteryV = 16;
    double currentA = 15;
    double boardV = 5;
    /// This is ArduPilot's level. PX4's metric is a fifth of it.
    double vibration = 10;
    int clips = 0;
    double velocityRatio = 0.1;
    double compassRatio = 0.1;
    /// The estimator has changed its core or reset its position this often.
    int estimatorSwitches = 0;
    int gpsFix = 3;
    double hdop = 0.8;
    bool isJammed = false;
    double fieldMgauss = 480;
    double loadPercent = 40;
    bool isRcLost = false;
    bool isLinkLost = false;
    bool isInFailsafe = false;
    /// The autopilot last started this long into the log.
    std::optional<double> restartTime;
    /// The log ends before the first moment that has this set.
    bool isCut = false;
    std::string text;
};

enum class FlightFormat { Tlog, DataFlash, ULog };

/// Makes a log of a flight that arms at 5 s, takes off at 7 s, hovers at 20 m from 17 s to 57 s, lands at 67 s and
/// disarms at 70 s. `script` changes each tenth of a second of it.
Bytes scriptedFlight(FlightFormat format, const std::function<void(FlightMoment &)> &script = {});

} // namespace binnacle::test
