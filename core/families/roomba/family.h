#pragma once

#include "core/device/api/family.h"

namespace binnacle::roomba {

const Family &family();

} // namespace binnacle::roomba
