#pragma once

#include "core/flight/checks/time_ranges.h"
#include "core/series/series_cursor.h"

#include <cmath>
#include <functional>

/// These functions measure a series within some ranges of time. They pass over its gaps.
namespace binnacle {

using ValueTest = std::function<bool(double)>;

inline ValueTest above(double limit)
{
    return [limit](double value) { return value > limit; };
}

inline ValueTest below(double limit)
{
    return [limit](double value) { return value < limit; };
}

template <typename Visit>
void forEachSample(const Series &series, const TimeRanges &within, Visit visit)
{
    for (const TimeRange &range : within) {
        for (std::size_t i = series.countUpTo(range.from - 1us); i < series.size() && series[i].time <= range.to; ++i) {
            if (std::isfinite(series[i].value))
                visit(series[i]);
        }
    }
}

/// Makes a series of what `convert` makes of each sample, which may be NaN.
std::shared_ptr<const Series> transformed(const Series &series, const std::function<double(const Sample &)> &convert);
/// Returns the mean of the last `window` at each sample.
std::shared_ptr<const Series> smoothed(const Series &series, Duration window);
/// Returns the latest value, or NaN if that is older than `maxAge`.
double recentValue(const Series &series, Timestamp time, Duration maxAge = 5s);

/// Returns the runs of samples that pass the test, each from its first sample to its last. So a lone spike lasts no
/// time, however slow the stream.
TimeRanges runsOf(const Series &series, const TimeRanges &within, const ValueTest &test);
/// Returns when a state held. Each value holds until the next valid one, and the last until `end`.
TimeRanges statesOf(const Series &series, Timestamp end, const ValueTest &test);

/// Returns how far a counter rose. A fall is the counter starting again.
double totalRise(const Series &series, const TimeRanges &within);
/// Returns the times at which a counter rose.
std::vector<Timestamp> riseTimes(const Series &series, const TimeRanges &within);

} // namespace binnacle
