#pragma once

#include "core/device/api/family.h"

namespace binnacle::camera {

const Family &family();

} // namespace binnacle::camera
