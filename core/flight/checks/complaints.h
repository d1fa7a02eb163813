#pragma once

#include "core/base/event.h"

#include <span>
#include <vector>

namespace binnacle {

/// Represents trouble that the vehicle itself has named, in a text, an error record or an event.
struct Complaint {
    enum class Subject {
        Vibration,
        Clipping,
        Estimator,
        EstimatorSwitch,
        Gps,
        GpsJamming,
        CompassAnomaly,
        CompassFailure,
        BatteryLow,
        BatteryCritical,
        ThrustLoss,
        MotorImbalance,
        Crash,
        MotorsKilled,
        Rc,
        Link,
        Fence,
        Load,
        Restart,
        AutopilotCrash,
        PreArm,
        Sensor,
        /// The vehicle reported an error whose words the log does not hold.
        UnknownError,
        Other
    };

    Timestamp time;
    Subject subject = Subject::Other;
    /// The vehicle says that it has begun a failsafe.
    bool isFailsafe = false;
    /// The vehicle says that the trouble is over.
    bool isCleared = false;
    QString text;
};

/// Picks the complaints out of a vehicle's events.
std::vector<Complaint> complaintsAmong(std::span<const Event> events);

} // namespace binnacle
