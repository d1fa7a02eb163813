#include "core/vision/mask.h"

namespace binnacle {
namespace {

/// Combines each place with those within `radius` of it, across and then down. What lies outside does not count.
template <typename Combine>
Mask spread(const Mask &mask, int radius, const Combine &combine)
{
    const auto combineRow = [&combine](std::uint8_t *into, const std::uint8_t *from, int count) {
        std::transform(into, into + std::max(count, 0), from, into, combine);
    };
    const auto rowOf = [&mask](auto &each, int y) { return each.matches.data() + std::ptrdiff_t(y) * mask.width; };
    Mask across = mask;
    for (int y = 0; y < mask.height; ++y) {
        for (int step = 1; step <= std::min(radius, mask.width); ++step) {
            combineRow(rowOf(across, y), rowOf(mask, y) + step, mask.width - step);
            combineRow(rowOf(across, y) + step, rowOf(mask, y), mask.width - step);
        }
    }
    Mask result = across;
    for (int y = 0; y < mask.height; ++y) {
        for (int other = std::max(y - radius, 0); other <= std::min(y + radius, mask.height - 1); ++other)
            combineRow(rowOf(result, y), rowOf(across, other), mask.width);
    }
    return result;
}

} // namespace

Mask Mask::of(const ColorPlanes &planes, const ColorBin &bin)
{
    Mask mask(planes.size.width(), planes.size.height());
    // Bytes go round at 256, so one comparison tests both ends of a range, and also a range of hues that wraps.
    const auto holds = [](std::uint8_t level, Range range) {
        return std::uint8_t(std::uint8_t(level - range.min) <= std::uint8_t(range.max - range.min));
    };
    const auto [first, second, third] = bin.ranges;
    const std::uint8_t *firstLevels = planes.planes[0].data();
    const std::uint8_t *secondLevels = planes.planes[1].data();
    const std::uint8_t *thirdLevels = planes.planes[2].data();
    std::uint8_t *matches = mask.matches.data();
    for (std::size_t i = 0, count = bin.isUsed() ? mask.matches.size() : 0; i < count; ++i)
        matches[i] = holds(firstLevels[i], first) & holds(secondLevels[i], second) & holds(thirdLevels[i], third);
    return mask;
}

Mask Mask::opened(int radius) const
{
    return spread(spread(*this, radius, std::bit_and<std::uint8_t>()), radius, std::bit_or<std::uint8_t>());
}

QImage Mask::toImage() const
{
    QImage indexed(matches.data(), width, height, width, QImage::Format_Indexed8);
    indexed.setColorTable({qRgb(0, 0, 0), qRgb(255, 255, 255)});
    return indexed.convertToFormat(QImage::Format_Grayscale8);
}

} // namespace binnacle
