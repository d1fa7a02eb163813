#pragma once

#include "core/device/api/family.h"

namespace binnacle::srv1 {

/// Returns the family of the Surveyor SRV-1, with ARM7 or Blackfin firmware.
const Family &family();

} // namespace binnacle::srv1
