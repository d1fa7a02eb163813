#pragma once

#include "widgets/common/trace.h"

namespace binnacle {

/// Returns every sample between two times, in real units. `time_us` comes first, and then a column for each trace,
/// which is empty where it has no sample. With an origin, the seconds from it come second, as `time_s`.
std::string tracesAsCsv(const std::vector<Trace> &traces, Timestamp from, Timestamp to,
                        std::optional<Timestamp> origin = {});

} // namespace binnacle
