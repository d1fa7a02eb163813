#pragma once

#include "widgets/common/family_ui.h"

namespace binnacle::helm {

FamilyUi familyUi();

} // namespace binnacle::helm
