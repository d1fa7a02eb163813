#include "widgets/families/roomba/map/map_canvas.h"

#include "core/base/text.h"
#include "core/families/roomba/sim/room.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QWheelEvent>

namespace binnacle::roomba {

using theme::Role;

namespace {

constexpr double finestTrailStep = 0.02;
constexpr qsizetype trailPointLimit = 6000;
constexpr std::size_t markLimit = 3000;
constexpr double closestZoom = 16;

QPointF onMap(world::Vec2 position)
{
    return {-position.y, -position.x};
}

void paintMark(QPainter &painter, MarkKind kind, QPointF at)
{
    constexpr std::array roles{Role::Warning, Role::Fault, Role::Good, Role::Text};
    const QColor color = theme::color(roles[std::size_t(kind)]);
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(color);
    switch (kind) {
    case MarkKind::Bump: painter.drawRect(QRectF(at - QPointF(2, 2), QSizeF(4, 4))); break;
    case MarkKind::Cliff: painter.drawPolygon(QPolygonF({{-4, -3}, {4, -3}, {0, 4}}).translated(at)); break;
    case MarkKind::Dirt: painter.drawEllipse(at, 1.8, 1.8); break;
    case MarkKind::LostReading:
        painter.drawLine(at - QPointF(3, 3), at + QPointF(3, 3));
        painter.drawLine(at - QPointF(3, -3), at + QPointF(3, -3));
        break;
    }
}

void paintTruth(QPainter &painter, QPointF centre, double radius)
{
    painter.setPen(QPen(theme::color(Role::Text), 1.5, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius, radius);
}

void paintRobot(QPainter &painter, const QTransform &view, const world::Pose &pose)
{
    const double radius = std::max(6.0, robotRadiusMm / 1000 * view.m11());
    painter.save();
    painter.translate(view.map(onMap(pose.position)));
    painter.rotate(-world::toDegrees(pose.headingRad));
    painter.setPen(QPen(theme::color(Role::Accent), 1.5));
    painter.setBrush(theme::tint(Role::Accent, 0.25));
    painter.drawEllipse(QPointF(), radius, radius);
    painter.setBrush(theme::color(Role::Accent));
    painter.drawPolygon(
        QPolygonF({{0, -0.75 * radius}, {0.3 * radius, -0.2 * radius}, {-0.3 * radius, -0.2 * radius}}));
    painter.restore();
}

} // namespace

MapCanvas::MapCanvas(QWidget *parent)
    : QWidget(parent)
{
    describe(this, tr("Odometry map"),
             tr("Where the wheels say that the robot has been. Slip makes it drift. With the simulator, its room is "
                "drawn too, and a dashed ring shows where the robot really is. Drag that to carry the robot. Scroll to "
                "zoom."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
}

void MapCanvas::setHistory(History history)
{
    m_history = std::move(history);
    m_readTo = Timestamp::max();
}

void MapCanvas::setZoom(double zoom)
{
    m_zoom = std::clamp(zoom, 1.0, closestZoom);
    update();
}

void MapCanvas::wheelEvent(QWheelEvent *event)
{
    setZoom(m_zoom * std::pow(1.25, event->angleDelta().y() / 120.0));
}

bool MapCanvas::isOnSimulatedRobot(QPointF point) const
{
    return m_truth
        && QLineF(point, placeOf(m_truth->pose.position)).length()
        < std::max(10.0, robotRadiusMm / 1000 * toWidget().m11());
}

void MapCanvas::mousePressEvent(QMouseEvent *event)
{
    if (isOnSimulatedRobot(event->position()))
        m_draggedTo = event->position();
}

void MapCanvas::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(m_draggedTo                                 ? Qt::ClosedHandCursor
                  : isOnSimulatedRobot(event->position()) ? Qt::OpenHandCursor
                                                          : Qt::ArrowCursor);
    if (m_draggedTo) {
        m_draggedTo = event->position();
        update();
    }
}

void MapCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    const QPointF drawn = toWidget().inverted().map(event->position());
    const world::Vec2 place = m_truthAtReset.toWorld({-drawn.y(), -drawn.x()});
    // The robot is put down facing up the screen, so that the map does not turn.
    if (std::exchange(m_draggedTo, std::nullopt) && !isOnSimulatedRobot(event->position())
        && Room::standard().isFree(place))
        emit carried({place, m_truthAtReset.headingRad});
    update();
}

void MapCanvas::setState(const RoombaState &state, Timestamp now)
{
    const bool hasChanges = readHistory(state.odometry.resetAt(), now);
    if (!hasChanges && m_pose == state.odometry.pose() && m_truth == state.truth)
        return;
    m_pose = state.odometry.pose();
    m_truth = state.truth;
    m_truthAtReset = state.truthAtReset;
    update();
}

bool MapCanvas::readHistory(Timestamp from, Timestamp to)
{
    const History &series = m_history;
    const std::size_t poses = std::min(series.xMm->countUpTo(to), series.yMm->countUpTo(to));
    const std::size_t marks =
        std::min({series.markKinds->countUpTo(to), series.markXMm->countUpTo(to), series.markYMm->countUpTo(to)});
    // Going back in time, a reset, and a series that has been refilled with its past all start the map afresh.
    const bool wasRefilled = m_posesRead > poses || m_marksRead > marks
        || (m_posesRead < poses && m_posesRead > 0 && (*series.xMm)[m_posesRead].time < m_readTo - 1s);
    const bool startsAfresh = from != m_readFrom || to < m_readTo || wasRefilled;
    if (startsAfresh) {
        m_trail = {QPointF()};
        m_trailStep = finestTrailStep;
        m_marks.clear();
        m_posesRead = std::min(poses, series.xMm->countUpTo(from));
        m_marksRead = std::min(marks, series.markKinds->countUpTo(from));
    }
    m_readFrom = from;
    m_readTo = to;
    const bool hasChanges = startsAfresh || m_marksRead < marks || m_posesRead + 1 < poses;
    for (; m_posesRead < poses; ++m_posesRead) {
        const QPointF point = onMap({(*series.xMm)[m_posesRead].value / 1000, (*series.yMm)[m_posesRead].value / 1000});
        if ((point - m_trail.last()).manhattanLength() >= m_trailStep)
            m_trail << point;
        if (m_trail.size() == trailPointLimit) {
            for (qsizetype i = 0; i < trailPointLimit / 2; ++i)
                m_trail[i] = m_trail[2 * i];
            m_trail.resize(trailPointLimit / 2);
            m_trailStep *= 2;
        }
    }
    for (; m_marksRead < marks; ++m_marksRead) {
        m_marks.push_back({MarkKind((*series.markKinds)[m_marksRead].value),
                           {(*series.markXMm)[m_marksRead].value / 1000, (*series.markYMm)[m_marksRead].value / 1000}});
    }
    if (m_marks.size() > markLimit)
        m_marks.erase(m_marks.begin(), m_marks.end() - markLimit);
    return hasChanges;
}

QPolygonF MapCanvas::wholeTrail() const
{
    QPolygonF trail = m_trail;
    trail << onMap(m_pose.position);
    return trail;
}

QPointF MapCanvas::inRoom(world::Vec2 point) const
{
    return onMap(world::Pose{{}, -m_truthAtReset.headingRad}.toWorld(point - m_truthAtReset.position));
}

QTransform MapCanvas::toWidget() const
{
    QRectF area = wholeTrail().boundingRect().adjusted(-0.3, -0.3, 0.3, 0.3);
    if (m_truth) {
        QPolygonF corners;
        for (const world::Segment &wall : Room::standard().walls)
            corners << inRoom(wall.from);
        area |= corners.boundingRect();
    } else {
        area |= QRectF(-1.2, -1.2, 2.4, 2.4);
    }
    const QRectF box = QRectF(rect()).adjusted(6, 6, -6, -legendHeight() - 2);
    const double pixelsPerMetre = m_zoom * fitInside(area.size(), box).width() / area.width();
    const QPointF centre = onMap(m_pose.position) + (area.center() - onMap(m_pose.position)) / (m_zoom * m_zoom);
    return QTransform::fromTranslate(box.center().x(), box.center().y())
        .scale(pixelsPerMetre, pixelsPerMetre)
        .translate(-centre.x(), -centre.y());
}

void MapCanvas::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(Role::Canvas));
    painter.setFont(theme::captionFont());
    const QTransform view = toWidget();
    paintGrid(painter, view);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_truth)
        paintRoom(painter, view);
    painter.setPen(theme::color(Role::Muted));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(view.map(QPointF()), 3, 3);
    painter.setPen(theme::color(Role::Accent));
    painter.drawPolyline(view.map(wholeTrail()));
    paintRobot(painter, view, m_pose);
    for (const Mark &mark : m_marks)
        paintMark(painter, mark.kind, view.map(onMap(mark.place)));
    paintLegend(painter);
}

