#include "widgets/families/srv1/swarm/swarm_panel.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/disabled_reason.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"
#include "widgets/families/srv1/drive/keypad.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace binnacle::srv1 {

SwarmPanel::SwarmPanel(QWidget *parent)
    : FamilyPanel(parent)
    , m_robots(new QListWidget)
    , m_hint(makeCaption())
    , m_assign(makeButton(tr("Assign ids"), tr("Put every robot that has no id yet in swarm mode")))
    , m_soughtId(new QLineEdit)
    , m_room(new RoomMap)
{
    setLayout(makeRow({{makeIdColumn(), 1}, makeBroadcastColumn()}, {.margins = QMargins(8, 6, 8, 6), .spacing = 12}));
}

QLayout *SwarmPanel::makeIdColumn()
{
    describe(m_robots, tr("Robots"), tr("Click the robot that the camera, the keys and the other panels should have"));
    m_robots->setMinimumHeight(40);
    m_robots->setFocusPolicy(Qt::TabFocus);
    m_robots->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_robots, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            submit(Command::of(u"swarm"_s, u"select"_s, m_robots->item(row)->data(Qt::UserRole).toString()));
    });
    describe(m_soughtId, tr("Find id"),
             tr("Type the two hex digits of a robot that is already in swarm mode, and press Enter"));
    m_soughtId->setPlaceholderText(tr("Find id"));
    m_soughtId->setMaxLength(2);
    connect(m_soughtId, &QLineEdit::returnPressed, this, [this] {
        submit(Command::of(u"swarm"_s, u"select"_s, m_soughtId->text()));
        m_soughtId->clearFocus();
    });
    connect(m_room, &RoomMap::commanded, this, &SwarmPanel::submit);
    connect(m_assign, &QPushButton::clicked, this, &SwarmPanel::assignIds);
    QPushButton *renumber =
        makeButton(tr("New id"), tr("Have the chosen robot take another id, as when two share one"));
    connect(renumber, &QPushButton::clicked, this, [this] { submit(Command::of(u"swarm"_s, u"renumber"_s)); });
    m_swarmControls.insert(m_swarmControls.end(), {renumber, m_robots});
    QPushButton *simulate = makeButton(tr("Simulate three"), tr("Connect to three simulated robots on one radio"));
    connect(simulate, &QPushButton::clicked, this,
            [this] { emit connectRequested(u"srv1+sim:?name=swarm&robots=3"_s, {u"swarm assign"_s}); });
    m_hint->setWordWrap(true);

    auto *buttons = new QGridLayout;
    buttons->addWidget(m_assign, 0, 0);
    buttons->addWidget(renumber, 0, 1);
    buttons->addWidget(simulate, 1, 0);
    buttons->addWidget(m_soughtId, 1, 1);
    buttons->setColumnStretch(0, 1);
    buttons->setColumnStretch(1, 1);
    auto *views = makeRow({{m_robots, 1}, {m_room, 1}}, {.spacing = 0});
    return makeColumn({m_hint, {views, 1}, buttons}, {.spacing = 5});
}

QLayout *SwarmPanel::makeBroadcastColumn()
{
    const auto wire = [this](QAbstractButton *button, const QString &action) {
        connect(button, &QAbstractButton::clicked, this, [this, action] { submit(Command::of(u"all"_s, action)); });
        m_swarmControls.push_back(button);
    };
    QPushButton *wander =
        makeButton(tr("All wander"), tr("Every robot samples the floor and wanders, until it is halted"));
    wire(wander, u"wander"_s);
    return makeColumn({makeCaption(tr("All robots")), makeKeypadGrid(wire), wander, stretchItem}, {.spacing = 5});
}

void SwarmPanel::assignIds()
{
    confirm(tr("A robot stays in swarm mode until it is power-cycled. Answers can collide on the air, so switch "
               "robots on one at a time, and assign after each."),
            tr("Assign ids"), [this] { submit(Command::of(u"swarm"_s, u"assign"_s)); });
}

void SwarmPanel::refresh()
{
    const QString reason = disabledReason(u"swarm"_s);
    const bool isSwarm = state().addressed != RobotId::None;
    setDisabledReason(m_assign, reason);
    setDisabledReason(m_soughtId, reason);
    for (QWidget *control : m_swarmControls)
        setDisabledReason(control, disabledReason(u"all"_s));

    QString hint = isSwarm ? tr("Robots on this radio") : tr("Robots that share a radio need ids.");
    if (!state().hasOneListener())
        hint = state().isCrowded ? tr("Several robots answer: assign ids.")
                                 : tr("A swarm answers: find an id, or take a new one.");
    m_hint->setText(reason.isEmpty() || !session()->isLive() ? hint : reason);

    m_room->showPlan(state().room);
    if (m_shownIds == state().swarm && m_shownAddressed == state().addressed)
        return;
    m_shownIds = state().swarm;
    m_shownAddressed = state().addressed;
    const QSignalBlocker quiet(m_robots);
    m_robots->clear();
    for (const RobotId id : m_shownIds) {
        const QString label = id == m_shownAddressed ? tr("Robot %1 (chosen)") : tr("Robot %1");
        auto *item = new QListWidgetItem(theme::icon(u"srv1"_s), label.arg(toString(id)), m_robots);
        item->setData(Qt::UserRole, toString(id));
        if (id == m_shownAddressed)
            m_robots->setCurrentItem(item);
    }
}

} // namespace binnacle::srv1
