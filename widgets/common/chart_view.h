#pragma once

#include <QChartView>

class QValueAxis;
class QXYSeries;

namespace binnacle {

/// Shows a Qt chart that draws only its series. The owner paints the grid and the labels, because Qt Charts lays its
/// own out later than the lines, so that the two can disagree. The owner also handles the mouse.
class ChartView final : public QChartView {
public:
    using Painter = std::function<void(QPainter &)>;

    /// Both painters work in this widget's coordinates.
    ChartView(Painter paintBehind, Painter paintInFront, QWidget *parent);

    [[nodiscard]] QRectF plotArea() const { return m_area; }
    void setPlotArea(const QRectF &area);
    void setXRange(double lowest, double highest);
    void setYRange(double lowest, double highest, bool isRightAxis = false);
    /// The chart takes the series over.
    void addSeries(QXYSeries *series, bool isOnRightAxis = false);

protected:
    void drawBackground(QPainter *painter, const QRectF &exposed) override;
    void drawForeground(QPainter *painter, const QRectF &exposed) override;

private:
    Painter m_paintBehind;
    Painter m_paintInFront;
    QRectF m_area;
    QValueAxis *m_xAxis;
    std::array<QValueAxis *, 2> m_yAxes;
};

} // namespace binnacle
