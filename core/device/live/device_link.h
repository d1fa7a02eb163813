#pragma once

#include "core/device/api/family.h"
#include "core/link/link.h"

namespace binnacle {

/// Returns the link that a device's address calls for, not yet opened.
Result<std::unique_ptr<Link>> makeLink(const Family &family, const DeviceSettings &settings);

} // namespace binnacle
