#pragma once

#include "core/base/result.h"
#include "core/flight/track/flight_plan.h"
#include "core/flight/track/track.h"
#include "core/log/source/log.h"

#include <span>
#include <stop_token>

namespace binnacle {

/// Holds what is exported of one vehicle. It shares nothing with a session, so it can be written on any thread.
struct ExportedTrack {
    struct Point {
        Timestamp time;
        GeoPoint place;
        std::optional<double> altitudeMslM;
    };

    /// Takes the places from `from` to `to`, with the last mission. Vehicles move their home when they land, so it is
    /// the home of halfway.
    static ExportedTrack of(const QString &name, const Track &track, const Series &altitudeMsl, const FlightPlan &plan,
                            Timestamp from = Timestamp::min(), Timestamp to = Timestamp::max());

    QString name;
    /// There are none for a track of local positions.
    std::vector<std::vector<Point>> segments;
    std::optional<GeoPoint> home;
    Mission mission;
};

/// Reads every vehicle of a log. The range counts from the log's start. It takes a while, so ask off the GUI thread.
std::vector<ExportedTrack> readTracks(const std::shared_ptr<const Log> &log, Duration from = {},
                                      std::optional<Duration> to = {}, const std::stop_token &stop = {});

enum class TrackFormat { Kml, Gpx };

/// Returns the names that `--format` takes, which are also the files' suffixes, in the order of `TrackFormat`.
QStringList trackFormatNames();
/// Fails if no track has a place.
Result<Bytes> writeTracks(std::span<const ExportedTrack> tracks, TrackFormat format);

} // namespace binnacle
