#pragma once

#include "core/device/api/family.h"

namespace binnacle::ulog {

/// This family reads PX4's onboard logs.
const Family &family();

} // namespace binnacle::ulog
