#pragma once

#include "widgets/flight/map/map_scene.h"
#include "widgets/flight/map/map_viewport.h"

#include <QWidget>

namespace binnacle {

class TileLayer;

/// Shows a scene on a metre grid or on tiles. It keeps all of the flight in view until the user pans or zooms.
class MapView final : public QWidget {
    Q_OBJECT

public:
    MapView();
    ~MapView() override;

    /// `hasChanged` says that the tracks or their colours are no longer as they were drawn, and not only the playhead.
    void setScene(MapScene scene, bool hasChanged);
    void setMarkers(std::vector<MapMarker> markers);
    /// `tiles` may be null.
    void setTiles(std::unique_ptr<TileLayer> tiles);

    /// A factor above 1 zooms in, on the vehicle if that is in view.
    void zoom(double factor);
    void zoomToFit();

    [[nodiscard]] const MapScene &scene() const { return m_scene; }
    [[nodiscard]] const MapViewport &viewport() const { return m_viewport; }
    /// Returns the tool tip for this pixel.
    [[nodiscard]] QString describeAt(QPointF pixel) const;
    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 120}; }

signals:
    /// The time is on the clock of the chosen vehicle's session.
    void seekRequested(binnacle::Timestamp time);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void redraw();
    /// Returns the part that the legend and the scale leave for a fitted flight.
    [[nodiscard]] QRectF room() const;
    void keepFitted();
    void leaveFit();
    void paintBackdrop();
    /// Returns the markers at this pixel, the worst first.
    [[nodiscard]] std::vector<const MapMarker *> markersAt(QPointF pixel) const;
    /// Returns the point of the chosen track that is nearest to the pixel, if the track is within `reach` pixels.
    [[nodiscard]] const TrackPoint *trackPointAt(QPointF pixel, double reach) const;
    void seekAt(QPointF pixel, double reach);

    MapScene m_scene;
    std::vector<MapMarker> m_markers;
    std::unique_ptr<TileLayer> m_tiles;
    MapViewport m_viewport;
    bool m_isFitted = true;
    /// These two are what the backdrop was drawn for.
    std::optional<Projection> m_projection;
    Mission m_mission;
    std::optional<QPointF> m_lastMousePosition;
    bool m_isDragging = false;
    /// This holds all but what follows the playhead, which moves far more often.
    QPixmap m_backdrop;
};

} // namespace binnacle
