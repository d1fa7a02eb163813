#include "core/flight/track/track_export.h"

#include "core/base/text.h"
#include "core/flight/flight_family.h"
#include "core/flight/flight_tracker.h"
#include "core/flight/quantities.h"
#include "core/flight/track/track_formats.h"
#include "core/log/index/log_cursor.h"
#include "core/log/index/log_search.h"

namespace binnacle {

namespace {

struct LoggedVehicle {
    [[nodiscard]] DeviceSeriesKey keyOf(Quantity quantity) const
    {
        return {device, schema.resolve(quantityKey(quantity, origin))};
    }

    std::size_t device = 0;
    Origin origin;
    QString name;
    Autopilot autopilot = Autopilot::Generic;
    Schema schema;
    const WaypointTable *waypointTable = nullptr;
};

std::vector<LoggedVehicle> loggedVehiclesOf(const std::shared_ptr<const Log> &log, const std::stop_token &stop)
{
    const std::vector<Schema> schemas = finalSchemasOf(log, stop);
    const std::vector<LogDevice> devices = log->devices();
    std::vector<LoggedVehicle> vehicles;
    auto nextSchema = schemas.begin();
    for (std::size_t i = 0; i < devices.size() && nextSchema != schemas.end(); ++i) {
        if (!devices[i].family)
            continue;
        const Schema &schema = *nextSchema++;
        const auto *family = dynamic_cast<const FlightFamily *>(devices[i].family);
        if (!family)
            continue;
        const auto &tracker = dynamic_cast<const FlightTracker &>(schema.lastState());
        for (const Origin &origin : tracker.vehicleOrigins())
            vehicles.push_back({i, origin, tracker.vehicleName(origin), tracker.firmwareOf(origin).autopilot(), schema,
                                &family->waypointTable()});
    }
    return vehicles;
}

} // namespace

ExportedTrack ExportedTrack::of(const QString &name, const Track &track, const Series &altitudeMsl,
                                const FlightPlan &plan, Timestamp from, Timestamp to)
{
    ExportedTrack exported{name};
    const TrackPoint *last = nullptr;
    for (const TrackPoint &point : track.points()) {
        if (!point.place || point.time < from || point.time > to)
            continue;
        if (!last || last->segment != point.segment)
            exported.segments.emplace_back();
        const double altitudeM = altitudeMsl.valueAt(point.time).value_or(std::nan(""));
        exported.segments.back().push_back(
            {point.time, *point.place, std::isfinite(altitudeM) ? std::optional(altitudeM) : std::nullopt});
        last = &point;
    }
    if (last) {
        const Timestamp firstTime = exported.segments.front().front().time;
        exported.home = plan.homeAt(firstTime + (last->time - firstTime) / 2);
        exported.mission = plan.missionAt(last->time);
    }
    return exported;
}

std::vector<ExportedTrack> readTracks(const std::shared_ptr<const Log> &log, Duration from, std::optional<Duration> to,
                                      const std::stop_token &stop)
{
    using enum Quantity;
    const std::vector<LoggedVehicle> vehicles = loggedVehiclesOf(log, stop);
    std::vector<DeviceSeriesKey> keys;
    for (const LoggedVehicle &vehicle : vehicles) {
        keys.insert(keys.end(), {vehicle.keyOf(Latitude), vehicle.keyOf(Longitude), vehicle.keyOf(AltitudeMsl)});
        for (const SeriesKey &key : FlightPlan::seriesKeys(*vehicle.waypointTable, vehicle.origin))
            keys.push_back({vehicle.device, key});
    }
    const std::map<DeviceSeriesKey, Series> series = buildSeries(log, keys, stop);

    const Timestamp start = LogCursor(log).nextTime().value_or(Timestamp());
    const Series none;
    std::vector<ExportedTrack> tracks;
    for (const LoggedVehicle &vehicle : vehicles) {
        const Track track({series.at(vehicle.keyOf(Latitude)), series.at(vehicle.keyOf(Longitude)), none, none});
        const FlightPlan plan(*vehicle.waypointTable, vehicle.origin, vehicle.autopilot,
                              [&](const SeriesKey &key) -> const Series & {
                                  return series.at({vehicle.device, key});
                              });
        tracks.push_back(ExportedTrack::of(vehicle.name, track, series.at(vehicle.keyOf(AltitudeMsl)), plan,
                                           start + from, to ? start + *to : Timestamp::max()));
    }
    return tracks;
}

QStringList trackFormatNames()
{
    return {u"kml"_s, u"gpx"_s};
}

Result<Bytes> writeTracks(std::span<const ExportedTrack> tracks, TrackFormat format)
{
    std::vector<const ExportedTrack *> located;
    for (const ExportedTrack &track : tracks) {
        if (!track.segments.empty())
            located.push_back(&track);
    }
    if (located.empty())
        return fail(Text::tr("There is no latitude and longitude to export"));
    return toBytes(viewOf(format == TrackFormat::Kml ? tracksAsKml(located) : tracksAsGpx(located)));
}

} // namespace binnacle
