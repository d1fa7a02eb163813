#include "widgets/flight/map/map_captions.h"

#include "core/base/text.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"
#include "widgets/flight/map/map_painter.h"
#include "widgets/flight/mode_bands.h"

#include <QPainter>

namespace binnacle {

namespace {

constexpr double captionMargin = 6;
constexpr double swatchWidth = 16;

double captionLineHeight()
{
    return QFontMetrics(theme::captionFont()).height();
}

double captionWidth(const QString &text)
{
    return std::ceil(QFontMetricsF(theme::captionFont()).horizontalAdvance(text));
}

/// Returns the modes that colour a part of the track, each with the box of its swatch and name.
std::vector<std::pair<std::uint32_t, QRectF>> layOutModes(const MapScene &scene, double width)
{
    constexpr int rowLimit = 3;
    const ModeHistory &modes = scene.chosen->modes();
    const std::vector<TrackPoint> &points = scene.chosen->track().points();
    std::vector<std::pair<std::uint32_t, QRectF>> entries;
    QPointF at(captionMargin, 2);
    for (const std::uint32_t mode : modes.usedModes()) {
        const auto isOnTrack = [&](const ModeHistory::Span &span) {
            return span.value == mode && span.time.to >= points.front().time && span.time.from <= points.back().time;
        };
        if (std::ranges::none_of(modes.modeSpans(), isOnTrack))
            continue;
        const QSizeF size(swatchWidth + captionWidth(modes.modeName(mode)) + 10, captionLineHeight());
        if (at.x() > captionMargin && at.x() + size.width() > width)
            at = {captionMargin, at.y() + size.height()};
        if (at.y() > rowLimit * size.height())
            break;
        entries.emplace_back(mode, QRectF(at, size));
        at.rx() += size.width();
    }
    return entries;
}

void paintRamp(QPainter &painter, const TrackColoring &coloring)
{
    const QString lowest = coloring.valueText(coloring.range().lowest);
    const QRectF row(captionMargin, 2, 1000, captionLineHeight());
    const QRectF bar(row.left() + captionWidth(lowest) + 6, std::round(row.center().y()) - 3, 110, 6);
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    gradient.setStops(TrackColoring::ramp());
    painter.fillRect(bar, gradient);
    painter.drawText(row, Qt::AlignVCenter, lowest);
    painter.drawText(row.translated(bar.right(), 0), Qt::AlignVCenter, coloring.valueText(coloring.range().highest));
}

} // namespace

double legendHeight(const MapScene &scene, double width)
{
    const auto entries = scene.coloring->isByMode() ? layOutModes(scene, width) : decltype(layOutModes(scene, 0))();
    return entries.empty() ? captionLineHeight() + 4 : entries.back().second.bottom() + 2;
}

QString legendText(const MapScene &scene)
{
    const TrackColoring &coloring = *scene.coloring;
    if (coloring.isByMode()) {
        QStringList names;
        for (const auto &[mode, box] : layOutModes(scene, std::numeric_limits<double>::max()))
            names << scene.chosen->modes().modeName(mode);
        return names.isEmpty() ? Text::tr("The flight mode is not known") : names.join(u", "_s);
    }
    if (coloring.range().isEmpty())
        return coloring.isLoading() ? Text::tr("Loading…") : Text::tr("No value is known along the track");
    return Text::tr("%1 to %2")
        .arg(coloring.valueText(coloring.range().lowest), coloring.valueText(coloring.range().highest));
}

void paintLegend(QPainter &painter, const MapScene &scene, double width)
{
    const QRectF area(0, 0, width, legendHeight(scene, width));
    painter.fillRect(area, theme::tint(theme::Role::Canvas, 0.85));
    painter.setFont(theme::captionFont());
    painter.setPen(theme::color(theme::Role::Text));
    const Series::Extent range = scene.coloring->range();
    if (range.lowest < range.highest) {
        paintRamp(painter, *scene.coloring);
        return;
    }
    if (!scene.coloring->isByMode() || layOutModes(scene, width).empty()) {
        painter.drawText(area.translated(captionMargin, 0), Qt::AlignVCenter, legendText(scene));
        return;
    }
    const ModeHistory &modes = scene.chosen->modes();
    for (const auto &[mode, box] : layOutModes(scene, width)) {
        painter.fillRect(QRectF(box.left(), std::round(box.center().y()) - 2, swatchWidth - 4, 4),
                         modeColor(modes, mode));
        painter.drawText(box.adjusted(swatchWidth, 0, 0, 0), Qt::AlignVCenter, modes.modeName(mode));
    }
}

double footerHeight()
{
    return captionLineHeight() + 4;
}

void paintFooter(QPainter &painter, const MapViewport &viewport, const QString &note)
{
    const double stepM = gridStepM(viewport);
    const QString length =
        stepM >= 1000 ? formatValue(stepM / 1000, 0, u"km"_s) : formatValue(stepM, stepM < 1 ? 1 : 0, u"m"_s);
    const double y = std::round(viewport.size.height() - footerHeight() / 2);
    const double right = captionMargin + std::round(stepM / viewport.metresPerPixel);
    const QRectF box(0, viewport.size.height() - footerHeight(), right + captionWidth(length) + 10, footerHeight());
    painter.fillRect(box, theme::tint(theme::Role::Canvas, 0.85));
    painter.setPen(QPen(theme::color(theme::Role::Text), 1));
    painter.drawPolyline(QPolygonF({{captionMargin, y - 3}, {captionMargin, y + 3}, {right, y + 3}, {right, y - 3}})
                             .translated(0.5, 0.5));
    painter.setFont(theme::captionFont());
    painter.drawText(box.adjusted(right + 5, 0, 0, 0), Qt::AlignVCenter, length);
    if (note.isEmpty())
        return;
    // The note may be an attribution, which must be whole, so it moves up where the row is too short.
    const bool fits = box.right() + captionWidth(note) + 8 < viewport.size.width();
    paintMapLabel(painter, viewport.rect(), {viewport.size.width(), fits ? y : y - footerHeight()}, note);
}

void paintMapLabel(QPainter &painter, const QRectF &area, QPointF at, const QString &text)
{
    painter.setFont(theme::captionFont());
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, int(area.width()) - 8);
    QRectF box(at.x(), at.y() - captionLineHeight() / 2, captionWidth(shown) + 8, captionLineHeight());
    box.moveRight(std::min(box.right(), area.right()));
    painter.fillRect(box, theme::tint(theme::Role::Canvas, 0.8));
    painter.setPen(theme::color(theme::Role::Muted));
    painter.drawText(box, Qt::AlignCenter, shown);
}

} // namespace binnacle
