#pragma once

#include "core/flight/firmware.h"
#include "core/flight/track/projection.h"
#include "core/flight/track/waypoint_table.h"
#include "core/series/series.h"
#include "core/series/series_key.h"

#include <map>

namespace binnacle {

/// Holds the places that a mission flies to, by their numbers as ground stations show them.
using Mission = std::map<int, GeoPoint>;

/// Holds the homes and the missions that one vehicle had over time.
class FlightPlan {
public:
    using SeriesLookup = std::function<const Series &(const SeriesKey &)>;

    /// Returns the series that the constructor looks up.
    static std::vector<SeriesKey> seriesKeys(const WaypointTable &table, const Origin &vehicle);

    FlightPlan() = default;
    FlightPlan(const WaypointTable &table, const Origin &vehicle, Autopilot autopilot, const SeriesLookup &seriesOf);

    /// Before the first report, these two return what was reported first.
    [[nodiscard]] std::optional<GeoPoint> homeAt(Timestamp time) const;
    [[nodiscard]] const Mission &missionAt(Timestamp time) const;
    [[nodiscard]] std::optional<Timestamp> firstHomeTime() const;

private:
    struct Change;

    static std::vector<Change> changesOf(const WaypointTable &table, const Origin &vehicle,
                                         const SeriesLookup &seriesOf);
    void apply(const Change &change);

    std::map<Timestamp, GeoPoint> m_homes;
    std::map<Timestamp, Mission> m_missions;
};

} // namespace binnacle
