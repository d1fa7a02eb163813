#pragma once

#include "core/device/api/family.h"
#include "core/device/api/value_names.h"
#include "core/flight/track/waypoint_table.h"

namespace binnacle {

/// This is the base of the families whose trackers are `FlightTracker`s.
class FlightFamily : public Family, public ValueNameSource {
public:
    FlightFamily(FamilyInfo info, WaypointTable waypointTable)
        : Family(std::move(info))
        , m_waypointTable(std::move(waypointTable))
    {
    }

    [[nodiscard]] const WaypointTable &waypointTable() const { return m_waypointTable; }
    [[nodiscard]] QString valueName(const Tracker &tracker, const SeriesKey &key, double value) const final;
    [[nodiscard]] ValueNames valueNamesOf(const Tracker &tracker, const SeriesKey &key) const override;
    /// Reads the place from the records of the best formulas for the latitude and the longitude.
    [[nodiscard]] std::optional<Location> locationIn(const Record &record) const final;

private:
    WaypointTable m_waypointTable;
};

} // namespace binnacle
