#pragma once

#include "core/vision/color_bin.h"

namespace binnacle {

/// Says which places of a picture match a bin.
struct Mask {
    /// The planes are of the bin's space.
    static Mask of(const ColorPlanes &planes, const ColorBin &bin);

    Mask(int columnCount, int rowCount)
        : width(columnCount)
        , height(rowCount)
        , matches(std::size_t(columnCount) * rowCount)
    {
    }

    [[nodiscard]] bool at(int x, int y) const { return matches[y * width + x] != 0; }
    void set(int x, int y, bool isMatch) { matches[y * width + x] = isMatch; }
    /// Keeps only what a square of `2 * radius + 1` pixels fits into, as OpenCV's `MORPH_OPEN` does.
    [[nodiscard]] Mask opened(int radius) const;
    /// A match is white, and the rest black.
    [[nodiscard]] QImage toImage() const;

    int width;
    int height;
    /// Each is 0 or 1.
    std::vector<std::uint8_t> matches;
};

} // namespace binnacle
