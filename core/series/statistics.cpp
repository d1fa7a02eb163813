#include "core/series/statistics.h"

#include <cmath>

namespace binnacle {

double medianOf(std::vector<double> values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.empty() ? 0 : *middle;
}

std::optional<RangeStatistics> RangeStatistics::of(const Series &series, Timestamp from, Timestamp to)
{
    const std::size_t first = series.countUpTo(from - 1us);
    const std::size_t end = series.countUpTo(to);
    const Series::Extent extent = series.extent(first, end);
    if (extent.isEmpty())
        return std::nullopt;
    // Counting from the lowest keeps the digits of a small spread about a large value, such as a latitude's.
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (std::size_t i = first; i < end; ++i) {
        if (const double excess = series[i].value - extent.lowest; std::isfinite(excess)) {
            count += 1;
            sum += excess;
            squares += excess * excess;
        }
    }
    const double variance = std::max((squares - sum * sum / count) / count, 0.0);
    return RangeStatistics{extent.lowest, extent.highest, extent.lowest + sum / count, std::sqrt(variance)};
}

std::optional<LineFit> LineFit::of(const std::vector<std::pair<double, double>> &points)
{
    constexpr std::size_t fewestPoints = 10;
    double meanX = 0;
    double meanY = 0;
    for (const auto &[x, y] : points) {
        meanX += x / double(points.size());
        meanY += y / double(points.size());
    }
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (const auto &[x, y] : points) {
        xx += (x - meanX) * (x - meanX);
        xy += (x - meanX) * (y - meanY);
        yy += (y - meanY) * (y - meanY);
    }
    const auto changes = [&points](auto coordinate) {
        return std::ranges::adjacent_find(points, std::not_equal_to(), coordinate) != points.end();
    };
    using Point = std::pair<double, double>;
    if (points.size() < fewestPoints || !changes(&Point::first) || !changes(&Point::second) || xx == 0 || yy == 0)
        return std::nullopt;
    return LineFit{xy / xx, xy / std::sqrt(xx) / std::sqrt(yy), meanY - meanX * xy / xx};
}

} // namespace binnacle
