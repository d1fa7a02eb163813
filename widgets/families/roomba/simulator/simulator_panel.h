#pragma once

#include "core/families/roomba/tracker/tracker.h"
#include "widgets/common/family_panel.h"

class QLabel;

namespace binnacle::roomba {

/// Shows what a person could do to the simulated robot by hand.
class SimulatorPanel : public FamilyPanel<RoombaTracker> {
    Q_OBJECT

public:
    explicit SimulatorPanel(QWidget *parent = nullptr);

private:
    void refresh() override;

    /// Returns a button that gives `sim` with `toOn` as it is switched on, and with `toOff` as it is switched off.
    QPushButton *makeSwitch(const QString &label, const QString &toolTip, const QString &toOn, const QString &toOff);
    /// Returns a menu button whose entries give `sim ACTION WORD`.
    QPushButton *makeMenu(const QString &label, const QString &toolTip, const QString &action, const QStringList &words,
                          const QStringList &titles);

    QPushButton *m_lift;
    QPushButton *m_charger;
    std::array<QPushButton *, 9> m_buttons{};
    QLabel *m_remark;
};

} // namespace binnacle::roomba
