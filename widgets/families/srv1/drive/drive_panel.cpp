#include "widgets/families/srv1/drive/drive_panel.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/drive_pad.h"
#include "widgets/common/layouts.h"
#include "widgets/families/srv1/drive/keypad.h"
#include "widgets/families/srv1/drive/top_view.h"
#include "widgets/families/srv1/steering.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace binnacle::srv1 {

DrivePanel::DrivePanel(QWidget *parent)
    : FamilyPanel(parent)
    , m_topView(new TopView)
    , m_pad(requireCommand(u"drive"_s, new DrivePad))
    , m_speed(requireCommand(u"drive"_s, new QSlider(Qt::Horizontal)))
{
    describe(m_speed, tr("Speed"), tr("How fast the keys, the stick and a gamepad drive"));
    m_speed->setRange(10, 100);
    m_speed->setFocusPolicy(Qt::TabFocus);
    m_pad->setMaximumSize(150, 150);
    connect(m_speed, &QSlider::valueChanged, this, [this](int percent) {
        if (session())
            session()->setSpeedLimit(percent / 100.0);
    });
    connect(m_pad, &DrivePad::moved, this, [this](Stick stick) {
        if (session())
            session()->hold(driveCommandFor(stick, session()->speedLimit()));
    });
    connect(m_pad, &DrivePad::released, this, &DrivePanel::release);

    auto *pads = makeRow({{m_pad, 1}, makeKeypad()});
    auto *speedRow = makeRow({makeCaption(tr("Speed")), {m_speed, 1}});
    auto *controls = makeColumn({stretchItem, pads, speedRow, makeModes(), stretchItem},
                                {.margins = QMargins(8, 6, 8, 6), .spacing = 6});
    setLayout(makeRow({{m_topView, 1}, controls}, edgeToEdge));
}

QLayout *DrivePanel::makeKeypad()
{
    return makeKeypadGrid([this](QAbstractButton *button, const QString &key) {
        bindCommand({u"key"_s, {key}}, button);
    });
}

QLayout *DrivePanel::makeModes()
{
    const auto makeBox = [](const QString &label, const QString &toolTip) {
        auto *box = new QCheckBox(label);
        describe(box, label, toolTip);
        return box;
    };
    auto *grid = new QGridLayout;
    grid->addWidget(
        bindSwitch(
            u"wander"_s, [this] { return state().robot.isWandering; },
            makeButton(tr("Wander"), tr("The robot samples the floor into bin 0, and drives where it is clear"))),
        0, 0);
    grid->addWidget(
        bindCommand({u"floor"_s}, makeButton(tr("Sample floor"), tr("Sample the floor into bin 0, without driving"))),
        0, 1);
    grid->addWidget(bindSwitch(
                        u"failsafe"_s, [this] { return state().robot.isFailsafeOn.value_or(false); },
                        makeBox(tr("Failsafe"), tr("The robot stops by itself when it no longer hears us"))),
                    1, 0);
    grid->addWidget(bindSwitch(u"speed"_s, [this] { return state().robot.isFastRange; },
                               makeBox(tr("Fast keypad"), tr("The robot's higher speed range for the keypad's moves")),
                               {u"low"_s, u"high"_s}),
                    1, 1);
    return grid;
}

void DrivePanel::refresh()
{
    m_topView->showRobot(state(), session()->now());
    const Tracks tracks = state().robot.tracks;
    m_pad->setShownStick({(tracks.left + tracks.right) / 160.0, (tracks.left - tracks.right) / 160.0});
    const QSignalBlocker quiet(m_speed);
    m_speed->setValue(int(std::lround(session()->speedLimit() * 100)));
}

} // namespace binnacle::srv1
