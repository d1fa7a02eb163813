#pragma once

#include "core/flight/track/waypoint_table.h"

namespace binnacle::ulog {

WaypointTable waypointTable();

} // namespace binnacle::ulog
