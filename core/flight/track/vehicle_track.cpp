#include "core/flight/track/vehicle_track.h"

#include "core/flight/flight_family.h"
#include "core/flight/quantities.h"
#include "core/flight/reading/available_quantities.h"
#include "core/series/series_cursor.h"

namespace binnacle {

namespace {

const WaypointTable &waypointTableOf(const Session &session)
{
    return dynamic_cast<const FlightFamily &>(session.family()).waypointTable();
}

} // namespace

VehicleTrack::VehicleTrack(Session &session, const Origin &vehicle)
    : m_session(&session)
    , m_vehicle(vehicle)
    , m_quantities(vehicle,
                   {Quantity::Latitude, Quantity::Longitude, Quantity::North, Quantity::East, Quantity::AltitudeMsl,
                    Quantity::Yaw})
    , m_modes(vehicle)
{
    for (const SeriesKey &key : FlightPlan::seriesKeys(waypointTableOf(session), vehicle))
        m_planSeries[key] = session.series(key);
}

bool VehicleTrack::isOf(const Session *session, const Origin &vehicle) const
{
    return m_session == session && m_vehicle == vehicle;
}

bool VehicleTrack::update()
{
    using enum Quantity;
    if (!m_session)
        return false;
    m_name = AvailableQuantities::of(*m_session).tracker().vehicleName(m_vehicle);
    m_startTime = m_session->startTime();
    m_now = m_session->now();
    bool hasChanged = m_quantities.update(*m_session);
    if (hasChanged)
        m_track = {};
    hasChanged |= m_track.update({m_quantities.series(Latitude), m_quantities.series(Longitude),
                                  m_quantities.series(North), m_quantities.series(East)});
    hasChanged |= m_modes.update(*m_session);
    hasChanged |= updatePlan();
    return hasChanged;
}

bool VehicleTrack::updatePlan()
{
    const Autopilot autopilot = AvailableQuantities::of(*m_session).tracker().firmwareOf(m_vehicle).autopilot();
    std::size_t sizes = 0;
    std::uint64_t revisions = 0;
    for (const auto &[key, series] : m_planSeries) {
        if (series->isLoading())
            return false;
        sizes += series->size();
        revisions += series->revision();
    }
    if (const std::tuple state{sizes, revisions, autopilot}; std::exchange(m_planState, state) == state)
        return false;
    m_plan = {waypointTableOf(*m_session), m_vehicle, autopilot,
              [this](const SeriesKey &key) -> const Series & { return *m_planSeries.at(key); }};
    return true;
}

const Series &VehicleTrack::altitudeMsl() const
{
    return m_quantities.series(Quantity::AltitudeMsl);
}

std::optional<GeoPoint> VehicleTrack::home() const
{
    const Timestamp reported = m_plan.firstHomeTime().value_or(m_now);
    const auto endsBeforeReport = [&](const ModeHistory::Span &span) {
        return span.value != 0 && span.time.to > m_now && span.time.to <= reported + 1s;
    };
    if (reported > m_now && std::ranges::any_of(m_modes.armedSpans(), endsBeforeReport))
        return std::nullopt;
    return m_plan.homeAt(m_now);
}

std::optional<double> VehicleTrack::headingDeg() const
{
    const double yawDeg = SeriesCursor(m_quantities.series(Quantity::Yaw)).recentValue(m_now, timeout);
    return std::isfinite(yawDeg) ? std::optional(yawDeg) : std::nullopt;
}

} // namespace binnacle
