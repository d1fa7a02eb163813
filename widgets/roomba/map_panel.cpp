#include "widgets/roomba/map_panel.h"

#include "core/base/text.h"
#include "core/roomba/tracker.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/roomba/body_parts.h"

#include <QPainter>

namespace binnacle::roomba {

namespace {

constexpr std::size_t trailPointLimit = 4000;

QPointF onMap(world::Vec2 position)
{
    return {-position.y, -position.x};
}

} // namespace

MapPanel::MapPanel(QWidget *parent)
    : Panel(parent)
{
    describe(this, tr("Odometry map"), tr("Where the wheels say that the robot has been. Slip makes it drift."));
}

void MapPanel::onSessionChanged()
{
    m_xMm = session() ? session()->series({"pose", "x_mm"}) : nullptr;
    m_yMm = session() ? session()->series({"pose", "y_mm"}) : nullptr;
    m_trail.clear();
    m_sampleCount = 0;
    m_odometry = {};
    update();
}

void MapPanel::refresh()
{
    const std::size_t count = std::min(m_xMm->countUpTo(session()->now()), m_yMm->countUpTo(session()->now()));
    const Odometry &odometry = session()->tracker<RoombaTracker>().state().odometry;
    if (count == m_sampleCount && odometry == m_odometry)
        return;
    m_sampleCount = count;
    m_odometry = odometry;
    m_trail.clear();
    for (std::size_t i = 0; i < count; i += count / trailPointLimit + 1)
        m_trail << onMap({(*m_xMm)[i].value / 1000, (*m_yMm)[i].value / 1000});
    m_trail << onMap(odometry.pose().position);
    update();
}

QRectF MapPanel::shownArea() const
{
    return m_trail.boundingRect().adjusted(-0.35, -0.35, 0.35, 0.35).united({-1.2, -1.2, 2.4, 2.4});
}

void MapPanel::paintEvent(QPaintEvent * /*event*/)
{
    using theme::Role;
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(Role::Canvas));
    const QRectF area = shownArea();
    const double pixelsPerMetre = fitInside(area.size(), rect()).width() / area.width();
    const QTransform toWidget = QTransform::fromTranslate(width() / 2.0, height() / 2.0)
                                    .scale(pixelsPerMetre, pixelsPerMetre)
                                    .translate(-area.center().x(), -area.center().y());

    const double gridMetres = roundStep(40 / pixelsPerMetre);
    const double gridPixels = gridMetres * pixelsPerMetre;
    const QPointF origin = toWidget.map(QPointF());
    painter.setPen(theme::color(Role::Raised));
    for (int line = 0; line * gridPixels < std::max(width(), height()); ++line) {
        const int x = int(std::fmod(origin.x(), gridPixels) + line * gridPixels);
        const int y = int(std::fmod(origin.y(), gridPixels) + line * gridPixels);
        painter.drawLine(x, 0, x, height());
        painter.drawLine(0, y, width(), y);
    }

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::color(Role::Muted));
    painter.drawEllipse(origin, 3, 3);
    painter.setFont(theme::captionFont());
    const QString scale = tr("Grid %1").arg(formatValue(gridMetres, gridMetres < 1 ? 1 : 0, u"m"_s));
    painter.drawText(rect().adjusted(8, 6, -8, -6), Qt::AlignBottom,
                     m_odometry.isDegraded() ? tr("%1. Some motion was lost, so the path is degraded.").arg(scale)
                                             : scale);
    painter.setPen(theme::color(Role::Accent));
    painter.drawPolyline(toWidget.map(m_trail));
    paintRobot(painter, toWidget);
}

void MapPanel::paintRobot(QPainter &painter, const QTransform &toWidget) const
{
    const double radius = std::max(6.0, drawnRadiusMm / 1000 * toWidget.m11());
    painter.translate(toWidget.map(onMap(m_odometry.pose().position)));
    painter.rotate(-world::toDegrees(m_odometry.pose().headingRad));
    painter.setPen(QPen(theme::color(theme::Role::Accent), 1.5));
    painter.setBrush(theme::tint(theme::Role::Accent, 0.2));
    painter.drawEllipse(QPointF(), radius, radius);
    painter.setBrush(theme::color(theme::Role::Accent));
    painter.drawPolygon(
        QPolygonF({{0, -0.75 * radius}, {0.3 * radius, -0.2 * radius}, {-0.3 * radius, -0.2 * radius}}));
}

} // namespace binnacle::roomba
