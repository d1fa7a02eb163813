#pragma once

#include "widgets/common/trace.h"

namespace binnacle {

/// Every sample between two times, in real units: `time_us`, then a column for each trace, empty where it has none.
std::string tracesAsCsv(const std::vector<Trace> &traces, Timestamp from, Timestamp to);

} // namespace binnacle
