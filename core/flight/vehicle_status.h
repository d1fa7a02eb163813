#pragma once

#include "core/flight/sensor_states.h"
#include "core/series/series.h"

namespace binnacle {

/// Holds what the System status panel shows of one vehicle. What the vehicle has not said has no value.
struct VehicleStatus {
    struct Reading {
        static Reading ofGps(Timestamp time, int fix, std::optional<double> satellites);
        static Reading ofAltitude(Sample metres, bool isAboveSea);
        /// The unit differs from radio to radio, so the strength is shown as a share of its range.
        static Reading ofRadio(Sample strength);

        QString text;
        Timestamp time;
        std::optional<double> fill;
        bool isPoor = false;
    };

    struct Sensors {
        Timestamp time;
        SensorMasks masks;
        /// Binnacle worked the masks out from other records, so an absent sensor may only not have been logged.
        bool areInferred = false;
    };

    struct FrameCounts {
        std::uint64_t received = 0;
        std::uint64_t lost = 0;
    };

    /// The status comes from the vehicle's own log, rather than over a link.
    bool isOnboard = false;
    /// A value that is older than this is stale.
    Duration timeout{};
    Autopilot autopilot = Autopilot::Generic;
    std::optional<Reading> armed;
    std::optional<Reading> mode;
    std::optional<Reading> gps;
    /// The altitude is above home where that is known, and otherwise above the sea.
    std::optional<Reading> altitude;
    std::optional<Reading> radio;
    std::optional<Sensors> sensors;
    std::optional<Sample> loadPercent;
    std::optional<Sample> voltageV;
    std::optional<Sample> currentA;
    std::optional<Sample> remainingPercent;
    std::optional<Sample> dropRatePercent;
    /// The communication errors come first, and then the autopilot's own counts.
    QList<int> errorCounts;
    std::optional<FrameCounts> frames;
    std::optional<Event> lastText;
    /// This says why there may be no text.
    QString noTextReason;
};

/// Returns the reading of `VehicleStatus::armed`, which counts as poor while the motors may turn.
VehicleStatus::Reading armedReading(Timestamp time, bool isArmed);

} // namespace binnacle
