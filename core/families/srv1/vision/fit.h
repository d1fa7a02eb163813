#pragma once

#include "core/families/srv1/vision/grid.h"

namespace binnacle::srv1 {

constexpr int defaultTolerance = 8;
constexpr int largestTolerance = 40;

/// Represents the colours under one dragged box.
struct ColorSample {
    bool operator==(const ColorSample &) const = default;

    Box box;
    /// It is false for a box over what must not match.
    bool isWanted = true;
    std::vector<Yuv> colors;
};

/// Returns the bin that holds the bulk of each wanted sample, widened by `tolerance`, and then cut back wherever that
/// loses a greater share of the unwanted colours than of the wanted ones. It returns nothing without a wanted sample.
std::optional<ColorBin> fitBin(std::span<const ColorSample> samples, int tolerance);

/// Returns the largest box inside `within` whose cells all match. There `vg` can be trusted to see nothing else.
std::optional<Box> largestMatchingBox(const Mask &mask, Box within);

/// Returns whether two answers to `vn` differ by no more than JPEG compression explains.
bool countsAgree(const Columns &one, const Columns &other);

} // namespace binnacle::srv1
