#pragma once

#include "widgets/common/family_ui.h"

namespace binnacle {

/// Returns the panels of every family in `builtInFamilies()`.
std::vector<FamilyUi> builtInFamilyUis();

} // namespace binnacle
