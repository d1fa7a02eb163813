#pragma once

#include "core/base/bytes.h"
#include "core/base/options.h"

namespace binnacle::mavlink {

/// Flies the simulator's mission far faster than life, and returns the tlog that a ground station would have made of
/// it. The faults are the simulator's, except that `reboot` happens only once. The same faults give the same bytes.
Result<Bytes> simulateTlog(const Options &faults, std::uint32_t seed = 1);

/// Returns a flight to learn the review on: vibration rises, and then a worn battery forces a return.
Result<Bytes> sampleTlog();

} // namespace binnacle::mavlink
