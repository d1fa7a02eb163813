#pragma once

#include "core/series/series.h"

namespace binnacle {

/// Returns whether a series that came steadily up to `from` then fell silent until `to`. One that comes only when its
/// value changes has no such pace, and is never silent.
inline bool fellSilent(const Series &series, Timestamp from, Timestamp to)
{
    constexpr std::size_t paceSamples = 8;
    if (to - from < 3s)
        return false;
    const std::size_t count = series.countUpTo(from);
    return count > paceSamples && series[count].time == to
        && from - series[count - 1 - paceSamples].time < (to - from) / 2;
}

} // namespace binnacle
