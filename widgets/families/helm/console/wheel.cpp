#include "widgets/families/helm/console/wheel.h"

#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"
#include "widgets/families/helm/console/steering.h"

#include <QMouseEvent>
#include <QPainter>

namespace binnacle::helm {

namespace {

constexpr QSizeF wheelAndLeverShape(1.3, 1);
constexpr double hardOverDeg = 70;

// The value moves in the steps that a nibble can carry.
double toSteps(double deflection)
{
    return std::round(std::clamp(deflection, -1.0, 1.0) * 7) / 7;
}

QPen roundPen(const QColor &color, double width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap};
}

} // namespace

Wheel::Wheel(QWidget *parent)
    : QWidget(parent)
{
    describe(this, tr("Wheel and throttle"),
             tr("Drag sideways to steer and up or down for speed, or hold the arrow keys. Let go to stop."));
    setCursor(Qt::OpenHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Wheel::setShown(Stick stick, InputMode mode)
{
    if (stick != m_shown || mode != m_mode)
        update();
    m_shown = stick;
    m_mode = mode;
}

QRectF Wheel::drawnArea() const
{
    return fitInside(wheelAndLeverShape, QRectF(rect()).adjusted(2, 2, -2, -2));
}

QRectF Wheel::wheelArea() const
{
    const QRectF area = drawnArea();
    return {area.topLeft(), QSizeF(area.height(), area.height())};
}

QRectF Wheel::leverArea() const
{
    const QRectF area = drawnArea();
    return area.adjusted(area.height() * 1.08, area.height() * 0.08, 0, -area.height() * 0.08);
}

bool Wheel::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if ((type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick || type == QEvent::MouseMove)
        && isEnabled()) {
        const auto *mouse = static_cast<QMouseEvent *>(event);
        if (mouse->button() == Qt::LeftButton)
            m_pressedAt = mouse->position();
        if (m_pressedAt)
            drag(mouse->position());
        return true;
    }
    const bool letsGo = type == QEvent::MouseButtonRelease || type == QEvent::Hide || type == QEvent::WindowDeactivate
        || type == QEvent::EnabledChange;
    if (letsGo && std::exchange(m_pressedAt, std::nullopt)) {
        m_held = {};
        emit released();
        update();
    }
    return QWidget::event(event);
}

void Wheel::drag(QPointF position)
{
    const double reach = wheelArea().width() * 0.4;
    QPointF offset = (position - *m_pressedAt) / reach;
    if (m_pressedAt->x() > wheelArea().right())
        offset.setY((position.y() - leverArea().center().y()) / (leverArea().height() / 2));
    else if (m_mode == InputMode::Sensors)
        offset = (position - wheelArea().center()) / reach;
    if (m_mode == InputMode::Sensors && std::hypot(offset.x(), offset.y()) < 0.4)
        offset = {};
    const Stick stick{toSteps(-offset.y()), toSteps(offset.x())};
    if (std::exchange(m_held, stick) != stick)
        emit moved(stick);
    update();
}

void Wheel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.55);
    const Stick stick = m_pressedAt ? m_held : m_shown;
    paintLever(painter, m_mode == InputMode::Wheel ? stick.forward : m_shown.forward);
    painter.translate(wheelArea().center());
    if (m_mode == InputMode::Wheel)
        paintWheel(painter, stick.right);
    else
        paintSensors(painter, stick);
}

void Wheel::paintWheel(QPainter &painter, double direction) const
{
    const QColor wood(0xa9, 0x74, 0x43);
    const QColor brass(0xdd, 0xb4, 0x5e);
    painter.scale(wheelArea().width() / 200, wheelArea().width() / 200);
    painter.rotate(direction * hardOverDeg);
    for (int spoke = 0; spoke < 8; ++spoke, painter.rotate(45)) {
        painter.setPen(roundPen(wood.darker(125), 6));
        painter.drawLine(QPointF(0, -14), QPointF(0, -80));
        painter.setPen(roundPen(wood, 9));
        painter.drawLine(QPointF(0, -34), QPointF(0, -42));
        // The king spoke stands upright when the rudder is amidships.
        painter.setPen(roundPen(spoke == 0 ? theme::color(theme::Role::Text) : wood, 11));
        painter.drawLine(QPointF(0, -82), QPointF(0, -94));
    }
    painter.setBrush(Qt::NoBrush);
    for (const auto &[color, width] : {std::pair{wood.darker(150), 17.0}, {wood, 13.0}, {brass, 2.0}}) {
        painter.setPen(roundPen(color, width));
        painter.drawEllipse(QPointF(), 64, 64);
    }
    painter.setPen(roundPen(wood.darker(150), 3));
    painter.setBrush(brass);
    painter.drawEllipse(QPointF(), 17, 17);
    painter.setBrush(brass.darker(130));
    painter.drawEllipse(QPointF(), 5, 5);
}

void Wheel::paintSensors(QPainter &painter, Stick stick) const
{
    const double ring = wheelArea().width() * 0.38;
    const double dot = wheelArea().width() * 0.1;
    painter.setPen(theme::color(theme::Role::Line));
    painter.setBrush(theme::color(theme::Role::Canvas));
    painter.drawEllipse(QPointF(), ring, ring);
    painter.setFont(theme::captionFont());
    QPointF magnet;
    for (int sensor = 0; sensor < sensorCount; ++sensor) {
        const world::Vec2 along = world::Vec2::along(2 * std::numbers::pi * sensor / sensorCount);
        const QPointF centre(along.y * ring, -along.x * ring);
        const bool isHigh = !stick.isAtRest() && sensorToward(stick) == sensor;
        if (isHigh)
            magnet = centre * 0.6;
        painter.setPen(theme::color(isHigh ? theme::Role::Good : theme::Role::Muted));
        painter.setBrush(theme::color(isHigh ? theme::Role::Good : theme::Role::Raised));
        painter.drawEllipse(centre, dot, dot);
        painter.setPen(theme::color(isHigh ? theme::Role::Canvas : theme::Role::Text));
        painter.drawText(QRectF(centre - QPointF(20, 20), QSizeF(40, 40)), Qt::AlignCenter, QString::number(sensor));
    }
    painter.setPen(roundPen(theme::color(theme::Role::Text), dot * 0.7));
    painter.drawLine(QPointF(0, 0.01), magnet);
}

void Wheel::paintLever(QPainter &painter, double speed) const
{
    const QRectF area = leverArea();
    const QPointF rest = area.center();
    const QPointF knob = rest - QPointF(0, speed * area.height() / 2);
    painter.setPen(theme::color(theme::Role::Line));
    for (int mark = -4; mark <= 4; ++mark) {
        const QPointF middle = rest + QPointF(0, mark * area.height() / 8);
        const QPointF half(area.width() * (mark % 4 == 0 ? 0.5 : 0.3), 0);
        painter.drawLine(middle - half, middle + half);
    }
    painter.setPen(roundPen(theme::color(theme::Role::Line), area.width() * 0.22));
    painter.drawLine(QPointF(rest.x(), area.top()), QPointF(rest.x(), area.bottom()));
    painter.setPen(roundPen(theme::color(theme::Role::Good), area.width() * 0.22));
    painter.drawLine(rest, knob);
    painter.setPen(roundPen(theme::color(theme::Role::Text), area.width() * 0.36));
    painter.drawLine(knob - QPointF(area.width() * 0.3, 0), knob + QPointF(area.width() * 0.3, 0));
}

} // namespace binnacle::helm
