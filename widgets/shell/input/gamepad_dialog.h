#pragma once

#include "widgets/shell/input/gamepads.h"

#include <QDialog>

class QPushButton;
class QSpinBox;

namespace binnacle {

/// Tests and remaps the gamepads. As with any dialog, nothing is driven while it has the focus.
class GamepadDialog final : public QDialog {
    Q_OBJECT

public:
    GamepadDialog(Gamepads &gamepads, QWidget *parent);

private:
    void listenFor(std::optional<PadRole> role);
    void learn();
    void showMapping();

    Gamepads &m_gamepads;
    std::array<QPushButton *, padRoleCount> m_buttons{};
    QSpinBox *m_deadZone;
    std::optional<PadRole> m_learning;
    /// These are each player's inputs when the listening began. What is held already is not what the user means.
    std::array<PadInputs, Gamepads::playerCount> m_inputsBefore;
};

} // namespace binnacle
