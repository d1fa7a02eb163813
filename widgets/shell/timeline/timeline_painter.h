#pragma once

#include "core/log/replay/replay.h"
#include "widgets/common/time_axis.h"

namespace binnacle {

/// Draws a log's ticks, lanes, gaps and marks into `area`. The lanes' names go to the left of the axis.
void paintTimeline(QPainter &painter, const QRectF &area, const TimeAxis &axis, const Replay &replay);

} // namespace binnacle
