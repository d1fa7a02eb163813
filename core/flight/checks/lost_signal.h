#pragma once

#include "core/flight/checks/check.h"

namespace binnacle::checks {

/// Returns when a flag said in flight that a signal was lost. A signal that was not there at take-off, nor at any time
/// since, was never in use.
TimeRanges timesLost(const Input &input, const Series &isLost, const Limit &shortest);

} // namespace binnacle::checks
