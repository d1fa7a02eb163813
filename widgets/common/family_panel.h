#pragma once

#include "widgets/common/panel.h"

namespace binnacle {

/// This is the base of a family's panels. Their docks bind them only to sessions with that family's tracker.
template <typename OwnTracker>
class FamilyPanel : public Panel {
public:
    using Panel::Panel;

protected:
    /// These two need a session, and hold until its next update.
    [[nodiscard]] const OwnTracker &tracker() const { return session()->template tracker<OwnTracker>(); }
    [[nodiscard]] const auto &state() const { return tracker().state(); }
};

} // namespace binnacle
