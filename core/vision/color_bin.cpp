#include "core/vision/color_bin.h"

namespace binnacle {

ColorBin ColorBin::around(std::span<const Yuv> colors)
{
    ColorBin bin;
    bin.ranges.fill({255, 0});
    for (const Yuv &color : colors) {
        for (int channel = 0; channel < colorChannelCount; ++channel) {
            Range &range = bin.ranges[channel];
            range = {std::min<int>(range.min, color[channel]), std::max<int>(range.max, color[channel])};
        }
    }
    return bin;
}

ColorBin ColorBin::fromLimits(std::span<const int> limits)
{
    ColorBin bin;
    for (std::size_t channel = 0; channel < colorChannelCount; ++channel)
        bin.ranges[channel] = {std::clamp(limits[2 * channel], 0, 255), std::clamp(limits[2 * channel + 1], 0, 255)};
    return bin;
}

std::array<int, 6> ColorBin::limits() const
{
    return {ranges[0].min, ranges[0].max, ranges[1].min, ranges[1].max, ranges[2].min, ranges[2].max};
}

bool ColorBin::isUsed() const
{
    return *this != ColorBin() && std::ranges::all_of(ranges, [](Range range) { return range.min <= range.max; });
}

bool ColorBin::overlaps(const ColorBin &other) const
{
    const auto meet = [](Range one, Range another) { return one.min <= another.max && another.min <= one.max; };
    return isUsed() && other.isUsed() && std::ranges::equal(ranges, other.ranges, meet);
}

Yuv ColorBin::centre() const
{
    Yuv middle{};
    std::ranges::transform(ranges, middle.begin(), [](Range range) { return (range.min + range.max) / 2; });
    return middle;
}

ColorBin ColorBin::widened(int tolerance) const
{
    const int light = 2 * tolerance;
    const auto [yMin, yMax, uMin, uMax, vMin, vMax] = limits();
    return fromLimits(
        std::array{yMin - light, yMax + light, uMin - tolerance, uMax + tolerance, vMin - tolerance, vMax + tolerance});
}

} // namespace binnacle
