#pragma once

#include "core/log/index/log_overview.h"

namespace binnacle {

/// The ranges are in time order, and do not overlap.
using TimeRanges = std::vector<TimeRange>;

TimeRanges intersected(const TimeRanges &one, const TimeRanges &other);
TimeRanges subtracted(const TimeRanges &all, const TimeRanges &removed);
/// Sorts the ranges, and makes one of those that overlap or are at most `gap` apart.
TimeRanges merged(TimeRanges ranges, Duration gap = {});
/// Takes a margin off each end, and drops the ranges of which nothing is left.
TimeRanges trimmed(const TimeRanges &ranges, Duration atStart, Duration atEnd);
TimeRanges lastingAtLeast(TimeRanges ranges, Duration length);

bool anyContains(const TimeRanges &ranges, Timestamp time);
Duration totalLength(const TimeRanges &ranges);
Duration longestLength(const TimeRanges &ranges);

} // namespace binnacle
