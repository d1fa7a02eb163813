#pragma once

#include "core/families/helm/tracker/state.h"

#include <QRectF>

class QPainter;

namespace binnacle::helm {

/// Draws the water and all that is on it into `area`, which has the pond's proportions. `state` has a pond.
void paintPond(QPainter &painter, const QRectF &area, const HelmState &state, Timestamp now);

} // namespace binnacle::helm
