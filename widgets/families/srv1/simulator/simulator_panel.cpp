#include "widgets/families/srv1/simulator/simulator_panel.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"
#include "widgets/families/srv1/room_map.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace binnacle::srv1 {

SimulatorPanel::SimulatorPanel()
    : m_room(new RoomMap)
    , m_hint(makeHint())
{
    QPushButton *roll = requireCommand(u"sim"_s, makeButton(tr("Roll a ball"), tr("Set a ball rolling, or stop it")));
    QMenu *menu = attachMenu(roll);
    for (int number = 0;
         const QString &color : {tr("Orange"), tr("Green"), tr("Blue"), tr("Red"), tr("Yellow"), tr("Purple")})
        menu->addAction(color, this, [this, command = Command::of(u"sim"_s, u"roll"_s, ++number)] { submit(command); });
    connect(m_room, &RoomMap::commanded, this, &SimulatorPanel::submit);
    setLayout(makeColumn({{m_room, 1}, makeRow({{m_hint, 1}, roll}, {.margins = QMargins(8, 4, 6, 4), .spacing = 6})},
                         edgeToEdge));
}

void SimulatorPanel::refresh()
{
    m_room->showPlan(state().room);
    const QString reason = disabledReason(u"sim"_s);
    m_hint->setText(reason.isEmpty() && state().room ? tr("Drag a ball or a robot to move it.") : reason);
}

} // namespace binnacle::srv1
