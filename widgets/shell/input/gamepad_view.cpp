#include "widgets/shell/input/gamepad_view.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace binnacle {

using theme::Role;

GamepadView::GamepadView(const Gamepads &gamepads)
    : m_gamepads(gamepads)
{
    describe(this, tr("Gamepad test"), tr("The ring is the stick, and the dot is what a robot would be told."));
    connect(&gamepads, &Gamepads::changed, this, qOverload<>(&QWidget::update));
}

void GamepadView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme::color(Role::Canvas));
    const double share = double(width()) / Gamepads::playerCount;
    for (std::size_t player = 0; player < Gamepads::playerCount; ++player) {
        const QRectF area = QRectF(share * double(player), 0, share, height()).adjusted(10, 8, -10, -8);
        if (const Gamepad *pad = m_gamepads.pad(player)) {
            paintPad(painter, area, *pad);
            continue;
        }
        painter.setPen(theme::color(Role::Muted));
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap,
                         player == 0 ? tr("Plug a gamepad in.") : tr("A second one steers the second boat."));
    }
}

void GamepadView::paintPad(QPainter &painter, const QRectF &area, const Gamepad &pad) const
{
    constexpr double reach = 54;
    const double line = fontMetrics().height();
    painter.setPen(theme::color(Role::Text));
    painter.drawText(area, Qt::AlignHCenter | Qt::AlignTop,
                     fontMetrics().elidedText(pad.name, Qt::ElideRight, int(area.width())));

    const QPointF centre(area.center().x(), area.top() + line + 10 + reach);
    const auto boxOf = [&centre](double half) {
        return QRectF(centre - QPointF(half, half), QSizeF(2 * half, 2 * half));
    };
    const auto placeOf = [&centre](Stick stick) { return centre + reach * QPointF(stick.right, -stick.forward); };
    painter.setPen(theme::color(Role::Line));
    painter.setBrush(theme::color(Role::Surface));
    painter.drawRoundedRect(boxOf(reach), 6, 6);
    painter.setBrush(theme::color(Role::Raised));
    painter.drawRect(boxOf(reach * m_gamepads.mapping().deadZone));
    GamepadMapping untamed = m_gamepads.mapping();
    untamed.deadZone = 0;
    painter.setPen(theme::color(Role::Text));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(placeOf(untamed.apply(pad.inputs).stick), 7, 7);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::color(pad.isArmed ? Role::Accent : Role::Muted));
    painter.drawEllipse(placeOf(pad.controls.stick), 4.5, 4.5);

    QRectF lamp(area.center().x() - 88, centre.y() + reach + 12, 74, line + 6);
    const auto paintLamp = [&](const QString &label, bool isLit, Role role) {
        painter.setPen(theme::color(isLit ? role : Role::Line));
        painter.setBrush(isLit ? theme::color(role) : theme::color(Role::Surface));
        painter.drawRoundedRect(lamp, 4, 4);
        painter.setPen(theme::color(isLit ? Role::Canvas : Role::Muted));
        painter.drawText(lamp, Qt::AlignCenter, label);
        lamp = {lamp.right() + 6, lamp.top(), 28, lamp.height()};
    };
    paintLamp(tr("Stop"), pad.controls.isStopDown, Role::Fault);
    for (std::size_t i = 0; i < padSwitchCount; ++i)
        paintLamp(QString::number(i + 1), pad.controls.switches[i], Role::Accent);
    painter.setPen(theme::color(pad.isArmed ? Role::Good : Role::Warning));
    painter.drawText(area, Qt::AlignHCenter | Qt::AlignBottom, pad.isArmed ? tr("Ready") : tr("Let go of the stick"));
}

} // namespace binnacle
