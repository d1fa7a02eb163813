#include "widgets/families/roomba/dashboard/top_view.h"

#include "core/base/text.h"
#include "core/families/roomba/protocol/sensor_names.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/families/roomba/dashboard/body_parts.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace binnacle::roomba {

using theme::Role;

namespace {

constexpr QRectF drawnAreaMm(-212, -213, 424, 389);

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
    Shown shown{{}, state.model, state.outputs.wheels, state.outputs.brushes, !state.isAnswering()};
    const SensorValues held = state.sensorHold.over(state.sensors, now);
    for (const BodyPart &part : bodyParts())
        shown.sensors.set(part.flag, held.isSet(part.flag) && hasFlag(state.assumedModel(), part.flag));
    for (const PacketId id : {PacketId::DirtLeft, PacketId::DirtRight, PacketId::Buttons, PacketId::Infrared})
        shown.sensors.set(id, held[id]);
    if (std::exchange(m_shown, shown) == shown)
        return;
    setAccessibleDescription(litNames());
    update();
}

bool TopView::isRunning(Flag motor) const
{
    const Brushes &brushes = m_shown.brushes;
    // A Create 1 reports its first two drivers the other way round.
    const bool isSwapped = model() == Model::Create1;
    return (motor == Flag::OvercurrentSideBrush && (isSwapped ? brushes.vacuum : brushes.side) != 0)
        || (motor == Flag::OvercurrentVacuum && (isSwapped ? brushes.side : brushes.vacuum) != 0)
        || (motor == Flag::OvercurrentMainBrush && brushes.main != 0);
}

QString TopView::litNames() const
{
    QStringList names;
    for (const BodyPart &part : bodyParts()) {
        if (isLit(part.flag))
            names << titleOf(part.flag, model());
    }
    return names.join(u", "_s);
}

