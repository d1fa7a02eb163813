#pragma once

#include "widgets/common/time_axis.h"
#include "widgets/common/trace.h"

/// A trace whose values have names is drawn as lanes: one for an enum, or one for each flag.
namespace binnacle {

double laneHeight();
int laneCountOf(const Trace &trace);
/// The lanes run down from `top`.
void paintLanes(QPainter &painter, double top, const TimeAxis &axis, const Trace &trace, const QColor &color);

} // namespace binnacle
