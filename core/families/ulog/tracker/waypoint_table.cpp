#include "core/families/ulog/tracker/waypoint_table.h"

namespace binnacle::ulog {

WaypointTable waypointTable()
{
    const auto home = [](const char *name) {
        return Formula::field("home_position", name).validIf([](const Record &record) {
            return record.number("valid_hpos") != 0;
        });
    };
    // PX4 does not log its mission, only each item as it comes to it.
    const auto item = [](const char *name) { return Formula::field("navigator_mission_item", name); };
    const Formula::Condition hasPlace = isFlownTo("nav_cmd");
    return {
        .homes = {{home("lat"), home("lon")}},
        .items = {{item("sequence_current"), item("latitude").validIf(hasPlace), item("longitude").validIf(hasPlace)}},
    };
}

} // namespace binnacle::ulog
