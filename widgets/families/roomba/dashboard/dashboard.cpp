#include "widgets/families/roomba/dashboard/dashboard.h"

#include "core/base/text.h"
#include "core/device/live/live_session.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/drive_pad.h"
#include "widgets/common/layouts.h"
#include "widgets/families/roomba/dashboard/gauges.h"
#include "widgets/families/roomba/dashboard/mode_diagram.h"
#include "widgets/families/roomba/dashboard/top_view.h"
#include "widgets/families/roomba/stick.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace binnacle::roomba {

Dashboard::Dashboard(QWidget *parent)
    : FamilyPanel(parent)
    , m_banner(new Banner(2))
    , m_backToSafe(m_banner->addButton(tr("Go to Safe"), tr("Take control of the robot")))
    , m_wake(m_banner->addButton(tr("Wake it"), tr("Send the signal that wakes the robot, and go to Passive")))
    , m_undock(m_banner->addButton(
          tr("Back off in Full"),
          tr("Safe does not hold on the dock. This reverses 30 cm in Full, and then goes to Safe.")))
    , m_letCharge(m_banner->addButton(tr("Let it charge"), tr("Go to Passive")))
    , m_topView(new TopView)
    , m_modes(new ModeDiagram)
    , m_gauges(new Gauges)
    , m_pad(requireCommand(u"drive"_s, new DrivePad))
    , m_speed(new QSlider(Qt::Horizontal))
    , m_speedText(makeCaption())
{
    auto *controls = new QWidget;
    controls->setMaximumSize(440, 380);
    controls->setLayout(
        makeColumn({m_modes, m_gauges, {makeDriveRow(), 1}}, {.margins = QMargins(10, 2, 10, 4), .spacing = 5}));

    auto *columns = makeRow({{m_topView, 1}, {controls, 1}});
    setLayout(makeColumn({m_banner, {columns, 1}}, edgeToEdge));

    connect(m_modes, &ModeDiagram::chosen, this, &Dashboard::chooseMode);
    connect(m_backToSafe, &QPushButton::clicked, this, [this] { chooseMode(Mode::Safe); });
    for (const QPushButton *button : {m_wake, m_letCharge})
        connect(button, &QPushButton::clicked, this, [this] { chooseMode(Mode::Passive); });
    connect(m_undock, &QPushButton::clicked, this,
            [this] { submitInFull({u"undock"_s}, tr("Go to Full and back off")); });
    connect(m_gauges, &Gauges::plotWanted, this, [this](const SeriesKey &key) {
        if (session())
            emit plotRequested({session()->name(), session()->kind(), key});
    });
    connect(m_pad, &DrivePad::moved, this, [this](Stick stick) {
        if (canCommand())
            session()->hold(driveCommandFor(stick, *session()));
    });
    connect(m_pad, &DrivePad::released, this, &Dashboard::release);
    connect(m_speed, &QSlider::valueChanged, this, [this](int mmPerS) {
        m_speedText->setText(tr("%1 mm/s").arg(mmPerS));
        if (session())
            session()->setSpeedLimit(double(mmPerS) / topSpeedMmPerS);
    });
}

QLayout *Dashboard::makeDriveRow()
{
    describe(m_speed, tr("Speed"), tr("The top speed for the keys and the stick"));
    m_speed->setRange(50, topSpeedMmPerS);
    m_speed->setSingleStep(25);
    m_speed->setPageStep(50);
    // A click would take the arrow keys from the robot.
    m_speed->setFocusPolicy(Qt::TabFocus);
    m_pad->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto *grid = new QGridLayout;
    grid->setSpacing(4);
    int place = 0;
    for (QPushButton *button :
         {makeCommandButton({u"clean"_s}, tr("Clean"), tr("Start a cleaning run. It goes on until it is stopped.")),
          makeCommandButton({u"spot"_s}, tr("Spot"), tr("Clean around where the robot stands")),
          makeCommandButton({u"max"_s}, tr("Max"), tr("Clean until the battery is low")),
          makeCommandButton({u"dock"_s}, tr("Dock"), tr("Send the robot to its dock")),
          makeCommandButton({u"power"_s}, tr("Power"), tr("Switch the robot off"))}) {
        grid->addWidget(button, place / 3, place % 3);
        grid->setColumnStretch(place++ % 3, 2);
    }
    auto *speedRow = makeRow({{m_speed, 1}, m_speedText});
    grid->addLayout(speedRow, 2, 0, 1, 3);
    grid->addWidget(m_pad, 0, 3, 4, 1);
    grid->setColumnStretch(3, 4);
    grid->setRowStretch(3, 1);
    return grid;
}

void Dashboard::chooseMode(Mode mode)
{
    const Command command = Command::of(u"mode"_s, nameOf(mode));
    if (mode == Mode::Full)
        submitInFull(command, tr("Go to Full"));
    else
        submit(command);
}

void Dashboard::submitInFull(const Command &command, const QString &agreeLabel)
{
    if (m_fullConfirmedFor == session()) {
        submit(command);
        return;
    }
    confirm(tr("In Full the robot no longer stops at a cliff or when it is lifted."), agreeLabel, [this, command] {
        m_fullConfirmedFor = session();
        submit(command);
    });
}

void Dashboard::showBanner()
{
    using theme::Role;
    const RoombaState &robot = state();
    QPushButton *cure = nullptr;
    const Summary summary = session()->tracker().summary(session()->now());
    if (summary.contact != Summary::Contact::Answering) {
        m_banner->setMessage(tr("%1. %2").arg(summary.text, summary.advice),
                             robot.isParked ? Role::Accent : Role::Warning);
        cure = robot.isAnswering() || !robot.lastReplyAt ? nullptr : m_wake;
    } else if (robot.isKeptFromCharging()) {
        m_banner->setMessage(keptFromChargingWarning(robot.mode));
        cure = m_letCharge;
    } else if (robot.isModeInDoubt) {
        m_banner->setMessage(tr("The wheels do not turn as told. The robot may have fallen back to Passive unseen."));
        cure = m_backToSafe;
    } else if (!isHostDriven(robot.mode)) {
        const QString hint = canCommand() && !robot.trip ? u' ' + tr("Choose Safe to drive.") : QString();
        m_banner->setMessage(robot.whyPassive() + hint, robot.trip ? Role::Fault : Role::Accent);
        cure = disabledReason(u"undock"_s).isEmpty() ? m_undock : m_backToSafe;
    } else if (robot.mode == Mode::Full) {
        m_banner->setMessage(tr("In Full the robot no longer stops at a cliff or when it is lifted."));
        cure = m_backToSafe;
    } else {
        const auto *live = qobject_cast<const LiveSession *>(session());
        m_banner->setMessage(live && !live->status().isStopLatched ? tr("Drive with the arrow keys.")
                                                                   : tr("The robot is in Safe."),
                             Role::Good);
    }
    for (QPushButton *button : {m_backToSafe, m_wake, m_undock, m_letCharge})
        button->setVisible(button == cure && canCommand());
}

void Dashboard::refresh()
{
    showBanner();
    m_topView->setState(state(), session()->now());
    m_gauges->setState(state(), session()->now());
    m_modes->setState(state(), disabledReason(u"mode"_s));
    m_pad->setShownStick(shownStick(*session()));
    m_speed->setValue(qRound(session()->speedLimit() * topSpeedMmPerS));
}

} // namespace binnacle::roomba
