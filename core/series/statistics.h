#pragma once

#include "core/series/series.h"

#include <optional>

namespace binnacle {

/// Returns the middle value, or the higher of the two in the middle, or 0 if there are none.
double medianOf(std::vector<double> values);

/// Describes the valid samples of a series between two times, both included. Each sample counts the same.
struct RangeStatistics {
    /// Returns nothing if there is no valid sample.
    static std::optional<RangeStatistics> of(const Series &series, Timestamp from, Timestamp to);

    double lowest = 0;
    double highest = 0;
    double mean = 0;
    double standardDeviation = 0;
};

/// Describes the least-squares line through some points.
struct LineFit {
    /// Returns nothing for fewer than ten points, or if either coordinate never changes.
    static std::optional<LineFit> of(const std::vector<std::pair<double, double>> &points);

    double slope = 0;
    double correlation = 0;
    double intercept = 0;
};

} // namespace binnacle
