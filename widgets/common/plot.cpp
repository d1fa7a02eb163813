#include "widgets/common/plot.h"

#include "core/base/text.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

#include <QChart>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>

#include <cmath>
#include <numeric>

namespace binnacle {

namespace {

constexpr double valueAxisWidth = 46;
/// For the half of the last time label that overhangs.
constexpr double bareEdgeWidth = 18;
constexpr double legendSwatchWidth = 15;
/// Past this many, the narrowest gaps of a trace are bridged; zooming in shows them.
constexpr qsizetype stretchLimit = 40;

/// Whether a series that came steadily up to `from` then fell silent until `to`. One that comes only when its value
/// changes has no such pace, and stays joined.
bool fellSilent(const Series &series, Timestamp from, Timestamp to)
{
    constexpr std::size_t paceSamples = 8;
    if (to - from < 3s)
        return false;
    const std::size_t count = series.countUpTo(from);
    return count > paceSamples && series[count].time == to
        && from - series[count - 1 - paceSamples].time < (to - from) / 2;
}

QList<QList<QPointF>> withWidestGaps(const QList<QList<QPointF>> &lines)
{
    const auto widthBefore = [&lines](qsizetype i) { return lines[i].first().x() - lines[i - 1].last().x(); };
    std::vector<qsizetype> starts(lines.size() - 1);
    std::iota(starts.begin(), starts.end(), 1);
    std::ranges::stable_sort(starts, std::greater(), widthBefore);
    starts.resize(stretchLimit - 1);
    QList<QList<QPointF>> joined(1);
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (std::ranges::count(starts, i) > 0)
            joined.emplaceBack();
        joined.last() << lines[i];
    }
    return joined;
}

QList<QList<QPointF>> stretchesOf(const Trace &trace, const PlotView &view, int columns)
{
    QList<QList<QPointF>> lines(1);
    const double pixelSeconds = toSeconds(view.to - view.from) / columns;
    Timestamp previous;
    for (const Sample &sample :
         trace.series ? trace.series->decimate(view.from, view.to, columns) : std::vector<Sample>()) {
        if (!lines.last().isEmpty()
            && (!std::isfinite(sample.value) || fellSilent(*trace.series, previous, sample.time)))
            lines.emplaceBack();
        if (std::isfinite(sample.value))
            lines.last() << QPointF(toSeconds(sample.time - view.origin), sample.value * trace.unit.scale);
        previous = sample.time;
    }
    lines.removeIf([](const QList<QPointF> &line) { return line.isEmpty(); });
    if (lines.size() > stretchLimit)
        lines = withWidestGaps(lines);
    for (QList<QPointF> &line : lines) {
        if (line.size() == 1)
            line << line.first() + QPointF(3 * pixelSeconds, 0);
    }
    return lines;
}

/// Returns the width of the widest label.
double setScale(QValueAxis &axis, double lowest, double highest, double step, const QString &suffix = {})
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

/// Returns the room that its labels need.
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

bool isCoordinate(const FieldUnit &unit)
{
    return unit.unit == u"°" && unit.scale < 1e-4;
}

QString readoutOf(const Trace &trace, Timestamp cursor)
{
    const std::optional<double> raw = trace.series ? trace.series->valueAt(cursor) : std::nullopt;
    if (!raw || !std::isfinite(*raw))
        return u"–"_s;
    const double value = *raw * trace.unit.scale;
    const bool isWhole = trace.unit.scale >= 1 && value == std::floor(value);
    int decimals = 2;
    if (isWhole || std::abs(value) >= 1000)
        decimals = 0;
    else if (isCoordinate(trace.unit))
        decimals = 6;
    else if (std::abs(value) >= 10 && trace.unit.scale > 0.01)
        decimals = 1;
    else if (std::abs(value) < 0.1 && value != 0)
        decimals = 4;
    return formatValue(value, decimals, trace.unit.unit);
}

} // namespace

Plot::Plot(const QString &emptyText, QWidget *parent)
    : QWidget(parent)
    , m_emptyText(emptyText)
    , m_chart(new QChart)
    , m_chartView(new QChartView(m_chart, this))
    , m_timeAxis(new QValueAxis)
    , m_valueAxes{new QValueAxis, new QValueAxis}
    , m_cursor(new QGraphicsLineItem(m_chart))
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
    if (area != m_chart->plotArea())
        m_chart->setPlotArea(area);
    const double x = axis().xOf(m_view.cursor);
    m_cursor->setLine(x, area.top(), x, area.bottom());
    m_cursor->setVisible(m_view.cursor >= m_view.from && m_view.cursor < m_view.to);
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
        const std::size_t sampleCount = series ? series->countUpTo(view.to) - series->countUpTo(view.from) : 0;
        for (QLineSeries *line : m_lines[i])
            line->setPointsVisible(double(sampleCount) * 20 < area.width());
    }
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
