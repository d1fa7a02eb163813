#pragma once

#include "widgets/flight/map/map_scene.h"
#include "widgets/flight/map/map_viewport.h"

class QPainter;

/// These functions write on top of a map.
namespace binnacle {

/// Returns the height that the legend takes at the top of a map of this width.
double legendHeight(const MapScene &scene, double width);
void paintLegend(QPainter &painter, const MapScene &scene, double width);
/// Returns the legend as words, as in "Loiter, RTL" or "0 m to 25 m".
QString legendText(const MapScene &scene);

/// Returns the height that the scale and the note take at the bottom.
double footerHeight();
/// Draws the scale at the left, and `note` at the right.
void paintFooter(QPainter &painter, const MapViewport &viewport, const QString &note);

/// Writes one line to the right of `at`, or as near as keeps it inside `area`.
void paintMapLabel(QPainter &painter, const QRectF &area, QPointF at, const QString &text);

} // namespace binnacle
