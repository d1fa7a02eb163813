#include "widgets/roomba/dashboard.h"

#include "core/base/text.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/drive_pad.h"
#include "widgets/roomba/gauges.h"
#include "widgets/roomba/mode_bar.h"
#include "widgets/roomba/stick.h"
#include "widgets/roomba/top_view.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace binnacle::roomba {

Dashboard::Dashboard(QWidget *parent)
    : Panel(parent)
    , m_banner(new Banner)
    , m_backToSafe(m_banner->addButton(tr("Back to Safe"), tr("Take control again")))
    , m_topView(new TopView)
    , m_modeBar(new ModeBar)
    , m_gauges(new Gauges)
    , m_pad(new DrivePad)
    , m_clean(makeButton(tr("Clean"), tr("Start a cleaning run. It goes on until it is stopped.")))
    , m_dock(makeButton(tr("Dock"), tr("Send the robot to its dock")))
    , m_hint(makeCaption())
{
    auto *controls = new QWidget;
    controls->setMaximumSize(400, 340);
    auto *side = new QVBoxLayout(controls);
    side->setContentsMargins(10, 6, 10, 6);
    side->setSpacing(6);
    side->addWidget(m_modeBar);
    side->addWidget(m_gauges);
    side->addLayout(makeDriveRow(), 1);

    auto *columns = new QHBoxLayout;
    columns->addWidget(m_topView, 1);
    columns->addWidget(controls, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    layout->addLayout(columns, 1);

    connect(m_modeBar, &ModeBar::chosen, this, &Dashboard::chooseMode);
    connect(m_backToSafe, &QPushButton::clicked, this, [this] { chooseMode(Mode::Safe); });
    connect(m_clean, &QPushButton::clicked, this, [this] { submit({u"clean"_s}); });
    connect(m_dock, &QPushButton::clicked, this, [this] { submit({u"dock"_s}); });
    connect(m_pad, &DrivePad::moved, this, [this](Stick stick) {
        if (canCommand())
            session()->hold(driveCommandFor(stick, *session()));
    });
    connect(m_pad, &DrivePad::released, this, [this] {
        if (session())
            session()->release();
    });
}

QLayout *Dashboard::makeDriveRow()
{
    m_hint->setWordWrap(true);
    m_hint->setAlignment(Qt::AlignTop);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_pad->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto *row = new QGridLayout;
    row->setHorizontalSpacing(6);
    row->addWidget(m_clean, 0, 0);
    row->addWidget(m_dock, 0, 1);
    row->addWidget(m_hint, 1, 0, 1, 2);
    row->addWidget(m_pad, 0, 2, 2, 1);
    for (int column = 0; column < 3; ++column)
        row->setColumnStretch(column, column == 2 ? 4 : 3);
    row->setRowStretch(1, 1);
    return row;
}

void Dashboard::chooseMode(Mode mode)
{
    if (mode != Mode::Full || m_isFullConfirmed) {
        submit(Command::of(u"mode"_s, modeNames().at(int(mode))));
        return;
    }
    askToConfirm(this, tr("In Full the robot no longer stops at a cliff or when it is lifted."), tr("Go to Full"),
                 [this, asked = QPointer(session())] {
                     if (asked != session())
                         return;
                     m_isFullConfirmed = true;
                     chooseMode(Mode::Full);
                 });
}

QString Dashboard::hint(const RoombaState &state) const
{
    if (!state.lastReplyAt || !state.dialect)
        return {};
    QString doing = tr("Press Safe to drive.");
    if (state.chore != Chore::None)
        doing = state.chore == Chore::Cleaning ? tr("Told to clean.") : tr("Told to dock.");
    else if (!canCommand())
        doing.clear();
    else if (isHostDriven(state.mode))
        doing = tr("Drive with the arrow keys.");
    return (doing + u'\n' + tr("%1, mode assumed").arg(titleOf(*state.dialect))).trimmed();
}

void Dashboard::refresh()
{
    const Timestamp now = session()->now();
    const RoombaState &state = session()->tracker<RoombaTracker>().state();
    const bool isAnswering = state.isAnswering(now);
    const bool isAsleep = state.lastReplyAt && state.mode == Mode::Sleep;
    const Summary summary = session()->tracker().summary(now);
    if (isAsleep)
        m_banner->setMessage(tr("The robot was put to sleep. Press On to wake it."), theme::Role::Accent);
    else if (!isAnswering)
        m_banner->setMessage(summary.text + u". "_s + summary.advice);
    else
        m_banner->setMessage(state.trip ? explain(*state.trip) : QString());
    m_backToSafe->setVisible(isAnswering && !isAsleep && canCommand());

    m_topView->setState(state, now);
    m_gauges->setState(state, now);
    m_modeBar->setMode(isAnswering || isAsleep ? std::optional(state.mode) : std::nullopt, canCommand());
    m_pad->setEnabled(canCommand() && isAnswering && isHostDriven(state.mode));
    m_pad->setShownStick(shownStick(*session()));
    m_clean->setEnabled(canCommand() && isAnswering);
    m_dock->setEnabled(canCommand() && isAnswering);
    m_hint->setText(hint(state));
}

} // namespace binnacle::roomba
