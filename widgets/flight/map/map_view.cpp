#include "widgets/flight/map/map_view.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/flight/map/map_captions.h"
#include "widgets/flight/map/map_painter.h"
#include "widgets/flight/map/tile_layer.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace binnacle {

namespace {

constexpr double clickReachPixels = 10;

/// Returns how far along the line its nearest point to `point` is, from 0 to 1.
double nearestShareOf(const QLineF &line, QPointF point)
{
    const QPointF along = line.p2() - line.p1();
    const double squared = QPointF::dotProduct(along, along);
    return squared > 0 ? std::clamp(QPointF::dotProduct(point - line.p1(), along) / squared, 0.0, 1.0) : 0;
}

} // namespace

MapView::MapView()
{
    setAccessibleName(tr("Map"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

MapView::~MapView() = default;

void MapView::setScene(MapScene scene, bool hasChanged)
{
    const std::optional<Projection> projection = scene.isEmpty() ? std::nullopt : scene.chosen->track().projection();
    const bool isOtherGround = std::exchange(m_projection, projection) != projection || scene.chosen != m_scene.chosen;
    hasChanged = hasChanged || scene != m_scene;
    m_scene = std::move(scene);
    if (m_scene.isEmpty()) {
        setAccessibleDescription(m_scene.emptyReason);
        redraw();
        return;
    }
    if (const Mission &mission = m_scene.chosen->plan().missionAt(m_scene.chosen->now()); mission != m_mission) {
        m_mission = mission;
        hasChanged = true;
    }
    if (isOtherGround)
        zoomToFit();
    if (hasChanged) {
        setAccessibleDescription(legendText(m_scene));
        keepFitted();
        redraw();
    }
    update();
}

void MapView::setMarkers(std::vector<MapMarker> markers)
{
    if (markers == m_markers)
        return;
    m_markers = std::move(markers);
    update();
}

void MapView::setTiles(std::unique_ptr<TileLayer> tiles)
{
    m_tiles = std::move(tiles);
    if (m_tiles)
        connect(m_tiles.get(), &TileLayer::changed, this, &MapView::redraw);
    redraw();
}

void MapView::redraw()
{
    m_backdrop = {};
    update();
}

QRectF MapView::room() const
{
    return m_viewport.rect().adjusted(16, legendHeight(m_scene, width()) + 10, -16, -footerHeight() - 6);
}

void MapView::zoomToFit()
{
    m_isFitted = true;
    m_viewport.size = size();
    if (!m_scene.isEmpty())
        m_viewport.fit(m_scene.bounds(), room());
    redraw();
}

// A live track is given some room to grow, so that the map does not move all the time.
void MapView::keepFitted()
{
    if (!m_isFitted)
        return;
    if (!m_scene.isLive()) {
        zoomToFit();
        return;
    }
    const LocalBox bounds = m_scene.bounds();
    const QRectF allowed = room().adjusted(-1, -1, 1, 1);
    if (allowed.contains(m_viewport.toPixel({bounds.north.lowest, bounds.east.lowest}))
        && allowed.contains(m_viewport.toPixel({bounds.north.highest, bounds.east.highest})))
        return;
    m_viewport.fit(bounds, room());
    m_viewport.zoomAbout(room().center(), 0.75);
}

void MapView::leaveFit()
{
    m_isFitted = false;
    redraw();
}

void MapView::zoom(double factor)
{
    if (m_scene.isEmpty())
        return;
    const TrackPoint *vehicle = m_scene.chosen->track().pointAt(m_scene.chosen->now());
    const QPointF anchor = vehicle ? m_viewport.toPixel(vehicle->position) : QPointF(-1, -1);
    m_viewport.zoomAbout(m_viewport.rect().contains(anchor) ? anchor : m_viewport.rect().center(), factor);
    leaveFit();
}

void MapView::paintBackdrop()
{
    m_backdrop = QPixmap(size() * devicePixelRatioF());
    m_backdrop.setDevicePixelRatio(devicePixelRatioF());
    m_backdrop.fill(theme::color(theme::Role::Canvas));
    QPainter painter(&m_backdrop);
    MapPainter map(painter, m_scene, m_viewport);
    map.paintGrid();
    const bool hasTiles = m_tiles && m_projection;
    if (hasTiles) {
        m_tiles->paint(painter, m_viewport, *m_projection);
        // Tiles are dimmed, so that the theme's colours can be read on them.
        painter.fillRect(rect(), theme::tint(theme::Role::Canvas, theme::mode() == theme::Mode::Dark ? 0.55 : 0.2));
    }
    map.paintMission(hasTiles);
    map.paintTracks(hasTiles);
    paintLegend(painter, m_scene, width());
    QString note = hasTiles ? TileLayer::attribution() : QString();
    if (!m_projection)
        note = tr("Local position, without GPS");
    paintFooter(painter, m_viewport, note);
}

void MapView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (m_scene.isEmpty()) {
        painter.fillRect(rect(), theme::color(theme::Role::Canvas));
        painter.setPen(theme::color(theme::Role::Muted));
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_scene.emptyReason);
        return;
    }
    if (m_backdrop.isNull())
        paintBackdrop();
    painter.drawPixmap(0, 0, m_backdrop);
    MapPainter map(painter, m_scene, m_viewport);
    map.paintHome();
    map.paintMarkers(m_markers);
    map.paintVehicles();
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        const QPointF middle = m_viewport.rect().center();
        painter.setPen(theme::color(theme::Role::Accent));
        painter.drawLine(QLineF(-6, 0, 6, 0).translated(middle));
        painter.drawLine(QLineF(0, -6, 0, 6).translated(middle));
    }
}

