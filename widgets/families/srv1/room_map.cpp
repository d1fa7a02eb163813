#include "widgets/families/srv1/room_map.h"

#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace binnacle::srv1 {

RoomMap::RoomMap(QWidget *parent)
    : QWidget(parent)
{
    describe(this, tr("Simulated room"), tr("Where the simulated robots and balls are"));
    hide();
}

void RoomMap::showPlan(const Shared<RoomPlan> &plan)
{
    if (std::exchange(m_plan, plan).isSameAs(plan))
        return;
    setVisible(bool(plan));
    update();
}

void RoomMap::paintEvent(QPaintEvent * /*event*/)
{
    using theme::Role;
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(Role::Canvas));
    if (!m_plan)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF floor = m_plan->floor;
    const QRectF area = fitInside(floor.size(), QRectF(rect()).adjusted(6, 6, -6, -6));
    painter.setPen(QPen(theme::color(Role::Line), 2));
    painter.setBrush(theme::color(Role::Surface));
    painter.drawRect(area);

    const double scale = area.width() / floor.width();
    const auto placeOf = [&](QPoint position) {
        return area.bottomLeft() + QPointF(position.x() - floor.left(), floor.top() - position.y()) * scale;
    };
    painter.setPen(Qt::NoPen);
    for (const RoomPlan::Ball &ball : m_plan->balls) {
        const double radius = std::max(ball.radius * scale, 2.5);
        painter.setBrush(QColor(ball.color));
        painter.drawEllipse(placeOf(ball.position), radius, radius);
    }
    painter.setBrush(theme::color(Role::Text));
    const double size = std::max(70 * scale, 5.0);
    for (const RoomPlan::Robot &robot : m_plan->robots) {
        const QPointF place = placeOf(robot.position);
        const QTransform turned =
            QTransform::fromTranslate(place.x(), place.y()).rotate(-robot.headingDeg).scale(size, size);
        painter.drawPolygon(turned.map(QPolygonF({{1.1, 0}, {-0.8, 0.75}, {-0.4, 0}, {-0.8, -0.75}})));
    }
}

} // namespace binnacle::srv1
