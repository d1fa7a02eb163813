#pragma once

#include "widgets/flight/map/map_scene.h"
#include "widgets/flight/map/map_viewport.h"

class QPainter;

namespace binnacle {

/// Draws the layers of a scene that is not empty. They are listed from the lowest.
class MapPainter {
public:
    /// Returns the part of a track that is worth drawing and clicking, the same for both.
    static std::vector<const TrackPoint *> shownPoints(const MapScene &scene, const MapViewport &viewport,
                                                       const Track &track);

    MapPainter(QPainter &painter, const MapScene &scene, const MapViewport &viewport);

    void paintGrid();
    /// On tiles, these two are drawn with more contrast.
    void paintMission(bool isOnTiles);
    void paintTracks(bool isOnTiles);
    void paintHome();
    void paintMarkers(const std::vector<MapMarker> &markers);
    void paintVehicles();

private:
    using ColorOf = std::function<QColor(TimeRange)>;

    [[nodiscard]] QPointF pixelOf(const TrackPoint &point) const;
    [[nodiscard]] QPointF pixelOf(const GeoPoint &place) const;
    void paintLine(const std::vector<const TrackPoint *> &points, double width, const ColorOf &colorOf);
    void paintVehicle(const VehicleTrack &vehicle, const QString &label, bool isChosen);

    QPainter &m_painter;
    const MapScene &m_scene;
    const MapViewport &m_viewport;
};

/// Returns the distance between the lines of the grid, which is also the length of the scale.
double gridStepM(const MapViewport &viewport);

} // namespace binnacle
