#include "widgets/common/plot_legend.h"

#include "core/base/text.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

#include <QPainter>

#include <cmath>

namespace binnacle {

namespace {

constexpr double swatchWidth = 15;
constexpr QPointF firstPlace(8, 3);

double rowHeight()
{
    return std::ceil(QFontMetricsF(theme::captionFont()).height()) + 2;
}

QString sideMarkOf(const Trace &trace)
{
    return trace.isOnRightAxis && !trace.hasLanes() ? u' ' + Text::tr("(right axis)") : QString();
}

/// The entries keep their places while the values change.
QString widestReadoutOf(const Trace &trace)
{
    if (!trace.absence.isEmpty())
        return trace.absence;
    if (trace.hasLanes())
        return QString(14, u'0');
    const Series::Extent extent = trace.series ? trace.series->extent(0, trace.series->size()) : Series::Extent();
    const double largest = extent.isEmpty() ? 0 : std::max(-extent.lowest, extent.highest) * std::abs(trace.unit.scale);
    const QString digits = largest >= 1e5 ? formatValue(-largest, 0)
        : isCoordinate(trace.unit)        ? u"-000.000000"_s
                                          : u"-000.00"_s;
    return digits + u' ' + trace.unit.unit;
}

} // namespace

void PlotLegend::layOut(const std::vector<Trace> &traces, double width)
{
    const QFontMetricsF metrics(theme::captionFont());
    m_boxes.clear();
    QPointF next = firstPlace;
    for (const Trace &trace : traces) {
        const QString widest = trace.label + u"  "_s + widestReadoutOf(trace) + sideMarkOf(trace);
        const double boxWidth = std::min(swatchWidth + steadyTextWidth(metrics, widest), width - firstPlace.x());
        if (next.x() > firstPlace.x() && next.x() + boxWidth > width)
            next = {firstPlace.x(), next.y() + rowHeight()};
        m_boxes.emplace_back(next, QSizeF(boxWidth, rowHeight()));
        next.rx() += boxWidth + 2;
    }
}

double PlotLegend::height() const
{
    return m_boxes.empty() ? firstPlace.y() + rowHeight() : m_boxes.back().bottom();
}

std::optional<std::size_t> PlotLegend::traceAt(QPointF position) const
{
    const auto box = std::ranges::find_if(m_boxes, [position](const QRectF &each) { return each.contains(position); });
    return box == m_boxes.end() ? std::nullopt : std::optional<std::size_t>(box - m_boxes.begin());
}

void PlotLegend::paint(QPainter &painter, const std::vector<Trace> &traces, const PlotView &view) const
{
    painter.setFont(theme::captionFont());
    const QFontMetricsF metrics(painter.font());
    for (std::size_t i = 0; i < traces.size(); ++i) {
        const Trace &trace = traces[i];
        const QRectF textBox = m_boxes[i].adjusted(swatchWidth, 0, 0, 0);
        painter.fillRect(QRectF(m_boxes[i].left(), textBox.center().y() - 1, 10, 3), theme::seriesColor(int(i)));
        const QString readout =
            metrics.elidedText(readoutOf(trace, view.pointer.value_or(view.cursor)) + sideMarkOf(trace), Qt::ElideRight,
                               0.7 * textBox.width());
        const QString label =
            metrics.elidedText(trace.label, Qt::ElideLeft, textBox.width() - steadyTextWidth(metrics, readout) - 4);
        painter.setPen(theme::color(theme::Role::Muted));
        painter.drawText(textBox, Qt::AlignVCenter, label);
        painter.setPen(theme::color(view.pointer ? theme::Role::Accent : theme::Role::Text));
        drawSteadyText(painter, textBox.adjusted(metrics.horizontalAdvance(label) + 4, 0, 0, 0), Qt::AlignLeft,
                       readout);
    }
}

} // namespace binnacle
