#pragma once

#include "core/device/api/family.h"

namespace binnacle::mavlink {

const Family &family();

} // namespace binnacle::mavlink
