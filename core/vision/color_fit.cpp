#include "core/vision/color_fit.h"

#include "core/series/statistics.h"

#include <cmath>
#include <complex>
#include <numbers>

namespace binnacle {

namespace {

/// Returns the places of the colours near the median, judged by the sample's own spread, so that up to nearly half may
/// be strays. Their first channel is their lightness.
std::vector<std::size_t> placesWithoutStrays(const std::vector<ColorLevels> &colors)
{
    // Shading moves the lightness a long way on one object, so that counts for less.
    constexpr std::array<double, colorChannelCount> weights{0.4, 1, 1};
    constexpr double spreadsKept = 2.5;
    constexpr double leastReach = 5;
    std::vector<double> distances(colors.size());
    std::vector<double> levels(colors.size());
    for (int channel = 0; channel < colorChannelCount; ++channel) {
        std::ranges::transform(colors, levels.begin(), [channel](ColorLevels color) { return color[channel]; });
        const double median = medianOf(levels);
        for (std::size_t i = 0; i < colors.size(); ++i)
            distances[i] = std::hypot(distances[i], weights[channel] * (levels[i] - median));
    }
    const double reach = std::max(spreadsKept * medianOf(distances), leastReach);
    std::vector<std::size_t> kept;
    for (std::size_t i = 0; i < colors.size(); ++i) {
        if (distances[i] <= reach)
            kept.push_back(i);
    }
    return kept;
}

/// Returns the sample's colours without its strays, once for each light that the bin is to hold in. Only an HSV bin can
/// grow that far and still match little else.
std::vector<std::vector<ColorLevels>> wantedColorsOf(const ColorSample &sample, ColorSpace space)
{
    const bool isHsv = space == ColorSpace::Hsv;
    const std::vector<std::size_t> places =
        placesWithoutStrays(isHsv ? ColorPlanes::of(sample.pixels, ColorSpace::Yuv).colors() : sample.colors);
    std::vector<std::vector<ColorLevels>> groups;
    for (const int percent : isHsv ? std::vector{100, 60, 130} : std::vector{100}) {
        const std::vector<ColorLevels> lit =
            isHsv ? ColorPlanes::of(withBrightness(sample.pixels, percent), space).colors() : sample.colors;
        std::ranges::transform(places, std::back_inserter(groups.emplace_back()),
                               [&lit](std::size_t place) { return lit[place]; });
    }
    return groups;
}

/// The hue of a colour with so little in it is only noise.
bool isGrey(const std::vector<ColorLevels> &hsvColors)
{
    constexpr double leastChroma = 12;
    std::vector<double> chromas(hsvColors.size());
    std::ranges::transform(hsvColors, chromas.begin(), [](ColorLevels color) { return color[1] * color[2] / 255.0; });
    return medianOf(chromas) < leastChroma;
}

/// Returns an even lattice of a bin's colours, with its corners.
std::vector<ColorLevels> colorsSpanning(const ColorBin &bin)
{
    constexpr int steps = 6;
    std::vector<ColorLevels> colors;
    for (const ColorBin &part : bin.parts()) {
        const auto level = [&part](int channel, int step) {
            const Range range = part.ranges[channel];
            return std::uint8_t(range.min + (range.max - range.min) * (step % steps) / (steps - 1));
        };
        for (int i = 0; i < steps * steps * steps; ++i)
            colors.push_back({level(0, i), level(1, i / steps), level(2, i / steps / steps)});
    }
    return colors;
}

/// Turns the circle of hues until the wanted ones are in its middle, where they can be fitted like any other channel.
class HueTurn {
public:
    HueTurn(const std::vector<ColorLevels> &wanted, ColorSpace space)
    {
        constexpr double radiansPerHue = 2 * std::numbers::pi / hueCount;
        if (space != ColorSpace::Hsv)
            return;
        std::complex<double> sum;
        for (const ColorLevels color : wanted)
            sum += std::polar(1.0, color[0] * radiansPerHue);
        m_steps = (hueCount / 2 - int(std::lround(std::arg(sum) / radiansPerHue))) % hueCount;
    }

    [[nodiscard]] std::vector<ColorLevels> of(std::vector<ColorLevels> colors) const
    {
        for (ColorLevels &color : colors)
            color[0] = m_steps == 0 ? color[0] : std::uint8_t((color[0] + m_steps) % hueCount);
        return colors;
    }

