#pragma once

#include "core/device/api/family.h"

namespace binnacle::mavlink {

const Family &family();

/// Whoever opens a capture with this device option promises to ask its tracker only for `latestRecords()` and
/// `caveats()`. Skimming then takes half the time, because it does not follow the vehicles.
constexpr QLatin1String latestOnlyOption("latest-only");

} // namespace binnacle::mavlink
