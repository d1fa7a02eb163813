#pragma once

#include "core/vision/mask.h"

namespace binnacle {

struct BlobFilter {
    static constexpr int largestLeastPixels = 1'000'000;
    static constexpr int largestNoiseRadius = 10;

    bool operator==(const BlobFilter &) const = default;

    /// A smaller blob is not listed, but stays in the mask.
    int leastPixels = 50;
    /// The mask is opened by this radius.
    int noiseRadius = 0;
};

/// Represents matching pixels that touch each other at their sides or corners. Pixels count from the top left.
struct ConnectedBlob {
    bool operator==(const ConnectedBlob &) const = default;

    QRect box;
    QPointF centre;
    int pixelCount = 0;
};

struct ColorMatch {
    Mask mask{0, 0};
    /// The largest comes first.
    std::vector<ConnectedBlob> blobs;
};

/// Finds colours in one picture, which it converts to each space only once.
class BlobFinder {
public:
    explicit BlobFinder(QImage image = {})
        : m_image(std::move(image))
    {
    }

    [[nodiscard]] const QImage &image() const { return m_image; }
    [[nodiscard]] ColorMatch find(const ColorBin &bin, const BlobFilter &filter);

private:
    QImage m_image;
    std::array<std::optional<ColorPlanes>, 3> m_planesBySpace;
};

} // namespace binnacle
