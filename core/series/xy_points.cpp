#include "core/series/xy_points.h"

#include <cmath>

namespace binnacle {

XyPoints XyPoints::of(const Input &x, const Input &y, Timestamp from, Timestamp to)
{
    XyPoints points;
    std::vector<std::pair<double, double>> all;
    std::size_t xCount = 0;
    for (std::size_t i = y.series.countUpTo(from - 1us); i < y.series.size() && y.series[i].time <= to; ++i) {
        while (xCount < x.series.size() && x.series[xCount].time <= y.series[i].time)
            ++xCount;
        if (xCount == 0 || y.series[i].time - x.series[xCount - 1].time > longestAge)
            continue;
        const double across = x.series[xCount - 1].value * x.scale;
        const double up = y.series[i].value * y.scale;
        // The squares of anything larger would overflow in the fit.
        if (std::abs(across) < 1e100 && std::abs(up) < 1e100) {
            all.emplace_back(across, up);
            points.xExtent.include({across, across});
            points.yExtent.include({up, up});
        }
    }
    points.count = all.size();

    const auto cellOf = [](double value, const Series::Extent &extent) {
        const double range = extent.highest - extent.lowest;
        return range > 0 ? std::lround((value - extent.lowest) / range * (gridSize - 1)) : 0;
    };
    std::vector<bool> isTaken(std::size_t(gridSize) * gridSize);
    for (const auto &[across, up] : all) {
        const std::size_t cell = cellOf(across, points.xExtent) * gridSize + cellOf(up, points.yExtent);
        if (!isTaken[cell])
            points.drawn.emplace_back(across, up);
        isTaken[cell] = true;
    }
    points.fit = LineFit::of(all);
    return points;
}

} // namespace binnacle
