#pragma once

#include "core/log/index/log_overview.h"
#include "widgets/common/time_axis.h"
#include "widgets/common/trace.h"

#include <QWidget>

class QChart;
class QChartView;
class QGraphicsLineItem;
class QGraphicsRectItem;
class QGraphicsSimpleTextItem;
class QLineSeries;
class QValueAxis;

namespace binnacle {

/// Holds the room for the value axes' labels, in pixels.
struct PlotGutters {
    [[nodiscard]] PlotGutters atLeast(PlotGutters other) const
    {
        return {std::max(left, other.left), std::max(right, other.right)};
    }

    double left = 0;
    double right = 0;
};

/// Lines over time on a Qt chart, decimated to the pixels, with a legend that reads out the values at the cursor.
class Plot final : public QWidget {
    Q_OBJECT

public:
    explicit Plot(const QString &emptyText = {}, QWidget *parent = nullptr);

    void setTraces(std::vector<Trace> traces);
    [[nodiscard]] const std::vector<Trace> &traces() const { return m_traces; }
    /// Draws a dashed line at this value of the left axis, which then always includes it.
    void setLimit(std::optional<double> limit) { m_limit = limit; }
    /// Shades a stretch of time.
    void setMarkedRange(std::optional<TimeRange> range) { m_markedRange = range; }
    /// Reads the series afresh.
    void draw(const PlotView &view);

    /// Returns what its labels took when it was last drawn.
    [[nodiscard]] PlotGutters neededGutters() const { return m_neededGutters; }
    /// Plots above one another get the same, so that their time axes and cursors line up.
    void setLeastGutters(PlotGutters gutters);

    [[nodiscard]] TimeAxis axis() const;
    /// Returns the place of the trace whose legend entry is at this point.
    [[nodiscard]] std::optional<std::size_t> traceAt(QPoint position) const;
    /// Returns the unbroken stretches of a trace as drawn: seconds from the origin, and scaled values.
    [[nodiscard]] QList<QList<QPointF>> drawnLines(std::size_t trace) const;

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void applyTheme();
    void layOut();
    void placeAxes();
    void placeMarks(const QRectF &area);
    void showLines(std::size_t trace, const QList<QList<QPointF>> &lines);

    QString m_emptyText;
    std::vector<Trace> m_traces;
    /// Each trace has one series for each unbroken stretch, because Qt Charts cannot leave a gap within one.
    std::vector<std::vector<QLineSeries *>> m_lines;
    std::vector<QRectF> m_legendBoxes;
    PlotView m_view;
    PlotGutters m_neededGutters;
    PlotGutters m_leastGutters;
    QChart *m_chart;
    QChartView *m_chartView;
    QValueAxis *m_timeAxis;
    std::array<QValueAxis *, 2> m_valueAxes;
    QGraphicsLineItem *m_cursor;
    std::optional<double> m_limit;
    std::optional<TimeRange> m_markedRange;
    QGraphicsLineItem *m_limitLine;
    QGraphicsSimpleTextItem *m_limitLabel;
    QGraphicsRectItem *m_markedBox;
};

} // namespace binnacle