    [[nodiscard]] ColorBin undone(ColorBin bin) const
    {
        if (Range &hues = bin.ranges[0]; m_steps != 0 && hues != Range{0, hueCount - 1})
            hues = {(hues.min - m_steps + hueCount) % hueCount, (hues.max - m_steps + hueCount) % hueCount};
        return bin;
    }

private:
    int m_steps = 0;
};

/// Leaves out the outer twentieth at each end of each channel. Those are the cells on an object's rim, which are part
/// background.
ColorBin bulkOf(const std::vector<ColorLevels> &colors, ColorSpace space)
{
    ColorBin bulk{.space = space};
    std::vector<int> levels(colors.size());
    const std::size_t rim = colors.size() / 20;
    for (int channel = 0; channel < colorChannelCount; ++channel) {
        std::ranges::transform(colors, levels.begin(), [channel](ColorLevels color) { return color[channel]; });
        std::ranges::sort(levels);
        bulk.ranges[channel] = {levels[rim], levels[levels.size() - 1 - rim]};
    }
    return bulk;
}

/// For each level of one channel, this holds the share of wanted colours there, less the share of unwanted ones.
using LevelWorth = std::array<double, 256>;

void addWorth(LevelWorth &worth, const std::vector<ColorLevels> &colors, const ColorBin &bin, int channel, double total)
{
    for (const ColorLevels &color : colors) {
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

ColorBin separate(ColorBin bin, const std::vector<ColorLevels> &wanted, const std::vector<ColorLevels> &unwanted)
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

ColorSample ColorSample::of(const QImage &image, const QRect &box, bool isWanted, ColorSpace space)
{
    const QImage pixels = image.copy(box).scaled(box.size().boundedTo({64, 64}));
    return {box, isWanted, ColorPlanes::of(pixels, space).colors(), pixels};
}

double ColorSample::shareIn(const ColorBin &bin, int lightPercent) const
{
    const std::vector<ColorLevels> lit =
        lightPercent == 100 ? colors : ColorPlanes::of(withBrightness(pixels, lightPercent), bin.space).colors();
    const auto matches = [&bin](ColorLevels color) { return bin.contains(color); };
    return lit.empty() || !bin.isUsed() ? 0 : double(std::ranges::count_if(lit, matches)) / double(lit.size());
}

std::optional<ColorBin> fitBin(std::span<const ColorSample> samples, int tolerance, ColorSpace space,
                               const std::optional<ColorBin> &kept)
{
    std::vector<std::vector<ColorLevels>> groups;
    std::vector<ColorLevels> unwanted;
    for (const ColorSample &sample : samples) {
        if (!sample.isWanted)
            std::ranges::copy(sample.colors, std::back_inserter(unwanted));
        else if (!sample.colors.empty())
            std::ranges::copy(wantedColorsOf(sample, space), std::back_inserter(groups));
    }
    const std::vector<ColorLevels> keptColors = kept ? colorsSpanning(*kept) : std::vector<ColorLevels>();
    std::vector<ColorLevels> wanted = keptColors;
    for (const std::vector<ColorLevels> &group : groups)
        std::ranges::copy(group, std::back_inserter(wanted));
    if (wanted.empty())
        return std::nullopt;

    const HueTurn turn(wanted, space);
    ColorBin joined = ColorBin::around(turn.of(keptColors));
    joined.space = space;
    for (const std::vector<ColorLevels> &group : groups) {
        const ColorBin bulk = bulkOf(turn.of(group), space).widened(tolerance);
        for (int channel = 0; channel < colorChannelCount; ++channel) {
            Range &range = joined.ranges[channel];
            range = {std::min(range.min, bulk.ranges[channel].min), std::max(range.max, bulk.ranges[channel].max)};
        }
        if (space == ColorSpace::Hsv && isGrey(group))
            joined.ranges[0] = {0, hueCount - 1};
    }
    return turn.undone(separate(joined, turn.of(wanted), turn.of(unwanted)));
}

ColorBin convertedBin(const ColorBin &bin, ColorSpace space, const QImage &image)
{
    constexpr std::size_t fewestPixels = 20;
    if (bin.space == space || !bin.isUsed())
        return bin.isUsed() ? bin : ColorBin{.space = space};
    std::vector<ColorLevels> matched;
    const auto consider = [&](QRgb color) {
        if (bin.contains(levelsOf(color, bin.space)))
            matched.push_back(levelsOf(color, space));
    };
    const QImage spread = image.isNull() ? image : image.scaled(image.size().boundedTo({320, 320}));
    for (int i = 0; i < spread.width() * spread.height(); ++i)
        consider(spread.pixel(i % spread.width(), i / spread.width()));
    if (matched.size() < fewestPixels) {
        for (const ColorLevels levels : colorsSpanning(bin))
            matched.push_back(levelsOf(colorOf(levels, bin.space), space));
    }
    const HueTurn turn(matched, space);
    return turn.undone(bulkOf(turn.of(matched), space).widened(defaultTolerance / 2));
}

} // namespace binnacle
