#pragma once

#include "core/families/srv1/tracker/tracker.h"
#include "widgets/common/family_panel.h"

class QLabel;

namespace binnacle::srv1 {

class RoomMap;

/// Shows the simulated room, and what can be done in it by hand.
class SimulatorPanel : public FamilyPanel<Srv1Tracker> {
    Q_OBJECT

public:
    SimulatorPanel();

private:
    void refresh() override;

    RoomMap *m_room;
    QLabel *m_hint;
};

} // namespace binnacle::srv1
