#pragma once

#include "core/device/api/family.h"

namespace binnacle::helm {

const Family &family();

} // namespace binnacle::helm
