#include "widgets/common/axis_scale.h"

#include "core/base/text.h"
#include "widgets/common/painting.h"

#include <QFontMetricsF>
#include <QLocale>
#include <QValueAxis>

#include <algorithm>
#include <cmath>

namespace binnacle {

double setScale(QValueAxis &axis, double lowest, double highest, double step, const QString &suffix)
{
    // The wider step goes on first: a new range under the old step could ask for millions of ticks.
    axis.setTickInterval(std::max(step, axis.tickInterval()));
    axis.setRange(lowest, highest);
    axis.setTickInterval(step);
    const double magnitude = std::max(std::abs(lowest), std::abs(highest));
    const bool isHuge = magnitude >= 1e7;
    const char notation = isHuge ? 'e' : 'f';
    const int decimals =
        std::max(0, int(std::ceil((isHuge ? std::floor(std::log10(magnitude)) : 0) - std::log10(step) - 1e-9)));
    if (const QString format = u"%."_s + QString::number(decimals) + QLatin1Char(notation) + suffix;
        format != axis.labelFormat())
        axis.setLabelFormat(format);
    const QString widest = QLocale().toString(lowest < 0 ? -magnitude : magnitude, notation, decimals) + suffix;
    return steadyTextWidth(QFontMetricsF(axis.labelsFont()), widest);
}

double fitValueAxis(QValueAxis &axis, Series::Extent extent, double heightPixels)
{
    if (extent.isEmpty())
        extent = {0, 1};
    extent = {std::clamp(extent.lowest, -1e100, 1e100), std::clamp(extent.highest, -1e100, 1e100)};
    const double magnitude = std::max(std::abs(extent.lowest), std::abs(extent.highest));
    double range = extent.highest - extent.lowest;
    if (range <= std::max(magnitude * 1e-10, 1e-9))
        range = std::max(magnitude / 10, 1.0);
    const double step = roundStep(range / std::max(heightPixels / 30, 1.5));
    const double lowest = std::floor(extent.lowest / step - 0.02) * step;
    const double labelWidth = setScale(axis, lowest, std::ceil(extent.highest / step + 0.02) * step, step);
    return std::max(valueAxisWidth, std::ceil(labelWidth) + 14);
}

} // namespace binnacle
