#include "widgets/common/plot.h"

#include "core/base/text.h"
#include "widgets/common/chart_view.h"
#include "widgets/common/plot_lanes.h"
#include "widgets/common/theme.h"

#include <QLineSeries>
#include <QPainter>

#include <cmath>

namespace binnacle {

namespace {

/// This leaves room for the half of the last time label that overhangs.
constexpr PlotGutters narrowestGutters{46, 18};
constexpr double gapBelowLegend = 9;

double timeLabelsHeight()
{
    return laneHeight() + 6;
}

} // namespace

Plot::Plot(const QString &emptyText, QWidget *parent)
    : QWidget(parent)
    , m_emptyText(emptyText)
    , m_chartView(new ChartView([this](QPainter &painter) { paintBehindLines(painter); },
                                [this](QPainter &painter) { paintOverLines(painter); }, this))
{
}

void Plot::setTraces(std::vector<Trace> traces)
{
    if (!std::ranges::equal(traces, m_traces, {}, &Trace::isOnRightAxis, &Trace::isOnRightAxis)) {
        m_chartView->chart()->removeAllSeries();
        m_lines.assign(traces.size(), {});
    }
    const QSize least = minimumSizeHint();
    m_traces = std::move(traces);
    m_legend.layOut(m_traces, width() - m_cornerWidth);
    placeArea();
    setMaximumHeight(hasOnlyLanes() ? minimumSizeHint().height() : QWIDGETSIZE_MAX);
    if (least != minimumSizeHint())
        updateGeometry();
}

void Plot::setFixedRanges(const FixedRanges &ranges)
{
    m_fixedRanges = ranges;
    draw(m_view);
}

bool Plot::hasLinesOn(bool isRightAxis) const
{
    return std::ranges::any_of(
        m_traces, [=](const Trace &each) { return !each.hasLanes() && each.isOnRightAxis == isRightAxis; });
}

bool Plot::hasOnlyLanes() const
{
    return !m_traces.empty() && std::ranges::all_of(m_traces, &Trace::hasLanes);
}

QString Plot::unitOn(bool isRightAxis) const
{
    QStringList units;
    for (const Trace &trace : m_traces) {
        if (!trace.hasLanes() && trace.isOnRightAxis == isRightAxis && trace.absence.isEmpty())
            units << trace.unit.unit;
    }
    units.removeDuplicates();
    return units.size() == 1 && units.first().size() <= 8 ? units.first() : QString();
}

double Plot::lanesHeight() const
{
    double total = 0;
    for (const Trace &trace : m_traces)
        total += laneCountOf(trace) * laneHeight();
    return total;
}

QSize Plot::minimumSizeHint() const
{
    return {180,
            int(m_legend.height() + gapBelowLegend + lanesHeight() + (hasOnlyLanes() ? 1 : 42) + timeLabelsHeight())};
}

void Plot::setLeastGutters(PlotGutters gutters)
{
    m_leastGutters = gutters;
    placeArea();
}

void Plot::placeArea()
{
    const PlotGutters gutters = m_neededGutters.atLeast(m_leastGutters).atLeast(narrowestGutters);
    QRectF area = QRectF(rect()).adjusted(gutters.left, m_legend.height() + gapBelowLegend + lanesHeight(),
                                          -gutters.right, -timeLabelsHeight());
    area.setSize(area.size().expandedTo({1, 1}));
    m_chartView->setPlotArea(area);
}

QRectF Plot::lineArea() const
{
    return m_chartView->plotArea();
}

QRectF Plot::wholeArea() const
{
    return lineArea().adjusted(0, -lanesHeight(), 0, 0);
}

TimeAxis Plot::axis() const
{
    return {m_view.from, m_view.to, lineArea().left(), lineArea().width()};
}

void Plot::draw(const PlotView &view)
{
    m_view = view;
    if (view.to <= view.from)
        return;
    const QRectF area = lineArea();
    std::array<Series::Extent, 2> extents;
    std::vector<QList<QList<QPointF>>> linesOfTraces;
    for (const Trace &trace : m_traces) {
        // Qt Charts works out a line's shape again at each change of an axis, so the lines are put in last.
        showLines(linesOfTraces.size(), {});
        linesOfTraces.push_back(trace.hasLanes() ? QList<QList<QPointF>>()
                                                 : stretchesOf(trace, view, int(area.width())));
        for (const QList<QPointF> &line : linesOfTraces.back()) {
            for (const QPointF &point : line)
                extents[trace.isOnRightAxis ? 1 : 0].include({point.y(), point.y()});
        }
    }
    if (m_limit)
        extents[0].include({*m_limit, *m_limit});
    fitScales(extents, area.height() / 30);
    m_chartView->setXRange(toSeconds(view.from - view.origin), toSeconds(view.to - view.origin));
    placeArea();
    for (std::size_t i = 0; i < m_traces.size(); ++i) {
        const Trace &trace = m_traces[i];
        showLines(i, linesOfTraces[i]);
        const PlotView own = view.shifted(-trace.timeOffset);
        const std::size_t sampleCount =
            trace.series ? trace.series->countUpTo(own.to) - trace.series->countUpTo(own.from) : 0;
        for (QLineSeries *line : m_lines[i])
            line->setPointsVisible(double(sampleCount) * 20 < area.width());
    }
}

void Plot::fitScales(const std::array<Series::Extent, 2> &extents, double tickCount)
{
    for (const bool isRight : {false, true}) {
        const std::size_t side = isRight ? 1 : 0;
        m_hasValues[side] = hasLinesOn(isRight) && (m_fixedRanges[side] || !extents[side].isEmpty());
        m_scales[side] = m_fixedRanges[side] ? ValueScale::exactly(*m_fixedRanges[side], tickCount, unitOn(isRight))
                                             : ValueScale::around(extents[side], tickCount, unitOn(isRight));
        m_chartView->setYRange(m_scales[side].lowest, m_scales[side].highest, isRight);
    }
    m_neededGutters = {m_scales[0].gutterWidth(), hasLinesOn(true) ? m_scales[1].gutterWidth() : 0};
}

void Plot::showLines(std::size_t trace, const QList<QList<QPointF>> &lines)
{
    std::vector<QLineSeries *> &pool = m_lines[trace];
    while (std::ssize(pool) < lines.size()) {
        auto *line = new QLineSeries;
        m_chartView->addSeries(line, m_traces[trace].isOnRightAxis);
        line->setMarkerSize(2);
        pool.push_back(line);
    }
    for (qsizetype i = 0; i < std::ssize(pool); ++i) {
        pool[i]->setPen(QPen(theme::seriesColor(int(trace)), 1));
        if (i < lines.size() || pool[i]->count() > 0)
            pool[i]->replace(lines.value(i));
    }
}

QList<QList<QPointF>> Plot::drawnLines(std::size_t trace) const
{
    QList<QList<QPointF>> lines;
    for (const QLineSeries *line : m_lines[trace]) {
        if (line->count() > 0)
            lines << line->points();
    }
    return lines;
}

void Plot::paintBehindLines(QPainter &painter) const
{
    if (m_traces.empty()) {
        painter.setPen(theme::color(theme::Role::Muted));
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
        return;
    }
    m_legend.paint(painter, m_traces, m_view);
    if (m_view.to <= m_view.from)
        return;
    if (!hasOnlyLanes())
        paintBackdrop(painter, lineArea());
    if (m_markedRange) {
        const QRectF box(QPointF(axis().xOf(m_markedRange->from) - 1, 0),
                         QPointF(axis().xOf(m_markedRange->to) + 1, height()));
        painter.fillRect(box & wholeArea(), theme::tint(theme::Role::Warning, 0.13));
    }
    axis().drawGrid(painter, wholeArea(), m_view.origin);
    paintValueAxes(painter);
    double top = wholeArea().top();
    for (std::size_t i = 0; i < m_traces.size(); ++i) {
        if (m_traces[i].hasLanes())
            paintLanes(painter, top, axis(), m_traces[i], theme::seriesColor(int(i)));
        top += laneCountOf(m_traces[i]) * laneHeight();
    }
}

void Plot::paintValueAxes(QPainter &painter) const
{
    if (m_hasValues[0] || m_hasValues[1])
        scale(!m_hasValues[0]).paintGrid(painter, lineArea(), Qt::Horizontal);
    for (const bool isRight : {false, true}) {
        // Where there are two axes, each has the colour of its first line.
        const auto first = std::ranges::find_if(
            m_traces, [=](const Trace &each) { return !each.hasLanes() && each.isOnRightAxis == isRight; });
        const QColor color =
            hasLinesOn(true) ? theme::seriesColor(int(first - m_traces.begin())) : theme::color(theme::Role::Muted);
        if (m_hasValues[isRight ? 1 : 0])
            scale(isRight).paintLabels(painter, lineArea(), isRight ? Qt::RightEdge : Qt::LeftEdge, color);
    }
}

void Plot::paintOverLines(QPainter &painter) const
{
    if (m_traces.empty() || m_view.to <= m_view.from)
        return;
    const QRectF area = wholeArea();
    if (m_limit) {
        const double y = scale(false).yOf(*m_limit, lineArea());
        painter.setPen(QPen(theme::color(theme::Role::Fault), 1, Qt::DashLine));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setFont(theme::captionFont());
        painter.drawText(QPointF(area.left() + 3, y - 4), tr("limit"));
    }
    if (m_fixedRanges[0] || m_fixedRanges[1]) {
        painter.setPen(theme::color(theme::Role::Warning));
        painter.setFont(theme::captionFont());
        painter.drawText(lineArea().adjusted(0, 0, -4, -3), Qt::AlignRight | Qt::AlignBottom, tr("Fixed value range"));
    }
    if (m_view.cursor >= m_view.from && m_view.cursor < m_view.to)
        painter.fillRect(QRectF(std::floor(axis().xOf(m_view.cursor)), area.top(), 1, area.height()),
                         theme::color(theme::Role::Text));
    paintOverlay(painter, area);
}

void Plot::resizeEvent(QResizeEvent * /*event*/)
{
    m_chartView->setGeometry(rect());
    setTraces(m_traces);
    draw(m_view);
}

void Plot::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        draw(m_view);
}

} // namespace binnacle
