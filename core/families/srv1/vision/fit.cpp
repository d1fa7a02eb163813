#include "core/families/srv1/vision/fit.h"

#include <cmath>

namespace binnacle::srv1 {

namespace {

double medianOf(std::vector<double> values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// Drops colours far from the median, judged by the sample's own spread, so that up to nearly half may be strays.
std::vector<Yuv> withoutStrays(const std::vector<Yuv> &colors)
{
    // Shading moves Y a long way on one object, so Y counts for less.
    constexpr std::array<double, colorChannelCount> weights{0.4, 1, 1};
    constexpr double spreadsKept = 2.5;
    constexpr double leastReach = 5;

    std::vector<double> distances(colors.size());
    std::vector<double> levels(colors.size());
    for (int channel = 0; channel < colorChannelCount; ++channel) {
        std::ranges::transform(colors, levels.begin(), [channel](Yuv color) { return color[channel]; });
        const double median = medianOf(levels);
        for (std::size_t i = 0; i < colors.size(); ++i)
            distances[i] = std::hypot(distances[i], weights[channel] * (levels[i] - median));
    }
    const double reach = std::max(spreadsKept * medianOf(distances), leastReach);
    std::vector<Yuv> kept;
    for (std::size_t i = 0; i < colors.size(); ++i) {
        if (distances[i] <= reach)
            kept.push_back(colors[i]);
    }
    return kept;
}

/// Leaves out the outer twentieth at each end of each channel. Those are the cells on an object's rim, which are part
/// background.
ColorBin bulkOf(const std::vector<Yuv> &colors)
{
    ColorBin bulk;
    std::vector<int> levels(colors.size());
    const std::size_t rim = colors.size() / 20;
    for (int channel = 0; channel < colorChannelCount; ++channel) {
        std::ranges::transform(colors, levels.begin(), [channel](Yuv color) { return color[channel]; });
        std::ranges::sort(levels);
        bulk.ranges[channel] = {levels[rim], levels[levels.size() - 1 - rim]};
    }
    return bulk;
}

/// For each level of one channel, this holds the share of wanted colours there, less the share of unwanted ones.
using LevelWorth = std::array<double, 256>;

void addWorth(LevelWorth &worth, const std::vector<Yuv> &colors, const ColorBin &bin, int channel, double total)
{
    for (const Yuv &color : colors) {
        if (bin.contains(color))
            worth[color[channel]] += total / double(colors.size());
    }
}

struct Cut {
    double gain = 0;
    Range range;
    int channel = 0;
};

/// Returns the best stretch of `range` to keep. Where the two kinds leave a gap, the edge goes in the middle of it.
Cut bestCut(const LevelWorth &worth, Range range, int channel)
{
    Cut best{0, range, channel};
    for (const int direction : {1, -1}) {
        double gain = 0;
        for (int level = direction > 0 ? range.min : range.max; range.contains(level + direction); level += direction) {
            gain -= worth[level];
            if (gain <= best.gain + 1e-9)
                continue;
            int next = level + direction;
            while (range.contains(next + direction) && worth[next] == 0)
                next += direction;
            const int edge = level + direction * ((std::abs(next - level) + 1) / 2);
            best = {gain, direction > 0 ? Range{edge, range.max} : Range{range.min, edge}, channel};
        }
    }
    return best;
}

ColorBin separate(ColorBin bin, const std::vector<Yuv> &wanted, const std::vector<Yuv> &unwanted)
{
    // The user has said that these must not match, so letting one in costs more than leaving a wanted one out.
    constexpr double unwantedCost = 2;
    constexpr int cutLimit = 24;
    for (int round = 0; round < cutLimit; ++round) {
        Cut best;
        for (int channel = 0; channel < colorChannelCount; ++channel) {
            LevelWorth worth{};
            addWorth(worth, wanted, bin, channel, 1);
            addWorth(worth, unwanted, bin, channel, -unwantedCost);
            if (const Cut cut = bestCut(worth, bin.ranges[channel], channel); cut.gain > best.gain)
                best = cut;
        }
        if (best.gain <= 0)
            break;
        bin.ranges[best.channel] = best.range;
    }
    return bin;
}

} // namespace

std::optional<ColorBin> fitBin(std::span<const ColorSample> samples, int tolerance)
{
    std::vector<Yuv> wanted;
    std::vector<Yuv> unwanted;
    ColorBin joined = ColorBin::around({});
    for (const ColorSample &sample : samples) {
        if (sample.colors.empty())
            continue;
        const std::vector<Yuv> kept = sample.isWanted ? withoutStrays(sample.colors) : sample.colors;
        std::ranges::copy(kept, std::back_inserter(sample.isWanted ? wanted : unwanted));
        if (!sample.isWanted)
            continue;
        const ColorBin bulk = bulkOf(kept);
        for (int channel = 0; channel < colorChannelCount; ++channel) {
            Range &range = joined.ranges[channel];
            range = {std::min(range.min, bulk.ranges[channel].min), std::max(range.max, bulk.ranges[channel].max)};
        }
    }
    if (wanted.empty())
        return std::nullopt;
    return separate(joined.widened(tolerance), wanted, unwanted);
}

std::optional<Box> largestMatchingBox(const Mask &mask, Box within)
{
    std::optional<Box> best;
    std::vector<int> heights(mask.width);
    for (int y = within.y1; y <= within.y2; ++y) {
        for (int x = within.x1; x <= within.x2; ++x) {
            heights[x] = mask.at(x, y) ? heights[x] + 1 : 0;
            int height = heights[x];
            for (int left = x; left >= within.x1 && heights[left] > 0; --left) {
                height = std::min(height, heights[left]);
                if (!best || (x - left + 1) * height > best->width() * best->height())
                    best = Box{left, x, y - height + 1, y};
            }
        }
    }
    return best;
}

bool countsAgree(const Columns &one, const Columns &other)
{
    constexpr int edgeCells = 8;
    int difference = 0;
    int larger = 0;
    for (int x = 0; x < gridColumns; ++x) {
        difference += std::abs(one[x] - other[x]);
        larger += std::max(one[x], other[x]);
    }
    return difference <= edgeCells + larger / 3;
}

} // namespace binnacle::srv1
