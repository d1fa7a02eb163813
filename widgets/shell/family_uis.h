#pragma once

#include "widgets/common/family_ui.h"

namespace binnacle {

/// The panels of every family in `builtInCatalogue()`.
std::vector<FamilyUi> builtInFamilyUis();

} // namespace binnacle
