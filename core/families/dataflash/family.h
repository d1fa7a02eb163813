#pragma once

#include "core/device/api/family.h"

namespace binnacle::dataflash {

/// This family reads ArduPilot's onboard logs, binary and text.
const Family &family();

} // namespace binnacle::dataflash
