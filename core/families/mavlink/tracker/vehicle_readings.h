#pragma once

#include "core/families/mavlink/tracker/tracker.h"

namespace binnacle::mavlink {

/// Holds what the vehicle strip and the Vehicles panel show besides SYS_STATUS, from whichever messages carry it.
struct VehicleReadings {
    static VehicleReadings of(const MavlinkTracker &tracker, const Component &vehicle);

    struct Reading {
        QString text;
        Timestamp time;
        std::optional<double> fill;
        bool isPoor = false;
    };

    std::optional<Reading> gps;
    /// The altitude is above home where that is sent, and otherwise above the sea.
    std::optional<Reading> altitude;
    /// This comes from the telemetry radio, which speaks under an id of its own.
    std::optional<Reading> radio;
};

} // namespace binnacle::mavlink
