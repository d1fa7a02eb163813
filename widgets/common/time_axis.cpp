#include "widgets/common/time_axis.h"

#include "core/base/text.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace binnacle {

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
    constexpr double labelRoom = 84;
    const Duration step = roundTimeStep(timeAt(left + labelRoom) - from);
    painter.setFont(theme::captionFont());
    for (Duration tick = step * ((from - origin + step - 1us) / step); origin + tick <= to; tick += step) {
        const double x = std::round(xOf(origin + tick)) + 0.5;
        painter.setPen(theme::color(theme::Role::Line));
        painter.drawLine(QLineF(x, box.top() + 2, x, box.bottom()));
        const QString label = formatClock(tick, step < 1s);
        painter.setPen(theme::color(theme::Role::Muted));
        if (x + 4 + painter.fontMetrics().horizontalAdvance(label) <= box.right())
            painter.drawText(QRectF(x + 4, box.top(), labelRoom, box.height()), Qt::AlignVCenter, label);
    }
}

} // namespace binnacle
