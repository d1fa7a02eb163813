#pragma once

#include "core/device/family.h"

namespace binnacle::roomba {

const Family &family();

} // namespace binnacle::roomba
