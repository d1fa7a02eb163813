#include "widgets/families/srv1/robot_panel.h"

#include <QAbstractButton>

namespace binnacle::srv1 {

QAbstractButton *RobotPanel::giving(const QString &text, QAbstractButton *button, std::optional<Feature> feature)
{
    connect(button, &QAbstractButton::clicked, this, [this, text] { submit(*Command::parse(text)); });
    return needing(feature, button);
}

QAbstractButton *RobotPanel::switching(const QString &toOn, const QString &toOff,
                                       const std::function<bool(const State &)> &isOn, QAbstractButton *button,
                                       std::optional<Feature> feature)
{
    button->setCheckable(true);
    connect(button, &QAbstractButton::clicked, this,
            [this, toOn, toOff](bool isWanted) { submit(*Command::parse(isWanted ? toOn : toOff)); });
    m_switches.emplace_back(button, isOn);
    return needing(feature, button);
}

void RobotPanel::refresh()
{
    for (const auto &[control, feature] : m_controls)
        setDisabledReason(control, obstacleTo(session(), feature));
    for (const auto &[button, isOn] : m_switches)
        button->setChecked(isOn(state()));
}

} // namespace binnacle::srv1
