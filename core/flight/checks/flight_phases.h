#pragma once

#include "core/flight/checks/flight_data.h"
#include "core/flight/checks/time_ranges.h"

namespace binnacle {

/// Says when a vehicle was armed, and when it flew.
struct FlightPhases {
    static FlightPhases of(const FlightData &data);

    /// Where the log never says, this is all of it.
    TimeRanges armed;
    /// A rover, boat or submarine counts as flying while it is armed. A run on a bench is no flight.
    TimeRanges flights;
};

/// Returns the height at which the vehicle stood just before this moment, or NaN.
double groundLevelBefore(const FlightData &data, Timestamp time);

} // namespace binnacle
