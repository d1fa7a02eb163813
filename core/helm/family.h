#pragma once

#include "core/device/family.h"

namespace binnacle::helm {

const Family &family();

} // namespace binnacle::helm
