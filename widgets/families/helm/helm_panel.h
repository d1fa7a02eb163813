#pragma once

#include "core/families/helm/tracker/tracker.h"
#include "widgets/common/family_panel.h"
#include "widgets/common/theme.h"

namespace binnacle::helm {

/// This is the base of the helm's panels.
class HelmPanel : public FamilyPanel<HelmTracker> {
    Q_OBJECT

protected:
    using FamilyPanel::FamilyPanel;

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

/// Returns "on" or "off", as commands spell it.
QString switchWord(bool isOn);

} // namespace binnacle::helm
