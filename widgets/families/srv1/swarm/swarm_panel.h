#pragma once

#include "core/families/srv1/tracker/tracker.h"
#include "widgets/common/family_panel.h"
#include "widgets/families/srv1/room_map.h"

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace binnacle::srv1 {

/// Shows several robots on one radio: their ids, the one that the other panels show, and moves for all of them.
class SwarmPanel : public FamilyPanel<Srv1Tracker> {
    Q_OBJECT

public:
    explicit SwarmPanel(QWidget *parent = nullptr);

protected:
    void refresh() override;

private:
    QLayout *makeIdColumn();
    QLayout *makeBroadcastColumn();
    void assignIds();

    QListWidget *m_robots;
    QLabel *m_hint;
    QPushButton *m_assign;
    QLineEdit *m_soughtId;
    RoomMap *m_room;
    /// These controls need a swarm.
    std::vector<QWidget *> m_swarmControls;
    std::set<RobotId> m_shownIds;
    RobotId m_shownAddressed = RobotId::None;
};

} // namespace binnacle::srv1
