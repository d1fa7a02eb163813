#include "core/families/dataflash/tracker/waypoint_table.h"

namespace binnacle::dataflash {

WaypointTable waypointTable()
{
    const auto home = [](const char *topic, const char *selector, double wanted) {
        const auto isHome = [selector, wanted](const Record &record) { return record.number(selector) == wanted; };
        return WaypointTable::HomeRow{Formula::field(topic, "Lat").onlyIf(isHome),
                                      Formula::field(topic, "Lng").onlyIf(isHome)};
    };
    const auto coordinate = [](const char *name) { return Formula::field("CMD", name).validIf(isFlownTo("CId")); };
    return {
        // ORGN's other type is the estimator's origin. Before ORGN, the home was logged only as item 0.
        .homes = {home("ORGN", "Type", 1), home("CMD", "CNum", 0)},
        .items = {{Formula::field("CMD", "CNum"), coordinate("Lat"), coordinate("Lng")}},
        .count = Formula::field("CMD", "CTot"),
    };
}

} // namespace binnacle::dataflash
