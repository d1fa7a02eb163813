#pragma once

#include "core/flight/reading/mode_history.h"
#include "core/flight/track/flight_plan.h"
#include "core/flight/track/track.h"

#include <QPointer>

namespace binnacle {

/// Gathers all that a map shows of one vehicle of a session, and keeps it up to date as the series load and grow.
class VehicleTrack {
public:
    /// A position or a heading that is older than this is stale.
    static constexpr Duration timeout = 5s;

    /// The session must be one of vehicles.
    VehicleTrack(Session &session, const Origin &vehicle);

    /// Returns whether the track, its modes or the plan have changed. It does nothing once the session is gone.
    bool update();

    [[nodiscard]] bool isOf(const Session *session, const Origin &vehicle) const;
    [[nodiscard]] const Session *session() const { return m_session; }
    [[nodiscard]] bool isLoading() const { return m_quantities.isLoading(); }
    [[nodiscard]] QString name() const { return m_name; }
    /// These two are the session's, as of the last update.
    [[nodiscard]] Timestamp startTime() const { return m_startTime; }
    [[nodiscard]] Timestamp now() const { return m_now; }

    [[nodiscard]] const Track &track() const { return m_track; }
    [[nodiscard]] const ModeHistory &modes() const { return m_modes; }
    [[nodiscard]] const FlightPlan &plan() const { return m_plan; }
    [[nodiscard]] const Series &altitudeMsl() const;
    /// Returns the home at the playhead. One that is reported only later counts too, unless a flight ends before that.
    [[nodiscard]] std::optional<GeoPoint> home() const;
    /// Returns the heading at the playhead, unless it is unknown or stale.
    [[nodiscard]] std::optional<double> headingDeg() const;

private:
    bool updatePlan();

    QPointer<Session> m_session;
    Origin m_vehicle;
    QString m_name;
    Timestamp m_startTime;
    Timestamp m_now;
    QuantityReader m_quantities;
    Track m_track;
    ModeHistory m_modes;
    std::map<SeriesKey, std::shared_ptr<const Series>> m_planSeries;
    /// These are the sums of the sizes and of the revisions of the series, and the autopilot, that the plan was made
    /// of.
    std::tuple<std::size_t, std::uint64_t, Autopilot> m_planState{};
    FlightPlan m_plan;
};

} // namespace binnacle
