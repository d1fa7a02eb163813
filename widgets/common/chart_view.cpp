#include "widgets/common/chart_view.h"

#include "widgets/common/theme.h"

#include <QGraphicsLayout>
#include <QValueAxis>
#include <QXYSeries>

namespace binnacle {

ChartView::ChartView(Painter paintBehind, Painter paintInFront, QWidget *parent)
    : QChartView(parent)
    , m_paintBehind(std::move(paintBehind))
    , m_paintInFront(std::move(paintInFront))
    , m_xAxis(new QValueAxis)
    , m_yAxes{new QValueAxis, new QValueAxis}
{
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->addAxis(m_xAxis, Qt::AlignBottom);
    chart()->addAxis(m_yAxes[0], Qt::AlignLeft);
    chart()->addAxis(m_yAxes[1], Qt::AlignRight);
    for (QValueAxis *each : {m_xAxis, m_yAxes[0], m_yAxes[1]})
        each->hide();
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    viewport()->setAutoFillBackground(false);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAcceptDrops(false);
    setFocusPolicy(Qt::NoFocus);
}

void ChartView::setPlotArea(const QRectF &area)
{
    if (std::exchange(m_area, area) != area)
        chart()->setPlotArea(area);
    viewport()->update();
}

void ChartView::setXRange(double lowest, double highest)
{
    m_xAxis->setRange(lowest, highest);
}

void ChartView::setYRange(double lowest, double highest, bool isRightAxis)
{
    m_yAxes[isRightAxis ? 1 : 0]->setRange(lowest, highest);
}

void ChartView::addSeries(QXYSeries *series, bool isOnRightAxis)
{
    chart()->addSeries(series);
    series->attachAxis(m_xAxis);
    series->attachAxis(m_yAxes[isOnRightAxis ? 1 : 0]);
}

void ChartView::drawBackground(QPainter *painter, const QRectF &exposed)
{
    painter->fillRect(exposed, theme::color(theme::Role::Canvas));
    painter->save();
    m_paintBehind(*painter);
    painter->restore();
}

void ChartView::drawForeground(QPainter *painter, const QRectF & /*exposed*/)
{
    m_paintInFront(*painter);
}

} // namespace binnacle
