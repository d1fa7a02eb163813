#include "widgets/common/time_axis.h"

#include "core/base/text.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace binnacle {

namespace {

constexpr double labelRoom = 84;

/// Returns the place and the label of each round time. There are none before the origin.
std::vector<std::pair<double, QString>> timeTicksOf(const TimeAxis &axis, Timestamp origin)
{
    const Duration step = roundTimeStep(std::max<Duration>(axis.timeAt(axis.left + labelRoom) - axis.from, 1ms));
    std::vector<std::pair<double, QString>> ticks;
    for (Duration tick = step * ((std::max(axis.from, origin) - origin + step - 1us) / step); origin + tick <= axis.to;
         tick += step)
        ticks.emplace_back(axis.xOf(origin + tick), formatClock(tick, step < 1s));
    return ticks;
}

} // namespace

double TimeAxis::xOf(Timestamp time) const
{
    return left + width * toSeconds(time - from) / toSeconds(std::max<Duration>(to - from, 1us));
}

Timestamp TimeAxis::timeAt(double x) const
{
    return from + fromSeconds(toSeconds(to - from) * (x - left) / std::max(width, 1.0));
}

void TimeAxis::drawTicks(QPainter &painter, const QRectF &box, Timestamp origin) const
{
    painter.setFont(theme::captionFont());
    for (const auto &[place, label] : timeTicksOf(*this, origin)) {
        const double x = std::round(place) + 0.5;
        painter.setPen(theme::color(theme::Role::Line));
        painter.drawLine(QLineF(x, box.top() + 2, x, box.bottom()));
        painter.setPen(theme::color(theme::Role::Muted));
        if (x + 4 + painter.fontMetrics().horizontalAdvance(label) <= box.right())
            painter.drawText(QRectF(x + 4, box.top(), labelRoom, box.height()), Qt::AlignVCenter, label);
    }
}

void TimeAxis::drawGrid(QPainter &painter, const QRectF &area, Timestamp origin) const
{
    painter.setFont(theme::captionFont());
    painter.setPen(theme::color(theme::Role::Muted));
    for (const auto &[x, label] : timeTicksOf(*this, origin)) {
        painter.fillRect(QRectF(std::floor(x), area.top(), 1, area.height()), theme::color(theme::Role::Raised));
        if (x + painter.fontMetrics().horizontalAdvance(label) / 2.0 <= painter.device()->width())
            painter.drawText(QRectF(x - labelRoom / 2, area.bottom() + 4, labelRoom, 40), Qt::AlignHCenter, label);
    }
}

} // namespace binnacle
