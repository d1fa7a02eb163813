#include "widgets/common/drive_pad.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace binnacle {

namespace {

constexpr double knobShare = 0.3;

// The axis moves in steps, so that a trembling hand does not flood a slow link.
double toAxis(double deflection)
{
    constexpr double deadZone = 0.12;
    return std::abs(deflection) < deadZone ? 0 : std::round(std::clamp(deflection, -1.0, 1.0) * 20) / 20;
}

} // namespace

DrivePad::DrivePad(QWidget *parent)
    : QWidget(parent)
{
    describe(this, tr("Drive stick"), tr("Drag to drive, or hold the arrow keys or W, A, S, D. Let go to stop."));
    setCursor(Qt::OpenHandCursor);
}

void DrivePad::setShownStick(Stick stick)
{
    if (std::exchange(m_shown, stick) != stick)
        update();
}

double DrivePad::travel() const
{
    return (std::min(width(), height()) / 2.0 - 2) * (1 - knobShare);
}

bool DrivePad::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::MouseButtonRelease:
    case QEvent::Hide:
    case QEvent::WindowDeactivate:
    case QEvent::EnabledChange:
        if (std::exchange(m_held, std::nullopt)) {
            emit released();
            update();
        }
        break;
    default: break;
    }
    return QWidget::event(event);
}

void DrivePad::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        moveTo(event->position());
}

void DrivePad::mouseMoveEvent(QMouseEvent *event)
{
    if (m_held)
        moveTo(event->position());
}

void DrivePad::moveTo(QPointF position)
{
    const QPointF offset = (position - QRectF(rect()).center()) / travel();
    const Stick stick{toAxis(-offset.y()), toAxis(offset.x())};
    if (std::exchange(m_held, stick) != stick)
        emit moved(stick);
    update();
}

void DrivePad::paintEvent(QPaintEvent * /*event*/)
{
    using theme::Role;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    const double radius = travel() / (1 - knobShare);
    painter.setPen(theme::color(Role::Line));
    painter.setBrush(theme::color(Role::Canvas));
    painter.drawEllipse(QPointF(), radius, radius);

    painter.setPen(QPen(theme::color(isEnabled() ? Role::Muted : Role::Line), 1.5, Qt::SolidLine, Qt::RoundCap));
    for (int side = 0; side < 4; ++side, painter.rotate(90))
        painter.drawPolyline(QPolygonF({{-4, 11 - radius}, {0, 7 - radius}, {4, 11 - radius}}));

    const Stick stick = m_held.value_or(m_shown);
    const QPointF knob = QPointF(stick.right, -stick.forward) / std::max(1.0, std::hypot(stick.right, stick.forward));
    painter.setPen(theme::color(stick.isAtRest() ? Role::Muted : Role::Accent));
    painter.setBrush(theme::color(stick.isAtRest() ? Role::Raised : Role::Accent));
    painter.drawEllipse(knob * travel(), radius * knobShare, radius * knobShare);
}

} // namespace binnacle