void MapView::resizeEvent(QResizeEvent * /*event*/)
{
    m_viewport.size = size();
    if (m_isFitted)
        zoomToFit();
    redraw();
}

std::vector<const MapMarker *> MapView::markersAt(QPointF pixel) const
{
    std::vector<const MapMarker *> found;
    for (const MapMarker &marker : m_markers) {
        const TrackPoint *point = m_scene.pointOf(marker);
        if (point && QLineF(m_viewport.toPixel(point->position), pixel).length() <= clickReachPixels - 2)
            found.push_back(&marker);
    }
    std::ranges::stable_sort(found, std::greater(), &MapMarker::severity);
    return found;
}

const TrackPoint *MapView::trackPointAt(QPointF pixel, double reach) const
{
    const std::vector<const TrackPoint *> points =
        MapPainter::shownPoints(m_scene, m_viewport, m_scene.chosen->track());
    const TrackPoint *nearest = nullptr;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const QLineF line(m_viewport.toPixel(points[i - 1]->position), m_viewport.toPixel(points[i]->position));
        const double share = nearestShareOf(line, pixel);
        if (const double distance = QLineF(line.pointAt(share), pixel).length(); distance < reach) {
            reach = distance;
            nearest = points[share < 0.5 ? i - 1 : i];
        }
    }
    return nearest;
}

void MapView::seekAt(QPointF pixel, double reach)
{
    if (m_scene.isEmpty())
        return;
    if (const std::vector<const MapMarker *> markers = markersAt(pixel); !markers.empty())
        emit seekRequested(markers.front()->time);
    else if (const TrackPoint *point = trackPointAt(pixel, reach))
        emit seekRequested(point->time);
}

QString MapView::describeAt(QPointF pixel) const
{
    if (m_scene.isEmpty())
        return m_scene.emptyReason;
    const auto clockOf = [this](Timestamp time) { return formatClock(time - m_scene.chosen->startTime()) + u"  "_s; };
    QStringList lines;
    for (const MapMarker *marker : markersAt(pixel))
        lines << clockOf(marker->time) + marker->text;
    if (const TrackPoint *point = lines.isEmpty() ? trackPointAt(pixel, clickReachPixels) : nullptr) {
        lines << clockOf(point->time) + m_scene.chosen->modes().describeAt(point->time)
              << m_scene.coloring->describeAt(point->time);
        if (point->place)
            lines << u"%1, %2"_s.arg(point->place->latitudeDeg, 0, 'f', 6).arg(point->place->longitudeDeg, 0, 'f', 6);
        lines.removeAll(QString());
    }
    if (lines.isEmpty())
        return tr("Click the track to go there. Drag to pan, and scroll to zoom. North is up, H is the home, and the "
                  "dashed line is the mission.");
    return lines.mid(0, 12).join(u'\n');
}

void MapView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton) {
        m_lastMousePosition = event->position();
        m_isDragging = false;
    }
}

void MapView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_lastMousePosition || m_scene.isEmpty())
        return;
    const QPointF moved = event->position() - *m_lastMousePosition;
    if (!m_isDragging && moved.manhattanLength() < QApplication::startDragDistance() / 2.0)
        return;
    m_isDragging = true;
    m_lastMousePosition = event->position();
    m_viewport.panBy(moved);
    leaveFit();
}

void MapView::mouseReleaseEvent(QMouseEvent *event)
{
    if (std::exchange(m_lastMousePosition, std::nullopt) && !m_isDragging)
        seekAt(event->position(), clickReachPixels);
}

void MapView::wheelEvent(QWheelEvent *event)
{
    if (m_scene.isEmpty())
        return;
    m_viewport.zoomAbout(event->position(), std::pow(1.4, event->angleDelta().y() / 120.0));
    leaveFit();
}

void MapView::keyPressEvent(QKeyEvent *event)
{
    const auto pan = [this](double right, double down) {
        m_viewport.panBy(QPointF(right, down) * -40);
        leaveFit();
    };
    switch (event->key()) {
    case Qt::Key_Left: pan(-1, 0); break;
    case Qt::Key_Right: pan(1, 0); break;
    case Qt::Key_Up: pan(0, -1); break;
    case Qt::Key_Down: pan(0, 1); break;
    case Qt::Key_PageUp: zoom(2); break;
    case Qt::Key_PageDown: zoom(0.5); break;
    case Qt::Key_Home: zoomToFit(); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: seekAt(m_viewport.rect().center(), width() + height()); break;
    default: QWidget::keyPressEvent(event);
    }
}

bool MapView::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        m_backdrop = {};
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(describeAt(help->pos())), this);
    return true;
}

} // namespace binnacle
