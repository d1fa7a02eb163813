#pragma once

#include "core/series/series.h"

#include <QString>

class QValueAxis;

/// These functions give a chart's axes round ticks, with as many decimals as tell them apart.
namespace binnacle {

/// This is the least room that a value axis takes, in pixels.
constexpr double valueAxisWidth = 46;

/// Returns the width of the widest label.
double setScale(QValueAxis &axis, double lowest, double highest, double step, const QString &suffix = {});
/// Returns the room that its labels need, in pixels.
double fitValueAxis(QValueAxis &axis, Series::Extent extent, double heightPixels);

} // namespace binnacle
