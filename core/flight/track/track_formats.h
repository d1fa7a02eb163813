#pragma once

#include "core/flight/track/track_export.h"

#include <QByteArray>

namespace binnacle {

/// Writes KML 2.2, with a folder for each vehicle.
QByteArray tracksAsKml(std::span<const ExportedTrack *const> tracks);
/// Writes GPX 1.1: each home as a waypoint, each mission as a route, and then the tracks.
QByteArray tracksAsGpx(std::span<const ExportedTrack *const> tracks);

} // namespace binnacle
