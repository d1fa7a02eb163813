#pragma once

#include "core/families/helm/tracker/tracker.h"
#include "widgets/common/panel.h"
#include "widgets/common/theme.h"

class QPushButton;

namespace binnacle::helm {

/// A panel of this family.
class HelmPanel : public Panel {
    Q_OBJECT

protected:
    using Panel::Panel;

    /// Only while there is a session.
    [[nodiscard]] const HelmState &state() const { return session()->tracker<HelmTracker>().state(); }

    QPushButton *makeCommandButton(const QString &label, const QString &toolTip, const Command &command);
    /// Brings the panel out from behind its tab when the live device's role becomes `role`.
    void comeForwardFor(Role role);
    void useProfile(const Profile &profile);
    /// Asks where, and tells the user if it fails.
    void saveAs(const QString &title, const QString &suggestedName, const Bytes &content);

private:
    Role m_lastRole = Role::Helm;
};

constexpr theme::Role colorRoleOf(Team team)
{
    return team == Team::Red ? theme::Role::Fault : theme::Role::Accent;
}

/// As commands spell it.
QString switchWord(bool isOn);

} // namespace binnacle::helm
