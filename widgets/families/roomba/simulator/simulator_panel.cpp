#include "widgets/families/roomba/simulator/simulator_panel.h"

#include "core/base/text.h"
#include "core/families/roomba/protocol/sensor_names.h"
#include "core/families/roomba/sim/simulator.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace binnacle::roomba {

SimulatorPanel::SimulatorPanel(QWidget *parent)
    : FamilyPanel(parent)
    , m_lift(makeSwitch(tr("Lift"), tr("Pick the robot up, or put it down"), u"lift"_s, u"put-down"_s))
    , m_charger(makeSwitch(tr("Charger"), tr("Plug the charger in, or pull it out"), u"plug-in"_s, u"unplug"_s))
    , m_remark(makeHint())
{
    setRefreshInterval(100ms);
    QStringList keyTitles;
    for (int key = 0; key < remoteKeyNames().size(); ++key)
        keyTitles << infraredName(firstRemoteCode + key, Model::Sci);
    auto *hands = new QGridLayout;
    hands->addWidget(m_lift, 0, 0);
    hands->addWidget(m_charger, 0, 1);
    hands->addWidget(makeMenu(tr("Carry to"), tr("Put the robot down somewhere else, and reset the odometry"),
                              u"place"_s, RoombaSimulator::placeNames(),
                              {tr("The start"), tr("Facing the wall"), tr("Facing the stairs"),
                               tr("Facing the virtual wall"), tr("Facing the dirt"), tr("The dock")}),
                     0, 2);
    hands->addWidget(
        makeMenu(tr("Remote"), tr("Press a key of the remote control"), u"remote"_s, remoteKeyNames(), keyTitles), 1,
        0);
    hands->addWidget(makeMenu(tr("Jam"), tr("Block a motor, so that it draws too much current"), u"jam"_s,
                              RoombaSimulator::jamNames(),
                              {tr("Nothing"), tr("Side brush"), tr("Vacuum"), tr("Main brush"), tr("Right wheel"),
                               tr("Left wheel")}),
                     1, 1);
    hands->addWidget(makeMenu(tr("Cable fault"), tr("Make the serial line misbehave"), u"fault"_s,
                              {u"lost-byte=0,stray-byte=0,flash-text=0,silent=0"_s, u"lost-byte"_s, u"stray-byte"_s,
                               u"flash-text=2"_s, u"silent"_s},
                              {tr("None"), tr("Loses bytes"), tr("Gains bytes"), tr("Carries text"), tr("Silent")}),
                     1, 2);

    auto *keys = new QGridLayout;
    for (int place = 0; QPushButton * &button : m_buttons) {
        button = requireCommand(u"sim"_s, makeButton({}, tr("Press this button of the robot")));
        connect(button, &QPushButton::clicked, this,
                [this, pressed = button] { submit(Command::of(u"sim"_s, u"press"_s, pressed->text().toLower())); });
        keys->addWidget(button, place / 5, place % 5);
        ++place;
    }
    setLayout(makeColumn({hands, makeCaption(tr("The robot's buttons")), keys, m_remark, stretchItem},
                         {.margins = QMargins(8, 4, 8, 4), .spacing = 4}));
}

QPushButton *SimulatorPanel::makeSwitch(const QString &label, const QString &toolTip, const QString &toOn,
                                        const QString &toOff)
{
    QPushButton *button = requireCommand(u"sim"_s, makeButton(label, toolTip));
    button->setCheckable(true);
    connect(button, &QPushButton::clicked, this,
            [this, toOn, toOff](bool isOn) { submit(Command::of(u"sim"_s, isOn ? toOn : toOff)); });
    return button;
}

QPushButton *SimulatorPanel::makeMenu(const QString &label, const QString &toolTip, const QString &action,
                                      const QStringList &words, const QStringList &titles)
{
    QPushButton *button = requireCommand(u"sim"_s, makeButton(label, toolTip));
    QMenu *menu = attachMenu(button);
    for (qsizetype entry = 0; entry < words.size(); ++entry) {
        menu->addAction(titles[entry], this, [this, action, word = words[entry]] {
            submit(Command::of(u"sim"_s, action, word));
            if (action == u"place")
                submit({u"reset-pose"_s});
        });
    }
    return button;
}

void SimulatorPanel::refresh()
{
    const SimulatedTruth truth = state().truth.value_or(SimulatedTruth());
    m_lift->setChecked(truth.isLifted);
    m_charger->setChecked(truth.isPluggedIn);
    QStringList labels{u"Power"_s};
    for (const Button &button : buttonsOf(state().assumedModel()))
        labels << toQString(button.label);
    labels.removeDuplicates();
    for (int place = 0; place < std::ssize(m_buttons); ++place) {
        m_buttons[place]->setText(labels.value(place));
        m_buttons[place]->setAccessibleName(tr("%1 button").arg(labels.value(place)));
        m_buttons[place]->setVisible(place < labels.size());
    }
    m_remark->setText(disabledReason(u"sim"_s));
}

} // namespace binnacle::roomba
