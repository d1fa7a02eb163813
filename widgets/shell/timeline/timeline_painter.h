#pragma once

#include "core/log/replay/timeline.h"
#include "widgets/common/time_axis.h"
#include "widgets/shell/timeline/timeline_modes.h"

namespace binnacle {

/// Draws the ticks, lanes, bands, gaps and marks into `area`. The lanes' names go to the left of the axis.
void paintTimeline(QPainter &painter, const QRectF &area, const TimeAxis &axis, const Timeline &timeline,
                   const TimelineModes &modes);

} // namespace binnacle
