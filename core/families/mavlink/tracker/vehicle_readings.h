#pragma once

#include "core/families/mavlink/tracker/tracker.h"

namespace binnacle::mavlink {

/// Gathers a vehicle's status from whichever messages carry it.
VehicleStatus readVehicleStatus(const MavlinkTracker &tracker, const Component &vehicle);
/// Returns the sum of the cells where SYS_STATUS has no voltage, or may have wrapped round.
std::optional<Sample> voltageFromCells(const MavlinkTracker &tracker, const Component &vehicle);

} // namespace binnacle::mavlink
