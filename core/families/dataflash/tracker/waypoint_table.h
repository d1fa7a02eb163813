#pragma once

#include "core/flight/track/waypoint_table.h"

namespace binnacle::dataflash {

WaypointTable waypointTable();

} // namespace binnacle::dataflash
