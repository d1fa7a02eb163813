#pragma once

#include <QDialog>

namespace binnacle {

/// Finds an action by a few letters of its name, and runs it. It deletes itself when it is closed.
class CommandPalette final : public QDialog {
    Q_OBJECT

public:
    /// It takes over those of the actions that have no parent.
    CommandPalette(QList<QAction *> actions, QWidget *window);
};

} // namespace binnacle
