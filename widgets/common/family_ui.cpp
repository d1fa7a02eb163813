#include "widgets/common/family_ui.h"

#include <algorithm>

namespace binnacle {

Stick HeldControls::stick() const
{
    return {std::clamp(arrows.forward + wasd.forward, -1.0, 1.0), std::clamp(arrows.right + wasd.right, -1.0, 1.0)};
}

} // namespace binnacle
