#include "widgets/common/plot_lanes.h"

#include "widgets/common/theme.h"

#include <QPainter>

#include <cmath>

namespace binnacle {

namespace {

struct LaneRun {
    double left = 0;
    double right = 0;
    std::uint64_t value = 0;
};

/// Returns the runs in which the bits of `mask` keep one value. A value holds until the next sample, but not over a
/// gap.
std::vector<LaneRun> laneRunsOf(const QList<QList<QPointF>> &stretches, const TimeAxis &axis, std::uint64_t mask)
{
    std::vector<LaneRun> runs;
    for (const QList<QPointF> &stretch : stretches) {
        for (const QPointF &point : stretch) {
            const double x =
                std::clamp(axis.xOf(axis.from + fromSeconds(point.x())), axis.left, axis.left + axis.width);
            const std::uint64_t value = bitsOfSample(point.y()) & mask;
            const bool followsOn = &point != stretch.constData();
            if (followsOn)
                runs.back().right = x;
            if (!followsOn || runs.back().value != value)
                runs.push_back({x, x, value});
        }
    }
    return runs;
}

void writeIn(QPainter &painter, const QRectF &box, const QString &text)
{
    const QRectF room = box.adjusted(3, 0, -1, 0);
    painter.setPen(theme::color(theme::Role::Text));
    if (room.width() > 20)
        painter.drawText(room, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, int(room.width())));
}

} // namespace

double laneHeight()
{
    return std::ceil(QFontMetricsF(theme::captionFont()).height()) + 2;
}

int laneCountOf(const Trace &trace)
{
    return trace.hasLanes() ? std::max(int(trace.flags.size()), 1) : 0;
}

void paintLanes(QPainter &painter, double top, const TimeAxis &axis, const Trace &trace, const QColor &color)
{
    const QList<QList<QPointF>> stretches =
        stretchesOf(trace, {axis.from, axis.to, axis.from}, std::max(int(axis.width), 1));
    const auto fill = [&](const LaneRun &run, double opacity) {
        const QRectF box(run.left, top, std::max(run.right - run.left, 1.0), laneHeight() - 1);
        QColor tint = color;
        tint.setAlphaF(float(opacity));
        painter.fillRect(box, tint);
        return box;
    };
    painter.setFont(theme::captionFont());
    if (trace.flags.empty()) {
        bool isDarker = false;
        // Words such as "yes" say nothing without their field.
        QString prefix = trace.label.section(u'.', -1) + u": "_s;
        for (const LaneRun &run : laneRunsOf(stretches, axis, ~0ULL)) {
            isDarker = !isDarker;
            const QRectF box = fill(run, isDarker ? 0.2 : 0.45);
            const QString name = trace.nameOf(double(run.value));
            const bool hasRoom = painter.fontMetrics().horizontalAdvance(prefix + name) + 6 < box.width();
            writeIn(painter, box, hasRoom ? std::exchange(prefix, {}) + name : name);
        }
    }
    for (const Trace::Flag &flag : trace.flags) {
        for (const LaneRun &run : laneRunsOf(stretches, axis, flag.mask))
            fill(run, run.value == flag.mask ? 0.45 : 0.06);
        writeIn(painter, {axis.left, top, axis.width, laneHeight() - 1}, flag.name);
        top += laneHeight();
    }
}

} // namespace binnacle
