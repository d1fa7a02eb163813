#pragma once

#include "core/families/roomba/tracker/state.h"
#include "widgets/common/panel.h"

class QLabel;
class QPushButton;

namespace binnacle::roomba {

const RoombaState &stateOf(const Session &session);

/// A panel whose controls are disabled, with the reason, whenever their command would be refused.
class CommandPanel : public Panel {
    Q_OBJECT

public:
    using Panel::Panel;

protected:
    template <typename Control>
    Control *needing(const QString &verb, Control *control)
    {
        m_controls.emplace_back(verb, control);
        return control;
    }

    QPushButton *makeCommandButton(const Command &command, const QString &label, const QString &toolTip);

    /// Call it first from an override.
    void refresh() override;
    /// Empty if the command would be taken.
    [[nodiscard]] QString obstacle(const QString &verb) const;
    [[nodiscard]] const RoombaState &state() const { return stateOf(*session()); }

private:
    std::vector<std::pair<QString, QWidget *>> m_controls;
};

/// A muted sentence that wraps, and asks for no width of its own.
QLabel *makeHint();

} // namespace binnacle::roomba
