#pragma once

#include "widgets/common/panel.h"
#include "widgets/families/srv1/state_of.h"

class QAbstractButton;

namespace binnacle::srv1 {

/// A panel of controls that each give one command. They are disabled, with the reason, whenever it would be refused.
class RobotPanel : public Panel {
    Q_OBJECT

public:
    using Panel::Panel;

protected:
    template <typename Control>
    Control *needing(std::optional<Feature> feature, Control *control)
    {
        m_controls.emplace_back(control, feature);
        return control;
    }

    /// Gives `text` as a command when it is clicked.
    QAbstractButton *giving(const QString &text, QAbstractButton *button, std::optional<Feature> feature = {});
    /// A switch that asks for the other state, and shows only what the robot is known to be in.
    QAbstractButton *switching(const QString &toOn, const QString &toOff,
                               const std::function<bool(const State &)> &isOn, QAbstractButton *button,
                               std::optional<Feature> feature = {});

    /// Call it first from an override.
    void refresh() override;
    [[nodiscard]] const State &state() const { return stateOf(*session()); }

private:
    std::vector<std::pair<QWidget *, std::optional<Feature>>> m_controls;
    std::vector<std::pair<QAbstractButton *, std::function<bool(const State &)>>> m_switches;
};

} // namespace binnacle::srv1
