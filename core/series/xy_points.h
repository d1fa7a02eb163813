#pragma once

#include "core/series/statistics.h"

namespace binnacle {

/// Holds one series against another.
struct XyPoints {
    /// The points fall into a grid of this many cells each way, and only one is kept of each cell.
    static constexpr int gridSize = 70;
    /// A sample of y is paired with the latest of x, unless that is older than this.
    static constexpr Duration longestAge = 5s;

    struct Input {
        const Series &series;
        double scale = 1;
    };

    static XyPoints of(const Input &x, const Input &y, Timestamp from, Timestamp to);

    std::vector<std::pair<double, double>> drawn;
    Series::Extent xExtent;
    Series::Extent yExtent;
    /// These two are of all the points.
    std::size_t count = 0;
    std::optional<LineFit> fit;
};

} // namespace binnacle
