#pragma once

#include "widgets/common/family_ui.h"

namespace binnacle::camera {

FamilyUi familyUi();

} // namespace binnacle::camera
