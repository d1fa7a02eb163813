#pragma once

#include "core/base/event.h"
#include "widgets/flight/map/track_coloring.h"

namespace binnacle {

/// Marks where the vehicle was at a moment of its session's clock.
struct MapMarker {
    bool operator==(const MapMarker &) const = default;

    Timestamp time;
    Event::Severity severity = Event::Severity::Info;
    /// This is plain text, for the tool tip.
    QString text;
};

/// Holds what a map shows. Its ground is that of the chosen vehicle's track.
struct MapScene {
    struct Companion {
        bool operator==(const Companion &) const = default;

        std::shared_ptr<const VehicleTrack> vehicle;
        QString label;
    };

    [[nodiscard]] bool isEmpty() const { return !chosen || chosen->track().isEmpty(); }
    [[nodiscard]] bool isLive() const { return chosen && chosen->session() && chosen->session()->isLive(); }
    /// Returns where a point of any of the tracks lies on the scene's ground.
    [[nodiscard]] LocalPoint positionOf(const TrackPoint &point) const;
    /// Returns what a fitted map shows: the chosen track, and what lies near it of its plan and of the companions.
    [[nodiscard]] LocalBox bounds() const;
    /// Returns the points to draw a track by, for this part of the scene's ground.
    [[nodiscard]] std::vector<const TrackPoint *> outlineOf(const Track &track, const LocalBox &view,
                                                            double toleranceM) const;
    /// Returns the last place that was known at the marker's time, or null.
    [[nodiscard]] const TrackPoint *pointOf(const MapMarker &marker) const;
    bool operator==(const MapScene &) const = default;

    std::shared_ptr<const VehicleTrack> chosen;
    std::shared_ptr<const TrackColoring> coloring;
    /// These other vehicles all have places, and so has the chosen one if there are any.
    std::vector<Companion> companions;
    /// This is shown while the scene is empty.
    QString emptyReason;
};

} // namespace binnacle
