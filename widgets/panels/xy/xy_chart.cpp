#include "widgets/panels/xy/xy_chart.h"

#include "widgets/common/chart_view.h"
#include "widgets/common/theme.h"

#include <QLineSeries>
#include <QScatterSeries>

namespace binnacle {

XyChart::XyChart()
    : m_view(new ChartView([this](QPainter &painter) { paintAxes(painter); }, [](QPainter &) {}, this))
    , m_dots(new QScatterSeries)
    , m_fit(new QLineSeries)
{
    m_view->addSeries(m_dots);
    m_view->addSeries(m_fit);
    m_dots->setMarkerSize(4);
    m_dots->setPen(QPen(Qt::transparent, 0));
}

void XyChart::showPoints(XyPoints points, const QString &xUnit, const QString &yUnit)
{
    m_points = std::move(points);
    m_xScale.unit = xUnit;
    m_yScale.unit = yUnit;
    layOut();
    QList<QPointF> dots;
    for (const auto &[x, y] : m_points.drawn)
        dots.emplaceBack(x, y);
    m_dots->replace(dots);
    QList<QPointF> line;
    for (const double x : {m_points.xExtent.lowest, m_points.xExtent.highest}) {
        if (m_points.fit)
            line.emplaceBack(x, m_points.fit->intercept + m_points.fit->slope * x);
    }
    m_fit->replace(line);
}

void XyChart::layOut()
{
    m_view->setGeometry(rect());
    m_dots->setBrush(theme::seriesColor(0));
    m_fit->setPen(QPen(theme::seriesColor(1), 2));
    m_xScale = ValueScale::around(m_points.xExtent, width() / 110.0, m_xScale.unit);
    m_yScale = ValueScale::around(m_points.yExtent, height() / 40.0, m_yScale.unit);
    m_view->setPlotArea(QRectF(rect()).adjusted(m_yScale.gutterWidth(), 10, -m_xScale.gutterWidth() / 2, -24));
    m_view->setXRange(m_xScale.lowest, m_xScale.highest);
    m_view->setYRange(m_yScale.lowest, m_yScale.highest);
}

void XyChart::paintAxes(QPainter &painter) const
{
    if (m_points.count == 0)
        return;
    m_xScale.paintGrid(painter, m_view->plotArea(), Qt::Vertical);
    m_yScale.paintGrid(painter, m_view->plotArea(), Qt::Horizontal);
    m_xScale.paintLabels(painter, m_view->plotArea(), Qt::BottomEdge, theme::color(theme::Role::Muted));
    m_yScale.paintLabels(painter, m_view->plotArea(), Qt::LeftEdge, theme::color(theme::Role::Muted));
}

void XyChart::resizeEvent(QResizeEvent * /*event*/)
{
    layOut();
}

void XyChart::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        layOut();
}

} // namespace binnacle
