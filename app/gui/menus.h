#pragma once

#include "app/gui/main_window.h"

class QMenuBar;

namespace binnacle {

/// Adds the actions that need nothing of the window's insides, and files every action in the menu bar.
QMenuBar *buildMenus(MainWindow &window, ActionRegistry &actions, Station &station, Settings &settings,
                     const std::vector<DockSpec> &docks);

} // namespace binnacle
