#include "widgets/flight/mode_bands.h"

#include "core/base/text.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace binnacle {

namespace {

/// Calls `paint` with the box and the value of each span in view. Of those that begin in one pixel, only the first and
/// the last are painted.
void forEachShownSpan(const QRectF &lane, const TimeAxis &axis, const std::vector<ModeHistory::Span> &spans,
                      const std::function<void(const QRectF &, std::uint32_t)> &paint)
{
    const auto endOf = [](const ModeHistory::Span &span) { return span.time.to; };
    auto span = std::ranges::lower_bound(spans, axis.from, {}, endOf);
    while (span != spans.end() && span->time.from <= axis.to) {
        const double left = std::floor(axis.xOf(std::max(span->time.from, axis.from)));
        const double right = std::floor(axis.xOf(std::min(span->time.to, axis.to)));
        paint({left, lane.top(), std::max(right - left, 1.0), lane.height()}, span->value);
        span = std::ranges::lower_bound(std::next(span), spans.end(), axis.timeAt(left + 1), {}, endOf);
    }
}

void paintLabelledBox(QPainter &painter, const QRectF &box, const QColor &fill, const QString &label)
{
    painter.fillRect(box, fill);
    const QRectF room = box.adjusted(3, -2, -1, 2);
    const QFontMetricsF metrics(painter.font());
    if (box.height() < metrics.ascent() - 1 || metrics.horizontalAdvance(label) > room.width())
        return;
    painter.setPen(theme::color(theme::Role::Canvas));
    painter.drawText(room, Qt::AlignVCenter, label);
}

} // namespace

QColor modeColor(const ModeHistory &history, std::optional<std::uint32_t> mode)
{
    constexpr int paletteSize = 8;
    const auto found = std::ranges::find(history.usedModes(), mode);
    if (found == history.usedModes().end())
        return theme::color(theme::Role::Muted);
    const int index = int(found - history.usedModes().begin());
    return theme::seriesColor(index).darker(index / paletteSize % 2 == 0 ? 100 : 140);
}

void paintModeBand(QPainter &painter, const QRectF &lane, const TimeAxis &axis, const ModeHistory &history)
{
    forEachShownSpan(lane, axis, history.modeSpans(), [&](const QRectF &box, std::uint32_t mode) {
        paintLabelledBox(painter, box, modeColor(history, mode), history.modeName(mode));
    });
}

void paintModeShades(QPainter &painter, const QRectF &area, const TimeAxis &axis, const ModeHistory &history)
{
    forEachShownSpan(area, axis, history.modeSpans(), [&](const QRectF &box, std::uint32_t mode) {
        QColor color = modeColor(history, mode);
        color.setAlphaF(0.09F);
        painter.fillRect(box, color);
        painter.setPen(theme::color(theme::Role::Muted));
        if (const QString name = history.modeName(mode);
            painter.fontMetrics().horizontalAdvance(name) + 6 <= box.width())
            painter.drawText(box.adjusted(3, 0, 0, -3), Qt::AlignBottom, name);
    });
}

void paintArmedBand(QPainter &painter, const QRectF &lane, const TimeAxis &axis, const ModeHistory &history)
{
    forEachShownSpan(lane, axis, history.armedSpans(), [&painter](const QRectF &box, std::uint32_t armed) {
        if (armed != 0)
            paintLabelledBox(painter, box, theme::tint(theme::Role::Text, 0.8), Text::tr("Armed"));
        else
            painter.fillRect(QRectF(box.left(), std::floor(box.center().y()), box.width(), 1),
                             theme::color(theme::Role::Line));
    });
}

} // namespace binnacle
