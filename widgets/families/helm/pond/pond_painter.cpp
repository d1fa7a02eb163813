#include "widgets/families/helm/pond/pond_painter.h"

#include "core/base/text.h"
#include "widgets/families/helm/helm_panel.h"

#include <QPainter>
#include <QPainterPath>

namespace binnacle::helm {

namespace {

// The water is dark enough in both themes for the same light inks.
QColor foam(double opacity)
{
    return {235, 247, 255, int(255 * std::clamp(opacity, 0.0, 1.0))};
}

QColor paintOf(std::optional<Team> team)
{
    if (!team)
        return {0x9a, 0xa5, 0xb1};
    return *team == Team::Red ? QColor(0xf0, 0x55, 0x4f) : QColor(0x4a, 0xa3, 0xff);
}

QColor signalYellow()
{
    return {0xff, 0xd1, 0x4d};
}

QPointF onPond(world::Vec2 position)
{
    return {position.x, -position.y};
}

QPainterPath hullOutline()
{
    constexpr double bow = pond::boatLength * 0.58;
    constexpr double stern = -pond::boatLength / 2;
    constexpr double side = pond::boatBeam / 2;
    QPainterPath path({bow, 0});
    path.cubicTo({bow * 0.55, side * 1.05}, {stern * 0.3, side * 1.1}, {stern, side * 0.75});
    path.lineTo(stern, -side * 0.75);
    path.cubicTo({stern * 0.3, -side * 1.1}, {bow * 0.55, -side * 1.05}, {bow, 0});
    return path;
}

/// Works in metres from the pond's middle.
class PondPainter {
public:
    PondPainter(QPainter &painter, const HelmState &state, Timestamp now)
        : m_painter(painter)
        , m_state(state)
        , m_view(*state.pond)
        , m_seconds(toSeconds(now.time_since_epoch() % 1h))
    {
    }

    void paint()
    {
        paintWater();
        for (const BoatView &boat : m_view.boats)
            paintWake(boat);
        for (const Team owner : {Team::Red, Team::Blue})
            paintGoal(owner);
        for (const auto layer : {&PondPainter::paintHull, &PondPainter::paintJet, &PondPainter::paintSignals}) {
            for (const BoatView &boat : m_view.boats) {
                m_painter.save();
                m_painter.translate(onPond(boat.pose.position));
                m_painter.rotate(-world::toDegrees(boat.pose.headingRad));
                (this->*layer)(boat);
                m_painter.restore();
            }
        }
    }

private:
    /// Rises from 0 to 1, over and over.
    [[nodiscard]] double cycle(double perSecond, double offset = 0) const
    {
        return std::fmod(m_seconds * perSecond + offset, 1.0);
    }
    [[nodiscard]] bool isOwn(const BoatView &boat) const { return &boat == m_state.ownBoat(); }

    void ring(QPointF centre, double radius, const QColor &color, double width, Qt::PenStyle style = Qt::SolidLine)
    {
        m_painter.setPen(QPen(color, width, style));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawEllipse(centre, radius, radius);
    }

    void disc(QPointF centre, double radius, const QColor &color)
    {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(color);
        m_painter.drawEllipse(centre, radius, radius);
    }

    /// The label is upright, and never too small to read.
    void label(QPointF centre, const QString &text, double heightM, const QColor &color)
    {
        const QTransform toPixels = m_painter.transform();
        QFont font = theme::valueFont();
        font.setPixelSize(std::max(9, int(heightM * std::hypot(toPixels.m11(), toPixels.m12()))));
        m_painter.save();
        m_painter.resetTransform();
        m_painter.setFont(font);
        m_painter.setPen(color);
        // The name of a boat at the bank must not run out of the picture.
        const double halfWidthPx = m_painter.fontMetrics().horizontalAdvance(text) / 2.0;
        QPointF place = toPixels.map(centre);
        place.setX(std::max(halfWidthPx, std::min(place.x(), m_painter.window().width() - halfWidthPx)));
        m_painter.drawText(QRectF(place, QSizeF()), Qt::AlignCenter | Qt::TextDontClip, text);
        m_painter.restore();
    }

