#pragma once

#include "widgets/shell/docking/panel_dock.h"

namespace binnacle {

class ActionRegistry;
class MainWindow;

/// Opens the command palette on the window's actions, every panel's controls, and the commands of the live robots.
class ActionFinder final : public QObject {
    Q_OBJECT

public:
    ActionFinder(MainWindow &window, const ActionRegistry &actions, Station &station, std::vector<DockSpec> docks);

    void showPalette();

private:
    [[nodiscard]] QList<QAction *> controlActionsOf(const DockSpec &dock);
    [[nodiscard]] QList<QAction *> commandActionsOf(LiveSession &device);
    void useControl(const DockSpec &dock, const QString &name);

    MainWindow &m_window;
    const ActionRegistry &m_actions;
    Station &m_station;
    std::vector<DockSpec> m_docks;
    /// These are read once from a panel that is made for the purpose, since most panels are not made until they are
    /// shown.
    QHash<QString, QStringList> m_controlNamesByPanel;
};

} // namespace binnacle
