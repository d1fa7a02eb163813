#include "widgets/roomba/top_view.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/roomba/body_parts.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace binnacle::roomba {

using theme::Role;

namespace {

constexpr QRectF drawnAreaMm(-212, -196, 424, 374);

/// Text keeps its size in pixels whatever the drawing's scale, and is left out where it would not fit.
void drawFitted(QPainter &painter, const QRectF &boxMm, const QString &text, Role role)
{
    const QRectF box = painter.transform().mapRect(boxMm);
    painter.save();
    painter.resetTransform();
    QFont font = theme::captionFont();
    if (QFontMetricsF(font).horizontalAdvance(text) > box.width())
        font.setPointSizeF(font.pointSizeF() * 0.8);
    painter.setFont(font);
    painter.setPen(theme::color(role));
    if (painter.fontMetrics().horizontalAdvance(text) <= box.width())
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
    painter.restore();
}

QPen hairline(Role role)
{
    QPen pen(theme::color(role), 1);
    pen.setCosmetic(true);
    return pen;
}

} // namespace

TopView::TopView(QWidget *parent)
    : QWidget(parent)
{
    describe(this, tr("Top view"), tr("The robot from above, front at the top. Point at a part to see its name."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TopView::setState(const RoombaState &state, Timestamp now)
{
    Shown shown{{}, state.spokenDialect(), state.drive, !state.isAnswering(now)};
    for (const BodyPart &part : bodyParts())
        shown.sensors.set(part.flag, state.wasJustSet(part.flag, now));
    for (const PacketId id : {PacketId::DirtLeft, PacketId::DirtRight, PacketId::Buttons})
        shown.sensors.set(id, state.sensors[id].value_or(0));
    if (std::exchange(m_shown, shown) == shown)
        return;
    setAccessibleDescription(litNames());
    update();
}

QString TopView::litNames() const
{
    QStringList names;
    for (const BodyPart &part : bodyParts()) {
        if (isLit(part.flag))
            names << part.name;
    }
    return names.join(u", "_s);
}

QTransform TopView::toWidget() const
{
    const QRectF area = fitInside(drawnAreaMm.size(), QRectF(rect()).adjusted(4, 6, -4, -fontMetrics().height() - 6));
    const double scale = area.width() / drawnAreaMm.width();
    return QTransform::fromTranslate(area.left(), area.top())
        .scale(scale, scale)
        .translate(-drawnAreaMm.left(), -drawnAreaMm.top());
}

bool TopView::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const QRectF spot = toWidget().inverted().mapRect(QRectF(help->pos() - QPoint(3, 3), QSize(6, 6)));
        for (const BodyPart &part : bodyParts()) {
            if (part.shape.intersects(spot)) {
                QToolTip::showText(help->globalPos(), (isLit(part.flag) ? tr("%1: yes") : tr("%1: no")).arg(part.name),
                                   this);
                return true;
            }
        }
    }
    return QWidget::event(event);
}

void TopView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(Role::Canvas));
    painter.setRenderHint(QPainter::Antialiasing);
    const QString lit = litNames();
    const QString quiet = m_shown.isStale ? tr("No fresh readings") : tr("All clear");
    painter.setPen(theme::color(lit.isEmpty() || m_shown.isStale ? Role::Muted : Role::Text));
    const QRect caption(6, int(toWidget().mapRect(drawnAreaMm).bottom()), width() - 12, fontMetrics().height());
    painter.drawText(caption, Qt::AlignCenter,
                     fontMetrics().elidedText(lit.isEmpty() ? quiet : lit, Qt::ElideRight, caption.width()));

    painter.setOpacity(m_shown.isStale ? 0.45 : 1);
    painter.setTransform(toWidget());
    QRadialGradient shell(QPointF(-40, -60), 260);
    shell.setColorAt(0, theme::color(Role::Raised).lighter(110));
    shell.setColorAt(1, theme::color(Role::Raised).darker(110));
    painter.setPen(hairline(Role::Muted));
    painter.setBrush(shell);
    painter.drawEllipse(QPointF(), drawnRadiusMm, drawnRadiusMm);
    paintParts(painter);
    paintWheelSpeeds(painter);
    paintDirt(painter);
    paintButtons(painter);
    paintLabels(painter);
}

void TopView::paintParts(QPainter &painter) const
{
    for (const BodyPart &part : bodyParts()) {
        if (isLit(part.flag)) {
            painter.strokePath(part.shape,
                               QPen(theme::tint(part.litRole, 0.3), 12, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.fillPath(part.shape, theme::color(part.litRole));
        } else {
            painter.strokePath(part.shape, QPen(theme::tint(Role::Muted, 0.6), 3));
            painter.fillPath(part.shape, theme::color(Role::Surface));
        }
    }
}

void TopView::paintWheelSpeeds(QPainter &painter) const
{
    const WheelSpeeds wheels = m_shown.drive.wheels(m_shown.dialect);
    painter.setPen(QPen(theme::color(Role::Accent), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const auto &[x, speed] : {std::pair{-134.0, wheels.leftMmPerS}, {134.0, wheels.rightMmPerS}}) {
        const int chevrons = int(std::ceil(4 * std::abs(speed) / topSpeedMmPerS));
        const double tip = std::copysign(4, -speed);
        for (int i = 0; i < chevrons; ++i) {
            const double y = (i - (chevrons - 1) / 2.0) * 14;
            painter.drawPolyline(QPolygonF({{x - 8, y - tip}, {x, y + tip}, {x + 8, y - tip}}));
        }
    }
}

void TopView::paintDirt(QPainter &painter) const
{
    for (const auto &[side, id] : {std::pair{-1, PacketId::DirtLeft}, {1, PacketId::DirtRight}}) {
        const int level = m_shown.sensors[id].value_or(0);
        const QRectF bar(side * 58 - 32, 38, 64, 7);
        painter.fillRect(bar, theme::color(Role::Surface));
        painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * level / 255, bar.height())),
                         theme::color(Role::Accent));
        drawFitted(painter, QRectF(side * 58 - 55, 10, 110, 26), tr("Dirt %1").arg(level),
                   level > 0 ? Role::Text : Role::Muted);
    }
}

void TopView::paintButtons(QPainter &painter) const
{
    const std::span<const Button> buttons = buttonsOf(m_shown.dialect);
    const int rows = int(buttons.size() + 1) / 2;
    const double height = std::min(34.0, 88.0 / rows);
    for (int i = 0; i < int(buttons.size()); ++i) {
        const int row = i / 2;
        const QRectF key(i % 2 == 0 ? -76 : 2, -36 + (row - rows / 2.0) * height, 74, height - 4);
        const bool isPressed = (m_shown.sensors[PacketId::Buttons].value_or(0) & buttons[i].mask) != 0;
        painter.setPen(hairline(Role::Line));
        painter.setBrush(theme::color(isPressed ? Role::Good : Role::Surface));
        painter.drawRoundedRect(key, key.height() / 2, key.height() / 2);
        drawFitted(painter, key, toQString(buttons[i].label), isPressed ? Role::Canvas : Role::Muted);
    }
}

void TopView::paintLabels(QPainter &painter) const
{
    drawFitted(painter, QRectF(-90, 57, 180, 30), tr("Brush"),
               isLit(Flag::OvercurrentMainBrush) ? Role::Canvas : Role::Muted);
    drawFitted(painter, QRectF(-70, 103, 140, 38), tr("Vacuum"),
               isLit(Flag::OvercurrentVacuum) ? Role::Canvas : Role::Muted);
}

} // namespace binnacle::roomba