QTransform TopView::toWidget() const
{
    const QRectF area = fitInside(
        drawnAreaMm.size(), QRectF(rect()).adjusted(4, fontMetrics().height() - 2, -4, -fontMetrics().height() - 6));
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
            if (hasFlag(model(), part.flag) && part.shape.intersects(spot)) {
                QToolTip::showText(help->globalPos(),
                                   (isLit(part.flag) ? tr("%1: yes") : tr("%1: no")).arg(titleOf(part.flag, model())),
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
    paintCaptions(painter);
    painter.setOpacity(m_shown.isStale ? 0.45 : 1);
    painter.setTransform(toWidget());
    QRadialGradient shell(QPointF(-40, -60), 260);
    shell.setColorAt(0, theme::color(Role::Raised).lighter(110));
    shell.setColorAt(1, theme::color(Role::Raised).darker(110));
    painter.setPen(hairline(Role::Muted));
    painter.setBrush(shell);
    painter.drawEllipse(QPointF(), robotRadiusMm, robotRadiusMm);
    paintParts(painter);
    paintWheelSpeeds(painter);
    paintDirt(painter);
    paintButtons(painter);
    paintLabels(painter);
}

void TopView::paintCaptions(QPainter &painter) const
{
    const QString lit = litNames();
    const QString quiet = m_shown.isStale ? tr("No fresh readings") : tr("All clear");
    painter.setPen(theme::color(lit.isEmpty() || m_shown.isStale ? Role::Muted : Role::Text));
    const QRect below(6, int(toWidget().mapRect(drawnAreaMm).bottom()), width() - 12, fontMetrics().height());
    painter.drawText(
        below, Qt::AlignCenter,
        fontMetrics().elidedText(lit.isEmpty() || m_shown.isStale ? quiet : lit, Qt::ElideRight, below.width()));
    if (!m_shown.knownModel)
        return;
    painter.setFont(theme::captionFont());
    QRect above = rect().adjusted(6, 2, -6, 0);
    painter.setPen(theme::color(Role::Muted));
    painter.drawText(above, Qt::AlignLeft, titleOf(model()));
    above.setLeft(above.left() + painter.fontMetrics().horizontalAdvance(titleOf(model())) + 8);
    const QString infrared =
        infraredName(m_shown.sensors[PacketId::Infrared].value_or(noInfraredCode(model())), model());
    painter.setPen(theme::color(infrared.isEmpty() || m_shown.isStale ? Role::Muted : Role::Accent));
    painter.drawText(above, Qt::AlignRight,
                     painter.fontMetrics().elidedText(infrared.isEmpty() ? tr("No infrared") : infrared, Qt::ElideRight,
                                                      above.width()));
}

void TopView::paintParts(QPainter &painter) const
{
    for (const BodyPart &part : bodyParts()) {
        // OI has a vacuum and a caster, although it reports on neither.
        if (!hasFlag(model(), part.flag) && packetOf(part.flag) > PacketId::Capacity)
            continue;
        if (isLit(part.flag)) {
            painter.strokePath(part.shape,
                               QPen(theme::tint(part.litRole, 0.3), 12, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.fillPath(part.shape, theme::color(part.litRole));
        } else {
            painter.strokePath(part.shape,
                               isRunning(part.flag) ? QPen(theme::color(Role::Accent), 7)
                                                    : QPen(theme::tint(Role::Muted, 0.6), 3));
            painter.fillPath(part.shape, theme::color(Role::Surface));
        }
    }
}

void TopView::paintWheelSpeeds(QPainter &painter) const
{
    const WheelSpeeds wheels = m_shown.wheels;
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
    const int detectors = std::array{2, 0, 1}[std::size_t(model())];
    for (int detector = 0; detector < detectors; ++detector) {
        const int level = m_shown.sensors[PacketId::DirtLeft + detector].value_or(0);
        const double middle = 116 * detector - 58 * (detectors - 1);
        const QRectF bar(middle - 32, 40, 64, 7);
        painter.fillRect(bar, theme::color(Role::Surface));
        painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * level / 255, bar.height())),
                         theme::color(Role::Good));
        drawFitted(painter, QRectF(middle - 55, 13, 110, 26), tr("Dirt %1").arg(level),
                   level > 0 ? Role::Text : Role::Muted);
    }
}

void TopView::paintButtons(QPainter &painter) const
{
    const std::span<const Button> buttons = buttonsOf(model());
    const int count = int(buttons.size());
    const int columns = count > 4 ? 3 : 2;
    const int rows = (count + columns - 1) / columns;
    const double height = count > 4 ? 29 : 34;
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        const int inRow = std::min(columns, count - row * columns);
        const double width = (count > 4 ? 204.0 : 156.0) / inRow;
        const QRectF key((i % columns - inRow / 2.0) * width + 2, -28 + (row - rows / 2.0) * height, width - 4,
                         height - 4);
        const bool isPressed = (m_shown.sensors[PacketId::Buttons].value_or(0) & buttons[i].mask) != 0;
        painter.setPen(hairline(Role::Line));
        painter.setBrush(theme::color(isPressed ? Role::Good : Role::Surface));
        painter.drawRoundedRect(key, key.height() / 2, key.height() / 2);
        drawFitted(painter, key, toQString(buttons[i].label), isPressed ? Role::Canvas : Role::Muted);
    }
}

void TopView::paintLabels(QPainter &painter) const
{
    const bool hasDrivers = model() == Model::Create1;
    drawFitted(painter, QRectF(-90, 57, 180, 30), hasDrivers ? tr("Driver %1").arg(2) : tr("Brush"),
               isLit(Flag::OvercurrentMainBrush) ? Role::Canvas : Role::Muted);
    drawFitted(painter, QRectF(-70, 103, 140, 38), hasDrivers ? tr("Driver %1").arg(0) : tr("Vacuum"),
               isLit(Flag::OvercurrentVacuum) ? Role::Canvas : Role::Muted);
}

} // namespace binnacle::roomba
