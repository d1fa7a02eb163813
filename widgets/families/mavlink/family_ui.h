#pragma once

#include "widgets/common/family_ui.h"

namespace binnacle::mavlink {

FamilyUi familyUi();

} // namespace binnacle::mavlink
