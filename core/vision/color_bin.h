#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace binnacle {

constexpr int colorChannelCount = 3;

/// The channels are Y, U (Cb) and V (Cr), in JPEG's full range.
using Yuv = std::array<std::uint8_t, colorChannelCount>;

/// Both ends are included.
struct Range {
    [[nodiscard]] bool contains(int value) const { return value >= min && value <= max; }
    bool operator==(const Range &) const = default;

    int min = 0;
    int max = 0;
};

/// A bin is a box in colour space.
struct ColorBin {
    /// Returns the exact extremes. No colours give minimum 255 and maximum 0.
    static ColorBin around(std::span<const Yuv> colors);
    /// The order is Y minimum, Y maximum, then U, then V.
    static ColorBin fromLimits(std::span<const int> limits);

    [[nodiscard]] std::array<int, 6> limits() const;
    [[nodiscard]] bool contains(Yuv color) const
    {
        return ranges[0].contains(color[0]) && ranges[1].contains(color[1]) && ranges[2].contains(color[2]);
    }
    /// Returns false for the zeros of power-up, and for a bin that can match nothing.
    [[nodiscard]] bool isUsed() const;
    [[nodiscard]] bool overlaps(const ColorBin &other) const;
    [[nodiscard]] Yuv centre() const;
    /// Widens by `tolerance` in U and V, and by more in Y, which changes most with the light.
    [[nodiscard]] ColorBin widened(int tolerance) const;

    bool operator==(const ColorBin &) const = default;

    std::array<Range, colorChannelCount> ranges{};
};

} // namespace binnacle
