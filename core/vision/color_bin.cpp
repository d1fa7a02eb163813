#include "core/vision/color_bin.h"

#include "core/base/text.h"

namespace binnacle {

ColorBin ColorBin::around(std::span<const ColorLevels> colors)
{
    ColorBin bin;
    bin.ranges.fill({255, 0});
    for (const ColorLevels &color : colors) {
        for (int channel = 0; channel < colorChannelCount; ++channel) {
            Range &range = bin.ranges[channel];
            range = {std::min<int>(range.min, color[channel]), std::max<int>(range.max, color[channel])};
        }
    }
    return bin;
}

ColorBin ColorBin::fromLimits(std::span<const int> limits, ColorSpace space)
{
    ColorBin bin{.space = space};
    for (std::size_t channel = 0; channel < colorChannelCount; ++channel) {
        const int highest = levelCountOf(space, int(channel)) - 1;
        bin.ranges[channel] = {std::clamp(limits[2 * channel], 0, highest),
                               std::clamp(limits[2 * channel + 1], 0, highest)};
    }
    return bin;
}

Result<ColorBin> ColorBin::checked(std::span<const int> limits, ColorSpace space)
{
    for (int channel = 0; channel < colorChannelCount; ++channel) {
        const Range range{limits[2 * std::size_t(channel)], limits[2 * std::size_t(channel) + 1]};
        const Range possible{0, levelCountOf(space, channel) - 1};
        if (!possible.contains(range.min) || !possible.contains(range.max))
            return misuse(Text::tr("%1 must be two whole numbers from 0 to %2")
                              .arg(channelName(space, channel))
                              .arg(possible.max));
        if (range.min > range.max && !isHue(space, channel))
            return misuse(Text::tr("%1 must have its smaller limit first").arg(channelName(space, channel)));
    }
    return fromLimits(limits, space);
}

Result<ColorBin> ColorBin::parse(const QStringList &words)
{
    std::array<int, 6> limits{};
    for (std::size_t i = 0; i < limits.size(); ++i) {
        bool isNumber = false;
        const int number = words.value(qsizetype(i) + 1).toInt(&isNumber);
        limits[i] = isNumber ? number : -1;
    }
    return parseChoice(words.value(0), Text::tr("The colour space"), colorSpaceNames()).and_then([&limits](int space) {
        return checked(limits, ColorSpace(space));
    });
}

QString ColorBin::toString() const
{
    QString text = colorSpaceNames()[int(space)];
    for (const int limit : limits())
        text += u' ' + QString::number(limit);
    return text;
}

QString ColorBin::describe() const
{
    QStringList channels;
    for (int channel = 0; channel < colorChannelCount; ++channel)
        channels << u"%1 %2–%3"_s.arg(channelName(space, channel)).arg(ranges[channel].min).arg(ranges[channel].max);
    return channels.join(u"  "_s);
}

std::array<int, 6> ColorBin::limits() const
{
    return {ranges[0].min, ranges[0].max, ranges[1].min, ranges[1].max, ranges[2].min, ranges[2].max};
}

std::vector<ColorBin> ColorBin::parts() const
{
    if (!wraps())
        return {*this};
    return {{{Range{ranges[0].min, hueCount - 1}, ranges[1], ranges[2]}, space},
            {{Range{0, ranges[0].max}, ranges[1], ranges[2]}, space}};
}

bool ColorBin::isUsed() const
{
    const auto isInOrder = [](Range range) { return range.min <= range.max; };
    return ranges != ColorBin().ranges && std::all_of(ranges.begin() + int(wraps()), ranges.end(), isInOrder);
}

bool ColorBin::overlaps(const ColorBin &other) const
{
    const auto meet = [](Range one, Range another) { return one.min <= another.max && another.min <= one.max; };
    const auto meetsOther = [&](const ColorBin &own) {
        return std::ranges::any_of(
            other.parts(), [&](const ColorBin &part) { return std::ranges::equal(own.ranges, part.ranges, meet); });
    };
    return space == other.space && isUsed() && other.isUsed() && std::ranges::any_of(parts(), meetsOther);
}

ColorLevels ColorBin::centre() const
{
    ColorLevels middle{};
    std::ranges::transform(ranges, middle.begin(), [](Range range) { return (range.min + range.max) / 2; });
    if (wraps())
        middle[0] = std::uint8_t((middle[0] + hueCount / 2) % hueCount);
    return middle;
}

ColorBin ColorBin::widened(int tolerance) const
{
    const std::array margins = space == ColorSpace::Hsv
        ? std::array{(3 * tolerance + 7) / 8, 4 * tolerance, 2 * tolerance}
        : std::array{2 * tolerance, tolerance, tolerance};
    std::array<int, 6> wider = limits();
    for (std::size_t place = 0; place < wider.size(); ++place)
        wider[place] += place % 2 == 0 ? -margins[place / 2] : margins[place / 2];
    return fromLimits(wider, space);
}

} // namespace binnacle
