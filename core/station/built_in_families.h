#pragma once

#include "core/device/api/family_list.h"

namespace binnacle {

/// Returns every family of robot that Binnacle has.
const FamilyList &builtInFamilies();

} // namespace binnacle