    void paintWater()
    {
        const bool isDark = theme::mode() == theme::Mode::Dark;
        QLinearGradient depth(0, -pond::width / 2, 0, pond::width / 2);
        depth.setColorAt(0, isDark ? QColor(0x14, 0x44, 0x55) : QColor(0x24, 0x70, 0x85));
        depth.setColorAt(1, isDark ? QColor(0x0e, 0x30, 0x42) : QColor(0x1a, 0x58, 0x70));
        m_painter.setPen(QPen(isDark ? QColor(0x4a, 0x53, 0x5e) : QColor(0xb9, 0xb4, 0xa6), 0.08));
        m_painter.setBrush(depth);
        m_painter.drawRoundedRect(QRectF(-pond::length / 2, -pond::width / 2, pond::length, pond::width), 0.25, 0.25);

        m_painter.setPen(QPen(foam(0.12), 0.03, Qt::DashLine));
        m_painter.drawLine(QPointF(0, -pond::width / 2), QPointF(0, pond::width / 2));
        for (int ripple = 0; ripple < 40; ++ripple) {
            // Multiples of irrational numbers scatter evenly.
            const double age = cycle(0.2, ripple * 0.37);
            const QPointF at((std::fmod(ripple * 0.7549, 1.0) - 0.5) * 11 + 0.2 * age,
                             (std::fmod(ripple * 0.5698, 1.0) - 0.5) * 7.4);
            m_painter.setPen(QPen(foam(0.13 * std::sin(age * std::numbers::pi)), 0.025));
            m_painter.drawPolyline(
                QPolygonF({{-0.2, 0}, {-0.1, 0.035}, {0, 0}, {0.1, 0.035}, {0.2, 0}}).translated(at));
        }
    }

    void paintWake(const BoatView &boat)
    {
        const auto edge = [](const BoatView &then, double side, double age) {
            return onPond(
                then.pose.toWorld({-pond::boatLength / 2, side * (0.15 + 0.4 * age * std::abs(then.speedMPerS))}));
        };
        const BoatView *newer = &boat;
        const double agePerPoint = 1.0 / double(m_state.recentPonds.size() + 1);
        double age = 0;
        for (auto past = m_state.recentPonds.rbegin(); past != m_state.recentPonds.rend(); ++past, age += agePerPoint) {
            const BoatView *older = (*past)->boat(boat.number);
            if (!older)
                return;
            m_painter.setPen(
                QPen(foam(0.5 * (1 - age) * std::abs(older->speedMPerS)), 0.04, Qt::SolidLine, Qt::FlatCap));
            for (const double side : {-1.0, 1.0})
                m_painter.drawLine(edge(*newer, side, age), edge(*older, side, age + agePerPoint));
            m_painter.setPen(
                QPen(foam(0.13 * (1 - age) * std::abs(older->speedMPerS)), 0.24, Qt::SolidLine, Qt::FlatCap));
            m_painter.drawLine(edge(*newer, 0, 0), edge(*older, 0, 0));
            newer = older;
        }
    }

    void paintGoal(Team owner)
    {
        const QPointF centre = onPond(pond::goalOf(owner));
        const bool isActive = m_view.activeGoal == owner;
        const double fill = std::min(1.0, m_view.score[opponentOf(owner)] / std::max(1.0, double(m_view.fullScore)));
        if (isActive) {
            QColor glow = paintOf(owner);
            glow.setAlphaF(0.18F);
            disc(centre, pond::goalRadius + pond::creaseWidth - 0.05, glow);
            ring(centre, pond::goalRadius + (pond::creaseWidth - 0.05) * cycle(0.8), foam(0.7 * (1 - cycle(0.8))),
                 0.035);
            label(centre + QPointF(0, 1.25), Text::tr("ACTIVE"), 0.22, foam(0.95));
        }
        disc(centre, pond::goalRadius, QColor(0x0b, 0x1a, 0x24));
        m_painter.setBrush(QColor(0x3d, 0xa5, 0xbd));
        const QPointF corner(pond::goalRadius, pond::goalRadius);
        const double halfAngleDeg = world::toDegrees(std::acos(1 - 2 * fill));
        m_painter.drawChord(QRectF(centre - corner, centre + corner), int(16 * (270 - halfAngleDeg)),
                            int(32 * halfAngleDeg));
        ring(centre, pond::goalRadius, paintOf(owner), 0.09);
        label(centre, u"%1%"_s.arg(int(fill * 100)), 0.22, foam(1));
        label(centre - QPointF(0, isActive ? 1.25 : 0.7), titleOf(owner), 0.22, foam(0.7));
    }

