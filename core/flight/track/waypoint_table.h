#pragma once

#include "core/series/formula.h"

namespace binnacle {

/// Says where a format keeps the home and the mission. The formulas of one row read the same records.
struct WaypointTable {
    struct HomeRow {
        Formula latitude;
        Formula longitude;
    };

    struct ItemRow {
        Formula number;
        /// The place is NaN for an item that is not flown to.
        Formula latitude;
        Formula longitude;
    };

    /// The best row comes first.
    std::vector<HomeRow> homes;
    std::vector<ItemRow> items;
    /// This gives the number of items of the mission.
    std::optional<Formula> count;
    /// On a link, a mission also travels from a station to its vehicle. For each topic of the items and the count, this
    /// then gives the first number of the origin of the vehicle that is meant.
    std::vector<Formula> owners;
};

/// Returns a condition that holds where a field has a MAV_CMD that flies to the item's place.
Formula::Condition isFlownTo(const std::string &commandField);

} // namespace binnacle
