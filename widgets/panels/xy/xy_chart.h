#pragma once

#include "core/series/xy_points.h"
#include "widgets/common/value_scale.h"

#include <QWidget>

class QLineSeries;
class QScatterSeries;

namespace binnacle {

class ChartView;

/// Draws points against two value axes, with their fitted line.
class XyChart final : public QWidget {
    Q_OBJECT

public:
    XyChart();

    void showPoints(XyPoints points, const QString &xUnit, const QString &yUnit);

    [[nodiscard]] QSize minimumSizeHint() const override { return {180, 100}; }

protected:
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void layOut();
    void paintAxes(QPainter &painter) const;

    XyPoints m_points;
    ValueScale m_xScale;
    ValueScale m_yScale;
    ChartView *m_view;
    QScatterSeries *m_dots;
    QLineSeries *m_fit;
};

} // namespace binnacle