    void paintHull(const BoatView &boat)
    {
        static const QPainterPath outline = hullOutline();
        const bool isPlayer = isOwn(boat) || boat.player == PlayerKind::SecondPlayer;
        if (isPlayer && boat.jet == JetTarget::None)
            ring({pond::jetReach, 0}, 0.11, foam(0.55), 0.025, Qt::DotLine);
        if (boat.isBoosting) {
            m_painter.setPen(QPen(signalYellow(), 0.1, Qt::SolidLine, Qt::RoundCap));
            m_painter.drawLine(QPointF(-0.3, 0), QPointF(-0.55 - 0.15 * cycle(6), 0));
        }
        m_painter.setPen(QPen(foam(0.8), 0.04, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawLine(QPointF(-0.3, 0), QPointF(-0.41, 0.09 * boat.rudder));
        m_painter.setOpacity(boat.isStandingDown ? 0.5 : 1);
        m_painter.setPen(isPlayer ? QPen(foam(1), 0.05) : QPen(paintOf(boat.team).darker(190), 0.03));
        m_painter.setBrush(paintOf(boat.team));
        m_painter.drawPath(outline);
        // The cabins differ in shape, so that colour is not all that tells the teams apart.
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(paintOf(boat.team).darker(220));
        const double rounding = boat.team == Team::Red ? 0.02 : 0.14;
        m_painter.drawRoundedRect(QRectF(-0.21, -0.14, 0.29, 0.28), rounding, rounding);
        label({-0.065, 0}, QString::number(boat.number), 0.2, foam(1));
    }

    void paintJet(const BoatView &boat)
    {
        if (boat.jet == JetTarget::None)
            return;
        constexpr double nozzle = 0.25;
        constexpr int dropCount = 14;
        for (int drop = 0; drop < dropCount; ++drop) {
            const double along = cycle(1.8, double(drop) / dropCount);
            const QPointF at(nozzle + (boat.jetLength - nozzle) * along, 0.05 * along * std::sin(drop * 2.4));
            disc(at, 0.025 + 0.035 * std::sin(along * std::numbers::pi), foam(0.85));
        }
        for (const double offset : {0.0, 0.5}) {
            const double age = cycle(2.2, offset);
            ring({boat.jetLength, 0}, 0.06 + 0.2 * age, boat.jet == JetTarget::Goal ? signalYellow() : foam(1 - age),
                 0.03);
        }
    }

    void paintSignals(const BoatView &boat)
    {
        if (boat.isHooting)
            ring({}, 0.4 + 0.5 * cycle(3), foam(1 - cycle(3)), 0.04);
        if (boat.isColliding)
            ring({}, 0.42, foam(0.8), 0.06, Qt::DotLine);
        if (boat.isStandingDown)
            ring({}, 0.45, signalYellow(), 0.04, Qt::DashLine);
        m_painter.rotate(world::toDegrees(boat.pose.headingRad));
        const QPointF beside(0, boat.pose.position.y > pond::width / 2 - 0.9 ? 0.62 : -0.62);
        if (boat.isStandingDown)
            label(beside, Text::tr("Penalty"), 0.2, signalYellow());
        else if (boat.player != PlayerKind::None || isOwn(boat))
            paintPlayer(boat, beside);
    }

    /// A person is named in bold white, and the computer faintly.
    void paintPlayer(const BoatView &boat, QPointF place)
    {
        const bool isComputer = boat.player == PlayerKind::Computer;
        // In a small pond the names would cover each other, and the boats.
        constexpr double leastLengthPx = 300;
        if (isComputer && m_painter.transform().map(QLineF(0, 0, pond::length, 0)).length() < leastLengthPx)
            return;
        QString text = m_state.playerTitle(boat);
        if (const int points = m_state.players ? m_state.players->playerOf(boat.number).points : 0; points > 0)
            text += u" · "_s + QString::number(points);
        label(place, text, isComputer ? 0.15 : 0.22, foam(isComputer ? 0.6 : 1));
    }

    QPainter &m_painter;
    const HelmState &m_state;
    const PondView &m_view;
    double m_seconds;
};

} // namespace

void paintPond(QPainter &painter, const QRectF &area, const HelmState &state, Timestamp now)
{
    painter.save();
    painter.setClipRect(area.adjusted(-4, -4, 4, 4));
    painter.translate(area.center());
    painter.scale(area.width() / pond::length, area.width() / pond::length);
    PondPainter(painter, state, now).paint();
    painter.restore();
}

} // namespace binnacle::helm
