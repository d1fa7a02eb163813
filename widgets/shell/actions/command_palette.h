#pragma once

class QWidget;

namespace binnacle {

class ActionRegistry;

/// Finds an action by a few letters of its name, and runs it.
void showCommandPalette(const ActionRegistry &actions, QWidget *window);

} // namespace binnacle
