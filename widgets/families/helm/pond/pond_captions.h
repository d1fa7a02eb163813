#pragma once

#include "core/families/helm/tracker/state.h"

#include <QRectF>

class QPainter;

namespace binnacle::helm {

/// Draws what the player is told over the water: the countdown, the controls, the present task and the result.
void paintCaptions(QPainter &painter, const QRectF &water, const HelmState &state, Timestamp now);

} // namespace binnacle::helm
