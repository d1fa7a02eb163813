#include "widgets/families/srv1/room_map.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace binnacle::srv1 {

RoomMap::RoomMap(QWidget *parent)
    : QWidget(parent)
{
    describe(this, tr("Simulated room"),
             tr("Drag a ball or a robot to move it. Double-click a ball to set it rolling."));
    setMouseTracking(true);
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
    painter.setPen(QPen(theme::color(Role::Line), 2));
    painter.setBrush(theme::color(Role::Surface));
    painter.drawRect(toWidget().mapRect(QRectF(m_plan->floor)));

    const double scale = toWidget().m11();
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
    painter.setFont(theme::captionFont());
    painter.setPen(theme::color(Role::Accent));
    for (const RoomPlan::Robot &robot : m_plan->robots) {
        if (robot.id != RobotId::None)
            painter.drawText(QRectF(placeOf(robot.position) - QPointF(size + 2, 0), QSizeF()),
                             Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, toString(robot.id));
    }
}

QTransform RoomMap::toWidget() const
{
    const QRectF floor = m_plan->floor;
    const QRectF area = fitInside(floor.size(), QRectF(rect()).adjusted(6, 6, -6, -6));
    const double scale = area.width() / floor.width();
    return QTransform::fromTranslate(area.left(), area.bottom())
        .scale(scale, -scale)
        .translate(-floor.left(), -floor.top());
}

std::optional<RoomMap::Thing> RoomMap::thingAt(QPointF point) const
{
    std::optional<Thing> nearest;
    double reachPx = std::max(10.0, 70 * toWidget().m11());
    const auto search = [&](const auto &things, bool areBalls) {
        for (std::size_t place = 0; place < things.size(); ++place) {
            if (const double distancePx = QLineF(point, placeOf(things[place].position)).length();
                distancePx < reachPx) {
                reachPx = distancePx;
                nearest = {areBalls, place};
            }
        }
    };
    search(m_plan->balls, true);
    search(m_plan->robots, false);
    return nearest;
}

void RoomMap::mousePressEvent(QMouseEvent *event)
{
    m_dragged = thingAt(event->position());
}

void RoomMap::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(m_dragged ? Qt::ClosedHandCursor : thingAt(event->position()) ? Qt::OpenHandCursor : Qt::ArrowCursor);
    const QPointF metres = toWidget().inverted().map(event->position()) / 1000;
    if (m_dragged && m_dragged->isBall)
        emit commanded(Command::of(u"sim"_s, u"ball"_s, metres.x(), metres.y(), m_dragged->place + 1));
    else if (m_dragged && m_dragged->place < m_plan->robots.size())
        emit commanded(Command::of(u"sim"_s, u"place"_s, metres.x(), metres.y(),
                                   m_plan->robots[m_dragged->place].headingDeg, m_dragged->place + 1));
}

void RoomMap::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    m_dragged.reset();
}

void RoomMap::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const std::optional<Thing> thing = thingAt(event->position()); thing && thing->isBall)
        emit commanded(Command::of(u"sim"_s, u"roll"_s, thing->place + 1));
}

} // namespace binnacle::srv1
