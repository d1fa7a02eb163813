#pragma once

#include "core/families/mavlink/sim/faults.h"
#include "core/families/mavlink/sim/flight.h"

namespace binnacle::mavlink {

/// Works out a flight of about three minutes: an ArduCopter arms, takes off in Loiter, flies a survey in Auto, returns,
/// lands and disarms. It meets each fault as that firmware does with its usual failsafes.
FlightScript missionScript(const FlightFaults &faults);

} // namespace binnacle::mavlink
