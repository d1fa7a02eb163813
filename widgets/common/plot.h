#pragma once

#include "core/log/index/log_overview.h"
#include "widgets/common/plot_legend.h"
#include "widgets/common/time_axis.h"
#include "widgets/common/value_scale.h"

#include <QWidget>

class QLineSeries;

namespace binnacle {

class ChartView;

/// Holds the room for the value axes' labels, in pixels.
struct PlotGutters {
    [[nodiscard]] PlotGutters atLeast(PlotGutters other) const
    {
        return {std::max(left, other.left), std::max(right, other.right)};
    }

    double left = 0;
    double right = 0;
};

/// Draws lines over time on a Qt chart, decimated to the pixels, with a legend that reads out their values.
class Plot : public QWidget {
    Q_OBJECT

public:
    /// These are for the left and the right axis. An axis without a range fits what is in view.
    using FixedRanges = std::array<std::optional<Series::Extent>, 2>;

    explicit Plot(const QString &emptyText = {}, QWidget *parent = nullptr);

    /// The traces are drawn at the next `draw()`.
    void setTraces(std::vector<Trace> traces);
    [[nodiscard]] const std::vector<Trace> &traces() const { return m_traces; }
    /// Draws a dashed line at this value of the left axis, which then always includes it.
    void setLimit(std::optional<double> limit) { m_limit = limit; }
    /// Shades a stretch of time.
    void setMarkedRange(std::optional<TimeRange> range) { m_markedRange = range; }
    [[nodiscard]] const FixedRanges &fixedRanges() const { return m_fixedRanges; }
    void setFixedRanges(const FixedRanges &ranges);
    /// Reads the series afresh.
    void draw(const PlotView &view);

    /// Returns what its labels took when it was last drawn.
    [[nodiscard]] PlotGutters neededGutters() const { return m_neededGutters; }
    /// Plots above one another get the same, so that their time axes and cursors line up.
    void setLeastGutters(PlotGutters gutters);

    [[nodiscard]] TimeAxis axis() const;
    /// Returns where the lines are drawn.
    [[nodiscard]] QRectF lineArea() const;
    [[nodiscard]] const ValueScale &scale(bool isRightAxis) const { return m_scales[isRightAxis ? 1 : 0]; }
    [[nodiscard]] bool hasLinesOn(bool isRightAxis) const;
    /// Returns the place of the trace whose legend entry is at this point.
    [[nodiscard]] std::optional<std::size_t> traceAt(QPoint position) const { return m_legend.traceAt(position); }
    /// Returns the unbroken stretches of a trace as drawn: seconds from the origin, and scaled values.
    [[nodiscard]] QList<QList<QPointF>> drawnLines(std::size_t trace) const;

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    /// A subclass can paint under the lines, and over both the lanes and the lines.
    virtual void paintBackdrop(QPainter & /*painter*/, const QRectF & /*area*/) const {}
    virtual void paintOverlay(QPainter & /*painter*/, const QRectF & /*area*/) const {}
    [[nodiscard]] const PlotView &view() const { return m_view; }
    /// Keeps this much of the legend's rows free, at the right.
    void setCornerWidth(double pixels) { m_cornerWidth = pixels; }

    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    [[nodiscard]] bool hasOnlyLanes() const;
    [[nodiscard]] double lanesHeight() const;
    [[nodiscard]] QRectF wholeArea() const;
    [[nodiscard]] QString unitOn(bool isRightAxis) const;
    void fitScales(const std::array<Series::Extent, 2> &extents, double tickCount);
    void placeArea();
    void showLines(std::size_t trace, const QList<QList<QPointF>> &lines);
    void paintBehindLines(QPainter &painter) const;
    void paintValueAxes(QPainter &painter) const;
    void paintOverLines(QPainter &painter) const;

    QString m_emptyText;
    std::vector<Trace> m_traces;
    /// Each trace has one series for each unbroken stretch, because Qt Charts cannot leave a gap within one.
    std::vector<std::vector<QLineSeries *>> m_lines;
    PlotLegend m_legend;
    double m_cornerWidth = 4;
    PlotView m_view;
    std::array<ValueScale, 2> m_scales;
    /// An axis with nothing in view has no labels, which would be made up.
    std::array<bool, 2> m_hasValues{};
    FixedRanges m_fixedRanges;
    PlotGutters m_neededGutters;
    PlotGutters m_leastGutters;
    ChartView *m_chartView;
    std::optional<double> m_limit;
    std::optional<TimeRange> m_markedRange;
};

} // namespace binnacle
