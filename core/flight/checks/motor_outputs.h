#pragma once

#include "core/flight/checks/finding.h"
#include "core/flight/checks/flight_data.h"

namespace binnacle::checks {

/// Returns what each lifting motor was asked for, in percent of its range. There are none if the log does not tell the
/// motors from the servos.
std::vector<Evidence::Line> motorOutputsOf(const FlightData &data, const TimeRanges &flights);

} // namespace binnacle::checks
