#pragma once

#include "widgets/common/family_ui.h"

namespace binnacle::roomba {

FamilyUi familyUi();

} // namespace binnacle::roomba
