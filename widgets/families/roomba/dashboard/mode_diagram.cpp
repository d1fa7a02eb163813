#include "widgets/families/roomba/dashboard/mode_diagram.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/disabled_reason.h"
#include "widgets/common/theme.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>

namespace binnacle::roomba {

namespace {

void paintArrowHead(QPainter &painter, QPointF tip, QPointF direction)
{
    const QPointF across(-direction.y(), direction.x());
    QPainterPath head(tip);
    head.lineTo(tip - 5 * direction + 2.8 * across);
    head.lineTo(tip - 5 * direction - 2.8 * across);
    painter.fillPath(head, painter.pen().color());
}

void paintArrow(QPainter &painter, QPointF from, QPointF to)
{
    const QPointF direction(to.x() > from.x() ? 1 : -1, 0);
    painter.drawLine(from, to - 3 * direction);
    paintArrowHead(painter, to, direction);
}

} // namespace

ModeDiagram::ModeDiagram(QWidget *parent)
    : QWidget(parent)
{
    describe(this, tr("Modes"), tr("The arrows are the ways between the modes. A button takes the robot along them."));
    const QStringList toolTips{tr("Switch the robot off"),
                               tr("Wake a sleeping robot, which then goes on to Passive. On OI it also stops the "
                                  "interface of one that is awake."),
                               tr("Watch while the robot cleans or charges"),
                               tr("Drive it. It stops by itself at a cliff, when lifted and on its charger."),
                               tr("Drive it with its cliff and wheel-drop protection off")};
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(3, 13, 3, QFontMetrics(theme::captionFont()).height() + 5);
    layout->setSpacing(15);
    setStyleSheet(u"QPushButton { padding: 4px 5px; border-radius: 11px; }"_s);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    for (int place = 0; place < toolTips.size(); ++place) {
        QPushButton *button = m_buttons.emplace_back(makeButton(titleOf(Mode(place)), toolTips[place]));
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, [this, button, place](bool isChecked) {
            // Only the robot's state lights a button.
            button->setChecked(!isChecked);
            emit chosen(Mode(place));
        });
        layout->addWidget(button);
    }
}

void ModeDiagram::setState(const RoombaState &state, const QString &commonReason)
{
    const Shown shown{state.knownMode(), state.model, state.isModeAssumed, state.trip && state.isAnswering()};
    for (std::size_t place = 0; place < m_buttons.size(); ++place) {
        QString reason = commonReason;
        if (Mode(place) == Mode::On && state.isAnswering() && state.model != Model::Oi)
            reason = tr("This robot is On only between waking and Passive.");
        else if (Mode(place) == Mode::Sleep && state.model == Model::Create1)
            reason = tr("A Create 1 has no command for sleep. Press its Power button.");
        m_buttons[place]->setChecked(shown.mode == Mode(place));
        setDisabledReason(m_buttons[place], reason);
    }
    if (std::exchange(m_shown, shown) != shown)
        update();
}

QRectF ModeDiagram::nodeOf(Mode mode) const
{
    return m_buttons[std::size_t(mode)]->geometry();
}

void ModeDiagram::paintArc(QPainter &painter, Mode from, Mode to, double rise, double shift) const
{
    const double down = rise < 0 ? 1 : -1;
    const double edge = (rise < 0 ? nodeOf(from).bottom() : nodeOf(from).top()) + 3 * down;
    const double level = edge - rise;
    const double start = nodeOf(from).center().x() - std::abs(shift);
    const double end = nodeOf(to).center().x() + shift;
    const double corner = std::copysign(5, end - start);
    QPainterPath path({start, edge});
    path.quadTo(start, level, start + corner, level);
    path.lineTo(end - corner, level);
    path.quadTo(end, level, end, edge + 3 * down);
    painter.drawPath(path);
    paintArrowHead(painter, {end, edge - down}, {0, -down});
}

void ModeDiagram::paintEvent(QPaintEvent * /*event*/)
{
    using theme::Role;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPen plain(theme::tint(Role::Muted, 0.8), 1);
    painter.setPen(plain);
    const double middle = nodeOf(Mode::On).center().y();
    for (const Mode from : {Mode::Sleep, Mode::On, Mode::Passive})
        paintArrow(painter, {nodeOf(from).right() + 2, middle}, {nodeOf(Mode(int(from) + 1)).left() - 2, middle});
    const double afterSafe = nodeOf(Mode::Safe).right() + 2;
    const double beforeFull = nodeOf(Mode::Full).left() - 2;
    paintArrow(painter, {afterSafe, middle - 4}, {beforeFull, middle - 4});
    paintArrow(painter, {beforeFull, middle + 4}, {afterSafe, middle + 4});
    if (m_shown.model != Model::Create1)
        paintArc(painter, Mode::Safe, Mode::Sleep, 8, 0);
    paintArc(painter, Mode::Full, Mode::Passive, -13, -2);
    painter.setPen(m_shown.hasTripped ? QPen(theme::color(Role::Fault), 2) : plain);
    paintArc(painter, Mode::Safe, Mode::Passive, -8, 9);

    if (m_shown.mode) {
        painter.setPen(QPen(theme::color(m_shown.mode == Mode::Full ? Role::Warning : Role::Accent), 1.5,
                            m_shown.isAssumed ? Qt::DashLine : Qt::SolidLine));
        painter.drawRoundedRect(nodeOf(*m_shown.mode).adjusted(-1.5, -1.5, 1.5, 1.5), 13, 13);
    }
    const QString source = m_shown.isAssumed ? tr("Mode assumed") : tr("Read from the robot");
    const QRectF caption(3, nodeOf(Mode::On).bottom() + 4, nodeOf(Mode::Passive).center().x() - 12, height());
    painter.setFont(theme::captionFont());
    painter.setPen(theme::color(Role::Muted));
    painter.drawText(caption,
                     painter.fontMetrics().elidedText(m_shown.mode ? source : tr("Mode unknown"), Qt::ElideRight,
                                                      int(caption.width())));
}

} // namespace binnacle::roomba
