#pragma once

#include "core/flight/track/waypoint_table.h"

namespace binnacle::mavlink {

WaypointTable waypointTable();

} // namespace binnacle::mavlink
