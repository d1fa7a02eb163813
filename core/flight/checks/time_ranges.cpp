#include "core/flight/checks/time_ranges.h"

#include <algorithm>

namespace binnacle {

TimeRanges intersected(const TimeRanges &one, const TimeRanges &other)
{
    TimeRanges common;
    for (auto first = one.begin(), second = other.begin(); first != one.end() && second != other.end();) {
        const TimeRange both{std::max(first->from, second->from), std::min(first->to, second->to)};
        if (both.from <= both.to)
            common.push_back(both);
        ++(first->to < second->to ? first : second);
    }
    return common;
}

TimeRanges subtracted(const TimeRanges &all, const TimeRanges &removed)
{
    TimeRanges between;
    Timestamp from = Timestamp::min();
    for (const TimeRange &range : removed) {
        between.push_back({from, range.from - 1us});
        from = range.to + 1us;
    }
    between.push_back({from, Timestamp::max()});
    return intersected(all, between);
}

TimeRanges merged(TimeRanges ranges, Duration gap)
{
    std::ranges::sort(ranges, {}, &TimeRange::from);
    TimeRanges fewer;
    for (const TimeRange &range : ranges) {
        if (!fewer.empty() && range.from - fewer.back().to <= gap)
            fewer.back().to = std::max(fewer.back().to, range.to);
        else
            fewer.push_back(range);
    }
    return fewer;
}

TimeRanges trimmed(const TimeRanges &ranges, Duration atStart, Duration atEnd)
{
    TimeRanges rest;
    for (const TimeRange &range : ranges) {
        if (range.length() > atStart + atEnd)
            rest.push_back({range.from + atStart, range.to - atEnd});
    }
    return rest;
}

TimeRanges lastingAtLeast(TimeRanges ranges, Duration length)
{
    std::erase_if(ranges, [length](const TimeRange &range) { return range.length() < length; });
    return ranges;
}

bool anyContains(const TimeRanges &ranges, Timestamp time)
{
    const auto found = std::ranges::lower_bound(ranges, time, {}, &TimeRange::to);
    return found != ranges.end() && found->contains(time);
}

Duration totalLength(const TimeRanges &ranges)
{
    Duration total{};
    for (const TimeRange &range : ranges)
        total += range.length();
    return total;
}

Duration longestLength(const TimeRanges &ranges)
{
    return ranges.empty() ? Duration() : std::ranges::max(ranges, {}, &TimeRange::length).length();
}

} // namespace binnacle
