#pragma once

#include "core/base/result.h"
#include "core/vision/color_space.h"

#include <span>

namespace binnacle {

using Yuv = ColorLevels;

/// Both ends are included.
struct Range {
    [[nodiscard]] bool contains(int value) const { return value >= min && value <= max; }
    bool operator==(const Range &) const = default;

    int min = 0;
    int max = 0;
};

/// A bin is a box in a colour space. A range of hues whose minimum is above its maximum goes round through red.
struct ColorBin {
    /// Returns the exact extremes. No colours give minimum 255 and maximum 0.
    static ColorBin around(std::span<const ColorLevels> colors);
    /// The order is the first channel's minimum and maximum, then the second's, then the third's.
    static ColorBin fromLimits(std::span<const int> limits, ColorSpace space = ColorSpace::Yuv);
    /// Does the same, but refuses limits that are out of range or out of order.
    static Result<ColorBin> checked(std::span<const int> limits, ColorSpace space);
    /// Reads what `toString()` writes.
    static Result<ColorBin> parse(const QStringList &words);

    [[nodiscard]] std::array<int, 6> limits() const;
    /// Returns text like "hsv 170 10 80 255 40 255".
    [[nodiscard]] QString toString() const;
    /// Returns text like "H 170–10  S 80–255  V 40–255".
    [[nodiscard]] QString describe() const;
    [[nodiscard]] bool wraps() const { return space == ColorSpace::Hsv && ranges[0].min > ranges[0].max; }
    [[nodiscard]] bool contains(ColorLevels color) const
    {
        const bool hasFirst =
            wraps() ? color[0] >= ranges[0].min || color[0] <= ranges[0].max : ranges[0].contains(color[0]);
        return hasFirst && ranges[1].contains(color[1]) && ranges[2].contains(color[2]);
    }
    /// Returns the bin itself, or the two on either side of red if it wraps.
    [[nodiscard]] std::vector<ColorBin> parts() const;
    /// Returns false for the zeros of power-up, and for a bin that can match nothing.
    [[nodiscard]] bool isUsed() const;
    /// Bins of different spaces are never said to overlap.
    [[nodiscard]] bool overlaps(const ColorBin &other) const;
    [[nodiscard]] ColorLevels centre() const;
    /// Widens most in the channels that change most with the light. Hues are widened as if they did not wrap.
    [[nodiscard]] ColorBin widened(int tolerance) const;
    bool operator==(const ColorBin &) const = default;

    std::array<Range, colorChannelCount> ranges{};
    ColorSpace space = ColorSpace::Yuv;
};

} // namespace binnacle
