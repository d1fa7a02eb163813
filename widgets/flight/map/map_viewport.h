#pragma once

#include "core/flight/track/track.h"

#include <QRectF>

namespace binnacle {

/// Maps metres on the ground to the pixels of a widget, with north up.
struct MapViewport {
    [[nodiscard]] QPointF toPixel(LocalPoint point) const;
    [[nodiscard]] LocalPoint toGround(QPointF pixel) const;
    [[nodiscard]] QRectF rect() const { return {QPointF(), size}; }
    /// Returns the ground that these pixels show.
    [[nodiscard]] LocalBox groundIn(const QRectF &pixels) const;

    /// Shows all of `box` in the middle of `room`.
    void fit(const LocalBox &box, const QRectF &room);
    /// A factor above 1 zooms in. What is at the pixel stays there.
    void zoomAbout(QPointF pixel, double factor);
    void panBy(QPointF pixels);
    bool operator==(const MapViewport &) const = default;

    LocalPoint centre;
    double metresPerPixel = 1;
    QSizeF size;
};

} // namespace binnacle