void MapCanvas::paintGrid(QPainter &painter, const QTransform &view) const
{
    const double gridMetres = roundStep(36 / view.m11());
    const double gridPixels = gridMetres * view.m11();
    const QPointF origin = view.map(QPointF());
    painter.setPen(theme::tint(Role::Line, 0.45));
    for (int line = 0; (line - 1) * gridPixels < std::max(width(), height()); ++line) {
        const int x = int(std::fmod(origin.x(), gridPixels) + line * gridPixels);
        const int y = int(std::fmod(origin.y(), gridPixels) + line * gridPixels);
        painter.drawLine(x, 0, x, height());
        painter.drawLine(0, y, width(), y);
    }
    const double right = 8 + gridPixels;
    painter.setPen(theme::color(Role::Text));
    painter.drawPolyline(QPolygonF({{8, 6}, {8, 10}, {right, 10}, {right, 6}}));
    painter.drawText(QRectF(8, 12, 200, 30),
                     gridMetres < 1 ? formatValue(gridMetres * 100, 0, u"cm"_s) : formatValue(gridMetres, 0, u"m"_s));
}

void MapCanvas::paintRoom(QPainter &painter, const QTransform &view) const
{
    const Room &room = Room::standard();
    const auto at = [&](world::Vec2 point) { return view.map(inRoom(point)); };
    const auto drawCircle = [&](const world::Circle &circle) {
        painter.drawEllipse(at(circle.centre), circle.radius * view.m11(), circle.radius * view.m11());
    };
    QPolygonF outline;
    for (const world::Segment &wall : room.walls)
        outline << at(wall.from);
    painter.setPen(QPen(theme::tint(Role::Muted, 0.8), 2));
    painter.setBrush(theme::tint(Role::Muted, 0.07));
    painter.drawPolygon(outline);
    painter.setBrush(theme::tint(Role::Muted, 0.3));
    std::ranges::for_each(room.furniture, drawCircle);
    painter.drawPolygon(QPolygonF({at(room.dock.toWorld({0.2, 0.13})), at(room.dock.toWorld({0.08, 0.09})),
                                   at(room.dock.toWorld({0.08, -0.09})), at(room.dock.toWorld({0.2, -0.13}))}));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QBrush(theme::tint(Role::Muted, 0.6), Qt::Dense6Pattern));
    std::ranges::for_each(room.dirt, drawCircle);
    for (int stair = 0; stair < 4; ++stair) {
        const world::Vec2 down{0, -0.175 * stair};
        painter.setPen(QPen(theme::tint(stair == 0 ? Role::Fault : Role::Muted, 0.7 - 0.12 * stair), 1.5));
        painter.drawLine(at(room.stairEdge.from + down), at(room.stairEdge.to + down));
    }
    painter.setPen(QPen(theme::tint(Role::Accent, 0.7), 1.5, Qt::DotLine));
    painter.drawLine(at(room.virtualWall.from), at(room.virtualWall.to));
    paintTruth(painter, m_draggedTo.value_or(at(m_truth->pose.position)), robotRadiusMm / 1000 * view.m11() + 2);
}

void MapCanvas::paintLegend(QPainter &painter) const
{
    const double lineHeight = painter.fontMetrics().height();
    painter.fillRect(QRectF(0, height() - legendHeight(), width(), legendHeight()), theme::tint(Role::Canvas, 0.85));
    QPointF sign(12, height() - lineHeight / 2 - 3);
    const auto nameSign = [&](const QString &name) {
        painter.setPen(theme::color(Role::Muted));
        painter.drawText(QRectF(sign + QPointF(9, -lineHeight / 2), QSizeF(width(), lineHeight)), name);
        sign.rx() += painter.fontMetrics().horizontalAdvance(name) + 24;
    };
    for (int kind = 0; const QString &name : {tr("Bump"), tr("Cliff"), tr("Dirt"), tr("Lost reading")}) {
        paintMark(painter, MarkKind(kind++), sign);
        nameSign(name);
    }
    if (!m_truth)
        return;
    sign = {12, sign.y() - lineHeight};
    paintRobot(painter, QTransform::fromTranslate(sign.x(), sign.y()), {});
    nameSign(tr("Estimate from the wheels"));
    paintTruth(painter, sign, 6);
    nameSign(tr("True place"));
}

} // namespace binnacle::roomba
