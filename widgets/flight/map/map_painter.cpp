#include "widgets/flight/map/map_painter.h"

#include "core/base/text.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"
#include "widgets/flight/map/map_captions.h"

#include <QPainter>

namespace binnacle {

namespace {

using theme::Role;

QRectF withMargin(const QRectF &pixels)
{
    return pixels.adjusted(-12, -12, 12, 12);
}

} // namespace

double gridStepM(const MapViewport &viewport)
{
    return roundStep(45 * viewport.metresPerPixel);
}

std::vector<const TrackPoint *> MapPainter::shownPoints(const MapScene &scene, const MapViewport &viewport,
                                                        const Track &track)
{
    return scene.outlineOf(track, viewport.groundIn(withMargin(viewport.rect())), 2.5 * viewport.metresPerPixel);
}

MapPainter::MapPainter(QPainter &painter, const MapScene &scene, const MapViewport &viewport)
    : m_painter(painter)
    , m_scene(scene)
    , m_viewport(viewport)
{
    Q_ASSERT(!scene.isEmpty());
    painter.setRenderHint(QPainter::Antialiasing);
}

QPointF MapPainter::pixelOf(const TrackPoint &point) const
{
    return m_viewport.toPixel(m_scene.positionOf(point));
}

QPointF MapPainter::pixelOf(const GeoPoint &place) const
{
    return m_viewport.toPixel(m_scene.chosen->track().projection()->toLocal(place));
}

void MapPainter::paintGrid()
{
    const double stepM = gridStepM(m_viewport);
    const double step = stepM / m_viewport.metresPerPixel;
    const QPointF origin = m_viewport.toPixel({});
    const QColor ink = theme::tint(Role::Line, 0.5);
    const auto [width, height] = std::pair(m_viewport.size.width(), m_viewport.size.height());
    for (int line = 0; (line - 1) * step < std::max(width, height); ++line) {
        m_painter.fillRect(QRectF(std::round(std::fmod(origin.x(), step) + line * step), 0, 1, height), ink);
        m_painter.fillRect(QRectF(0, std::round(std::fmod(origin.y(), step) + line * step), width, 1), ink);
    }
}

void MapPainter::paintMission(bool isOnTiles)
{
    if (!m_scene.chosen->track().projection())
        return;
    const Mission &mission = m_scene.chosen->plan().missionAt(m_scene.chosen->now());
    QPolygonF route;
    for (const auto &[number, place] : mission)
        route << pixelOf(place);
    const QColor ink = theme::color(isOnTiles ? Role::Text : Role::Muted);
    m_painter.setPen(QPen(ink, 1, Qt::DashLine));
    m_painter.drawPolyline(route);

    constexpr qsizetype labelLimit = 100;
    m_painter.setFont(theme::valueFont(0.75));
    m_painter.setBrush(theme::color(Role::Canvas));
    QList<QRectF> labels;
    for (const auto &[number, place] : mission) {
        const QPointF at = pixelOf(place);
        if (!withMargin(m_viewport.rect()).contains(at))
            continue;
        m_painter.setPen(ink);
        m_painter.drawEllipse(at, 3.5, 3.5);
        const QString text = QString::number(number);
        const QRectF box(at + QPointF(4, -14), m_painter.fontMetrics().size(0, text));
        const auto isInTheWay = [&box](const QRectF &other) { return other.adjusted(-3, 0, 3, 0).intersects(box); };
        if (labels.size() < labelLimit && std::ranges::none_of(labels, isInTheWay)) {
            m_painter.drawText(box, text);
            labels << box;
        }
    }
}

void MapPainter::paintLine(const std::vector<const TrackPoint *> &points, double width, const ColorOf &colorOf)
{
    for (std::size_t i = 1; i < points.size(); ++i) {
        const TrackPoint &from = *points[i - 1];
        const TrackPoint &to = *points[i];
        const QLineF line(pixelOf(from), pixelOf(to));
        // Where many short gaps lie within a few pixels, the track between them is what shows.
        if (from.segment != to.segment && line.length() > 4)
            m_painter.setPen(QPen(theme::color(Role::Muted), 1, Qt::DotLine));
        else
            m_painter.setPen(QPen(colorOf({from.time, to.time}), width, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawLine(line);
    }
}

void MapPainter::paintTracks(bool isOnTiles)
{
    const auto paint = [&](const Track &track, double width, const ColorOf &colorOf) {
        const std::vector<const TrackPoint *> points = shownPoints(m_scene, m_viewport, track);
        if (isOnTiles)
            paintLine(points, width + 2, [](TimeRange) { return theme::color(Role::Canvas); });
        paintLine(points, width, colorOf);
    };
    for (const MapScene::Companion &companion : m_scene.companions)
        paint(companion.vehicle->track(), 1, [](TimeRange) { return theme::color(Role::Muted); });
    paint(m_scene.chosen->track(), 2.5, [this](TimeRange time) { return m_scene.coloring->colorOf(time); });
}

void MapPainter::paintHome()
{
    const std::optional<GeoPoint> home = m_scene.chosen->home();
    if (!home || !m_scene.chosen->track().projection())
        return;
    const QPointF at = pixelOf(*home);
    m_painter.setPen(QPen(theme::color(Role::Text), 1.2));
    m_painter.setBrush(theme::tint(Role::Canvas, 0.8));
    m_painter.drawEllipse(at, 7.5, 7.5);
    m_painter.setFont(theme::valueFont(0.8));
    m_painter.drawText(QRectF(at - QPointF(10, 10), QSizeF(20, 20)), Qt::AlignCenter, u"H"_s);
}

// The shapes are those of the timeline, and the worst is drawn last.
void MapPainter::paintMarkers(const std::vector<MapMarker> &markers)
{
    using enum Event::Severity;
    const std::array<std::tuple<Event::Severity, Role, QPolygonF>, 3> shapes{{
        {Info, Role::Accent, QPolygonF(QRectF(-4, -4, 8, 8))},
        {Warning, Role::Warning, QPolygonF({{-7, 6}, {0, -7}, {7, 6}})},
        {Fault, Role::Fault, QPolygonF({{-8, 0}, {0, -8}, {8, 0}, {0, 8}})},
    }};
    m_painter.setPen(QPen(theme::color(Role::Canvas), 1.5));
    for (const auto &[severity, role, shape] : shapes) {
        m_painter.setBrush(theme::color(role));
        for (const MapMarker &marker : markers) {
            if (const TrackPoint *point = marker.severity == severity ? m_scene.pointOf(marker) : nullptr)
                m_painter.drawPolygon(shape.translated(pixelOf(*point)));
        }
    }
}

void MapPainter::paintVehicle(const VehicleTrack &vehicle, const QString &label, bool isChosen)
{
    const TrackPoint *point = vehicle.track().pointAt(vehicle.now());
    if (!point || !withMargin(m_viewport.rect()).contains(pixelOf(*point)))
        return;
    const Duration age = vehicle.now() - point->time;
    const bool isStale = age > VehicleTrack::timeout;
    const QColor ink = theme::color(isChosen && !isStale ? Role::Text : Role::Muted);
    m_painter.setPen(QPen(isStale ? ink : theme::color(Role::Canvas), 1.5));
    m_painter.setBrush(isStale ? theme::color(Role::Canvas) : ink);
    const QPointF at = pixelOf(*point);
    if (const std::optional<double> heading = isStale ? std::nullopt : vehicle.headingDeg()) {
        const QPolygonF arrow({{0, -11}, {7, 8}, {0, 4}, {-7, 8}});
        m_painter.drawPolygon(QTransform::fromTranslate(at.x(), at.y()).rotate(*heading).map(arrow));
    } else {
        m_painter.drawEllipse(at, 5, 5);
    }
    QStringList words{label, isStale ? Text::tr("%1 ago").arg(formatAge(age)) : QString()};
    words.removeAll(QString());
    if (!words.isEmpty())
        paintMapLabel(m_painter, m_viewport.rect(), at + QPointF(11, 0), words.join(u", "_s));
}

void MapPainter::paintVehicles()
{
    for (const MapScene::Companion &companion : m_scene.companions)
        paintVehicle(*companion.vehicle, companion.label, false);
    paintVehicle(*m_scene.chosen, {}, true);
}

} // namespace binnacle
