#include "widgets/common/plot.h"

#include "core/base/text.h"
#include "widgets/common/axis_scale.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

#include <QChart>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>

#include <cmath>

namespace binnacle {

namespace {

/// This leaves room for the half of the last time label that overhangs.
constexpr double bareEdgeWidth = 18;
constexpr double legendSwatchWidth = 15;

} // namespace

Plot::Plot(const QString &emptyText, QWidget *parent)
    : QWidget(parent)
    , m_emptyText(emptyText)
    , m_chart(new QChart)
    , m_chartView(new QChartView(m_chart, this))
    , m_timeAxis(new QValueAxis)
    , m_valueAxes{new QValueAxis, new QValueAxis}
    , m_cursor(new QGraphicsLineItem(m_chart))
    , m_limitLine(new QGraphicsLineItem(m_chart))
    , m_limitLabel(new QGraphicsSimpleTextItem(tr("limit"), m_limitLine))
    , m_markedBox(new QGraphicsRectItem(m_chart))
{
    m_chart->legend()->hide();
    m_chart->setBackgroundRoundness(0);
    m_chart->setMargins({});
    m_chart->setLocalizeNumbers(true);
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->addAxis(m_timeAxis, Qt::AlignBottom);
    m_chart->addAxis(m_valueAxes[0], Qt::AlignLeft);
    m_chart->addAxis(m_valueAxes[1], Qt::AlignRight);
    for (QValueAxis *each : {m_timeAxis, m_valueAxes[0], m_valueAxes[1]}) {
        each->setTickInterval(1);
        each->setTickType(QValueAxis::TicksDynamic);
        each->setTruncateLabels(false);
        each->setLineVisible(false);
    }
    m_valueAxes[1]->setGridLineVisible(false);
    m_cursor->setZValue(100);
    m_limitLine->setZValue(99);
    m_markedBox->setPen(Qt::NoPen);
    m_chartView->setFrameShape(QFrame::NoFrame);
    m_chartView->setRenderHint(QPainter::Antialiasing);
    // The owner handles the mouse and drops on this widget.
    m_chartView->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_chartView->setAcceptDrops(false);
    m_chartView->setFocusPolicy(Qt::NoFocus);
    applyTheme();
}

void Plot::applyTheme()
{
    using theme::Role;
    m_chart->setBackgroundBrush(theme::color(Role::Canvas));
    m_chartView->setBackgroundBrush(theme::color(Role::Canvas));
    for (QValueAxis *each : {m_timeAxis, m_valueAxes[0], m_valueAxes[1]}) {
        each->setLabelsFont(theme::captionFont());
        each->setLabelsColor(theme::color(Role::Muted));
        each->setGridLineColor(theme::color(Role::Raised));
    }
    m_cursor->setPen(QPen(theme::color(Role::Text), 1));
    m_limitLine->setPen(QPen(theme::color(Role::Fault), 1, Qt::DashLine));
    m_limitLabel->setBrush(theme::color(Role::Fault));
    m_limitLabel->setFont(theme::captionFont());
    m_markedBox->setBrush(theme::tint(Role::Warning, 0.13));
    for (std::size_t trace = 0; trace < m_lines.size(); ++trace) {
        for (QLineSeries *line : m_lines[trace])
            line->setPen(QPen(theme::seriesColor(int(trace)), 1));
    }
}

void Plot::setTraces(std::vector<Trace> traces)
{
    m_chart->removeAllSeries();
    m_traces = std::move(traces);
    m_lines.assign(m_traces.size(), {});
    layOut();
    draw(m_view);
}

void Plot::layOut()
{
    const QFontMetricsF metrics(theme::captionFont());
    const double rowHeight = std::ceil(metrics.height()) + 2;
    m_legendBoxes.clear();
    QPointF next(8, 3);
    for (const Trace &trace : m_traces) {
        const QString widest = trace.label + (isCoordinate(trace.unit) ? u" -000.000000 "_s : u" -000.00 "_s)
            + trace.unit.unit + (trace.isOnRightAxis ? u" ›"_s : QString());
        const double boxWidth = std::min(legendSwatchWidth + steadyTextWidth(metrics, widest), width() - 12.0);
        if (next.x() > 8 && next.x() + boxWidth > width())
            next = {8, next.y() + rowHeight};
        m_legendBoxes.emplace_back(next, QSizeF(boxWidth, rowHeight));
        next.rx() += boxWidth + 2;
    }
    const int top = int(next.y() + rowHeight);
    m_valueAxes[1]->setVisible(std::ranges::any_of(m_traces, &Trace::isOnRightAxis));
    m_chartView->setVisible(!m_traces.empty());
    m_chartView->setGeometry(0, top, width(), std::max(height() - top, 40));
    placeAxes();
    updateGeometry();
}

QSize Plot::minimumSizeHint() const
{
    return {180, 72 + (m_legendBoxes.empty() ? 18 : int(m_legendBoxes.back().bottom()))};
}

void Plot::setLeastGutters(PlotGutters gutters)
{
    m_leastGutters = gutters;
    placeAxes();
}

void Plot::placeAxes()
{
    const PlotGutters gutters = m_neededGutters.atLeast(m_leastGutters).atLeast({valueAxisWidth, bareEdgeWidth});
    const double timeAxisHeight = std::ceil(QFontMetricsF(theme::captionFont()).height()) + 10;
    const QRectF area = QRectF(m_chartView->rect()).adjusted(gutters.left, 9, -gutters.right, -timeAxisHeight);
    if (area != m_chart->plotArea()) {
        m_chart->setPlotArea(area);
        // Qt Charts moves only the lines to a new area. The axes and the grid follow at the next layout.
        m_chart->layout()->invalidate();
    }
    const double x = axis().xOf(m_view.cursor);
    m_cursor->setLine(x, area.top(), x, area.bottom());
    m_cursor->setVisible(m_view.cursor >= m_view.from && m_view.cursor < m_view.to);
    placeMarks(area);
}

void Plot::placeMarks(const QRectF &area)
{
    const QValueAxis &values = *m_valueAxes[0];
    m_limitLine->setVisible(m_limit.has_value());
    if (m_limit) {
        const double y = area.bottom() - area.height() * (*m_limit - values.min()) / (values.max() - values.min());
        m_limitLine->setLine(area.left(), y, area.right(), y);
        m_limitLabel->setPos(area.left() + 3, y - m_limitLabel->boundingRect().height());
    }
    m_markedBox->setVisible(m_markedRange.has_value());
    if (m_markedRange) {
        const QRectF box(QPointF(axis().xOf(m_markedRange->from) - 1, area.top()),
                         QPointF(axis().xOf(m_markedRange->to) + 1, area.bottom()));
        m_markedBox->setRect(box & area);
    }
}

TimeAxis Plot::axis() const
{
    return {m_view.from, m_view.to, m_chart->plotArea().left(), m_chart->plotArea().width()};
}

void Plot::draw(const PlotView &view)
{
    m_view = view;
    update();
    if (m_traces.empty() || view.to <= view.from)
        return;
    const QRectF area = m_chart->plotArea();
    std::array<Series::Extent, 2> extents;
    for (std::size_t i = 0; i < m_traces.size(); ++i) {
        const QList<QList<QPointF>> lines = stretchesOf(m_traces[i], view, std::max(int(area.width()), 1));
        for (const QList<QPointF> &line : lines) {
            for (const QPointF &point : line)
                extents[m_traces[i].isOnRightAxis ? 1 : 0].include({point.y(), point.y()});
        }
        showLines(i, lines);
        const Series *series = m_traces[i].series.get();
        const PlotView own = view.shifted(-m_traces[i].timeOffset);
        const std::size_t sampleCount = series ? series->countUpTo(own.to) - series->countUpTo(own.from) : 0;
        for (QLineSeries *line : m_lines[i])
            line->setPointsVisible(double(sampleCount) * 20 < area.width());
    }
    if (m_limit)
        extents[0].include({*m_limit, *m_limit});
    m_neededGutters.left = fitValueAxis(*m_valueAxes[0], extents[0], area.height());
    m_neededGutters.right = m_valueAxes[1]->isVisible() ? fitValueAxis(*m_valueAxes[1], extents[1], area.height()) : 0;
    const double step = toSeconds(roundTimeStep((view.to - view.from) * 70 / std::max(int(area.width()), 70)));
    setScale(*m_timeAxis, toSeconds(view.from - view.origin), toSeconds(view.to - view.origin), step, u" s"_s);

    placeAxes();
}

void Plot::showLines(std::size_t trace, const QList<QList<QPointF>> &lines)
{
    std::vector<QLineSeries *> &pool = m_lines[trace];
    while (std::ssize(pool) < lines.size()) {
        auto *line = new QLineSeries;
        m_chart->addSeries(line);
        line->attachAxis(m_timeAxis);
        line->attachAxis(m_valueAxes[m_traces[trace].isOnRightAxis ? 1 : 0]);
        line->setPen(QPen(theme::seriesColor(int(trace)), 1));
        line->setMarkerSize(2);
        pool.push_back(line);
    }
    for (qsizetype i = 0; i < std::ssize(pool); ++i) {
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

std::optional<std::size_t> Plot::traceAt(QPoint position) const
{
    const auto box =
        std::ranges::find_if(m_legendBoxes, [position](const QRectF &each) { return each.contains(position); });
    return box == m_legendBoxes.end() ? std::nullopt : std::optional<std::size_t>(box - m_legendBoxes.begin());
}

void Plot::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(theme::Role::Canvas));
    painter.setPen(theme::color(theme::Role::Muted));
    if (m_traces.empty())
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    painter.setFont(theme::captionFont());
    for (std::size_t i = 0; i < m_traces.size(); ++i) {
        const Trace &trace = m_traces[i];
        const QRectF box = m_legendBoxes[i];
        painter.fillRect(QRectF(box.left(), box.center().y() - 1, 10, 3), theme::seriesColor(int(i)));
        const QString readout = readoutOf(trace, m_view.cursor) + (trace.isOnRightAxis ? u" ›"_s : QString());
        const QFontMetricsF metrics(painter.font());
        const QRectF textBox = box.adjusted(legendSwatchWidth, 0, 0, 0);
        const QString label =
            metrics.elidedText(trace.label, Qt::ElideLeft, textBox.width() - steadyTextWidth(metrics, readout) - 4);
        painter.setPen(theme::color(theme::Role::Muted));
        painter.drawText(textBox, Qt::AlignVCenter, label);
        painter.setPen(theme::color(theme::Role::Text));
        drawSteadyText(painter, textBox.adjusted(metrics.horizontalAdvance(label) + 4, 0, 0, 0), Qt::AlignLeft,
                       readout);
    }
}

void Plot::resizeEvent(QResizeEvent * /*event*/)
{
    layOut();
    draw(m_view);
}

void Plot::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        applyTheme();
}

} // namespace binnacle
