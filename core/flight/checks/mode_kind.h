#pragma once

#include "core/flight/checks/flight_data.h"
#include "core/flight/checks/time_ranges.h"

namespace binnacle {

enum class ModeKind {
    /// The sticks set rates or surfaces, so any attitude may be meant.
    Aerobatic,
    /// The sticks set the attitude, and no position is needed.
    Stabilized,
    /// The sticks move a position that the vehicle holds.
    Assisted,
    /// The vehicle flies by itself. A mode that is not known counts as this.
    Automatic
};

ModeKind modeKindAt(const FlightData &data, Timestamp time);
TimeRanges timesInModes(const FlightData &data, ModeKind kind);

} // namespace binnacle
