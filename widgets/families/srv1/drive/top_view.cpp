#include "widgets/families/srv1/drive/top_view.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace binnacle::srv1 {

using theme::Role;

namespace {

/// The drawing is this many units across, with the robot in the middle and ahead upward.
constexpr double drawingSide = 240;

void paintFigure(QPainter &painter, QPointF centre, const QString &text, Role role)
{
    // The text is not scaled, so that it keeps its size in a small panel.
    const QPointF place = painter.transform().map(centre);
    painter.save();
    painter.resetTransform();
    painter.setPen(theme::color(role));
    drawSteadyText(painter, QRectF(place - QPointF(90, 10), QSizeF(180, 20)), Qt::AlignHCenter, text);
    painter.restore();
}

} // namespace

TopView::TopView(QWidget *parent)
    : QWidget(parent)
{
    describe(
        this, tr("Top view"),
        tr("Infrared echo counts on four sides, higher for nearer, or a Blackfin's sonar distances. The tracks show "
           "the speeds that were last commanded."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TopView::showRobot(const State &state, Timestamp now)
{
    const bool isSonar = state.model == Model::Blackfin;
    const auto &reading = isSonar ? state.robot.sonar : state.robot.infrared;
    Shown shown{
        state.robot.tracks, {}, isSonar, state.robot.areLasersOn, state.robot.isWandering || state.program.isRunning};
    if (reading) {
        shown.echoes = reading->value;
        if (now - reading->time > 2s)
            shown.age = tr("%1 old").arg(formatAge(now - reading->time));
    }
    if (std::exchange(m_shown, shown) != shown)
        update();
}

void TopView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme::color(Role::Canvas));
    painter.setFont(theme::captionFont());
    painter.setPen(theme::color(m_shown.age.isEmpty() ? Role::Muted : Role::Warning));
    const QString sense = m_shown.isSonar ? tr("Sonar") : tr("Infrared");
    painter.drawText(rect().adjusted(8, 5, -8, -5), Qt::AlignTop, (sense + u' ' + m_shown.age).trimmed());

    const double scale = std::min(width(), height()) / drawingSide;
    painter.translate(QRectF(rect()).center());
    painter.scale(scale, scale);
    if (m_shown.isSonar)
        paintSonar(painter);
    else
        paintInfrared(painter);
    paintBody(painter);
}

void TopView::paintBody(QPainter &painter) const
{
    for (const auto &[x, speed] : {std::pair(-27.0, m_shown.tracks.left), {27.0, m_shown.tracks.right}}) {
        painter.setPen(QPen(theme::color(Role::Muted), 1));
        painter.setBrush(theme::color(Role::Surface));
        painter.drawRoundedRect(QRectF(x - 8, -42, 16, 84), 5, 5);
        painter.fillRect(QRectF(x - 5, 0, 10, -speed * 38.0 / 127).normalized(), theme::color(Role::Accent));
        painter.setPen(QPen(theme::color(Role::Line), 1));
        for (int y = -36; y <= 36; y += 8)
            painter.drawLine(QPointF(x - 7, y), QPointF(x + 7, y));
        paintFigure(painter, {x * 2.6, 66},
                    (x < 0 ? tr("L %1") : tr("R %1")).arg(m_shown.areTracksUnknown ? u"?"_s : QString::number(speed)),
                    speed == 0 ? Role::Muted : Role::Accent);
    }
    painter.setPen(QPen(theme::color(Role::Muted), 1));
    painter.setBrush(theme::color(Role::Raised));
    painter.drawRoundedRect(QRectF(-19, -34, 38, 70), 4, 4);
    painter.setBrush(theme::tint(Role::Good, 0.25));
    painter.drawRoundedRect(QRectF(-13, -10, 26, 38), 2, 2);
    painter.setBrush(theme::color(Role::Canvas));
    painter.drawRoundedRect(QRectF(-10, -31, 20, 14), 2, 2);
    painter.setBrush(theme::color(Role::Accent));
    painter.drawRoundedRect(QRectF(-5, -38, 10, 7), 1.5, 1.5);
    painter.setPen(QPen(theme::color(Role::Fault), 1.5, Qt::DashLine));
    for (const double x : {-15.0, 15.0}) {
        if (m_shown.areLasersOn)
            painter.drawLine(QPointF(x, -36), QPointF(x, -110));
    }
}

void TopView::paintInfrared(QPainter &painter) const
{
    // The arcs light from the innermost outward. The stronger the echo, the more of them are lit.
    constexpr std::array<int, 4> countsToLight{1, 20, 50, 100};
    constexpr int spreadDeg = 56;
    for (int side = 0; side < 4; ++side) {
        const int count = m_shown.echoes ? (*m_shown.echoes)[side] : 0;
        const Role fresh = count >= countsToLight.back() ? Role::Warning : Role::Accent;
        const Role lit = m_shown.age.isEmpty() ? fresh : Role::Muted;
        for (int arc = 0; arc < std::ssize(countsToLight); ++arc) {
            const double radius = 55 + 10 * arc;
            painter.setPen(
                QPen(theme::color(count >= countsToLight[arc] ? lit : Role::Raised), 5, Qt::SolidLine, Qt::RoundCap));
            painter.drawArc(QRectF(-radius, -radius, 2 * radius, 2 * radius), (90 + 90 * side - spreadDeg / 2) * 16,
                            spreadDeg * 16);
        }
        paintFigure(painter, QLineF::fromPolar(104, 90 + 90 * side).p2(),
                    m_shown.echoes ? QString::number(count) : u"–"_s,
                    m_shown.age.isEmpty() && count > 0 ? Role::Text : Role::Muted);
    }
}

// Where each sonar points is up to whoever fitted it, so they are listed and not drawn.
void TopView::paintSonar(QPainter &painter) const
{
    for (int sonar = 0; sonar < 4 && m_shown.echoes; ++sonar) {
        const int echo = (*m_shown.echoes)[sonar];
        const QString distance = echo == 0 ? tr("not fitted") : formatValue(double(sonarToMm(echo)) / 1000, 2, u"m"_s);
        paintFigure(painter, {sonar % 2 == 0 ? -62.0 : 62.0, sonar < 2 ? -76.0 : 90.0},
                    u"%1: %2"_s.arg(QString::number(sonar + 1), distance),
                    echo == 0 || !m_shown.age.isEmpty() ? Role::Muted : Role::Text);
    }
}

} // namespace binnacle::srv1
