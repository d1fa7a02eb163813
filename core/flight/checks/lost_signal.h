#pragma once

#include "core/flight/checks/check.h"
#include "core/flight/sensor_states.h"

namespace binnacle::checks {

/// Returns 1 while a sensor is present but not healthy, and a gap while it is absent.
std::shared_ptr<const Series> isFailingOf(const FlightData &data, Sensor sensor);

/// Returns when a flag said in flight that a signal was lost. A signal that was not there at take-off, nor at any time
/// since, was never in use.
TimeRanges timesLost(const Input &input, const Series &isLost, const Limit &shortest);

} // namespace binnacle::checks
