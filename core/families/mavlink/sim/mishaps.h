#pragma once

#include "core/families/mavlink/sim/copter.h"
#include "core/families/mavlink/sim/faults.h"

namespace binnacle::mavlink {

/// Returns the copter's state as the faults make it, and has the copter react to them. Call it once after each step.
FlightState withMishaps(Copter &copter, const FlightFaults &faults);

} // namespace binnacle::mavlink
