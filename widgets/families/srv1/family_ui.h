#pragma once

#include "widgets/common/family_ui.h"

namespace binnacle::srv1 {

FamilyUi familyUi();

} // namespace binnacle::srv1
