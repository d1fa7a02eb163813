#include "widgets/common/value_scale.h"

#include "core/base/text.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

#include <QLocale>
#include <QPainter>

#include <cmath>

namespace binnacle {

namespace {

Series::Extent drawable(const Series::Extent &extent)
{
    if (extent.isEmpty())
        return {0, 1};
    return {std::clamp(extent.lowest, -1e100, 1e100), std::clamp(extent.highest, -1e100, 1e100)};
}

bool isFlat(const Series::Extent &extent)
{
    return extent.highest - extent.lowest <= std::max(std::abs(extent.highest) * 1e-10, 1e-9);
}

} // namespace

ValueScale ValueScale::around(Series::Extent extent, double tickCount, const QString &unit)
{
    extent = drawable(extent);
    const double range = isFlat(extent) ? std::max(std::abs(extent.highest) / 10, 1.0) : extent.highest - extent.lowest;
    const double step = roundStep(range / std::max(tickCount, 2.5));
    // Round ends keep a live plot still. They lie between the ticks unless that would leave fewer than two.
    const auto roundedTo = [&](double grain) {
        return ValueScale{std::floor(extent.lowest / grain - 0.05) * grain,
                          std::ceil(extent.highest / grain + 0.05) * grain, step, unit};
    };
    const ValueScale snug = roundedTo(step / 4);
    return snug.ticks().size() >= 2 ? snug : roundedTo(step);
}

ValueScale ValueScale::exactly(Series::Extent extent, double tickCount, const QString &unit)
{
    extent = drawable(extent);
    if (isFlat(extent))
        return around(extent, tickCount, unit);
    return {extent.lowest, extent.highest, roundStep((extent.highest - extent.lowest) / std::max(tickCount, 4.0)),
            unit};
}

double ValueScale::xOf(double value, const QRectF &area) const
{
    return area.left() + area.width() * (value - lowest) / (highest - lowest);
}

double ValueScale::yOf(double value, const QRectF &area) const
{
    return area.bottom() - area.height() * (value - lowest) / (highest - lowest);
}

double ValueScale::valueAtY(double y, const QRectF &area) const
{
    return lowest + (highest - lowest) * (area.bottom() - y) / area.height();
}

std::vector<double> ValueScale::ticks() const
{
    constexpr double rounding = 1e-3;
    std::vector<double> values;
    for (auto count = std::llround(std::ceil(lowest / step - rounding)); double(count) <= highest / step + rounding;
         ++count)
        values.push_back(double(count) * step);
    return values;
}

QString ValueScale::labelOf(double value) const
{
    const double magnitude = std::max(std::abs(lowest), std::abs(highest));
    const bool isHuge = magnitude >= 1e7;
    const double shift = isHuge ? std::floor(std::log10(magnitude)) : 0;
    const int decimals = std::max(0, int(std::ceil(shift - std::log10(step) - 1e-9)));
    return isHuge ? (QLocale().toString(value, 'e', decimals) + u' ' + unit).trimmed()
                  : formatValue(value, decimals, unit);
}

double ValueScale::gutterWidth() const
{
    constexpr double narrowest = 46;
    const QFontMetricsF metrics(theme::captionFont());
    const double widest =
        std::max(steadyTextWidth(metrics, labelOf(lowest)), steadyTextWidth(metrics, labelOf(highest)));
    return std::max(narrowest, std::ceil(widest) + 10);
}

void ValueScale::paintLabels(QPainter &painter, const QRectF &area, Qt::Edge edge, const QColor &color) const
{
    constexpr double room = 200;
    painter.setFont(theme::captionFont());
    painter.setPen(color);
    for (const double tick : ticks()) {
        const double top = yOf(tick, area) - room / 2;
        if (edge == Qt::LeftEdge)
            painter.drawText(QRectF(area.left() - 5 - room, top, room, room), Qt::AlignRight | Qt::AlignVCenter,
                             labelOf(tick));
        else if (edge == Qt::RightEdge)
            painter.drawText(QRectF(area.right() + 5, top, room, room), Qt::AlignVCenter, labelOf(tick));
        else
            painter.drawText(QRectF(xOf(tick, area) - room / 2, area.bottom() + 4, room, room), Qt::AlignHCenter,
                             labelOf(tick));
    }
}

void ValueScale::paintGrid(QPainter &painter, const QRectF &area, Qt::Orientation orientation) const
{
    for (const double tick : ticks()) {
        painter.fillRect(orientation == Qt::Horizontal
                             ? QRectF(area.left(), std::floor(yOf(tick, area)), area.width(), 1)
                             : QRectF(std::floor(xOf(tick, area)), area.top(), 1, area.height()),
                         theme::color(theme::Role::Raised));
    }
}

} // namespace binnacle
