#pragma once

#include "core/helm/tracker.h"
#include "widgets/common/panel.h"
#include "widgets/common/theme.h"

namespace binnacle::helm {

/// A panel of this family.
class HelmPanel : public Panel {
protected:
    using Panel::Panel;

    /// Only while there is a session.
    [[nodiscard]] const HelmState &state() const { return session()->tracker<HelmTracker>().state(); }
};

constexpr theme::Role colorRoleOf(Team team)
{
    return team == Team::Red ? theme::Role::Fault : theme::Role::Accent;
}

} // namespace binnacle::helm
