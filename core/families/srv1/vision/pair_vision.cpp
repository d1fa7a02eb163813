#include "core/families/srv1/vision/pair_vision.h"

namespace binnacle::srv1 {

namespace {

int matchingNeighbours(const Mask &pairs, int x, int y)
{
    int count = -1;
    for (int row = y - 1; row <= y + 1; ++row) {
        for (int column = x - 1; column <= std::min(x + 1, pairs.width - 1); ++column)
            count += int(pairs.at(column, row));
    }
    return count;
}

/// Returns the pair that starts at the even column `x`.
Yuv pairAt(const Picture &picture, int x, int y)
{
    const Yuv left = picture.at(x, y);
    const Yuv right = picture.at(std::min(x + 1, picture.size().width() - 1), y);
    Yuv mean{};
    std::ranges::transform(left, right, mean.begin(), [](int one, int other) { return (one + other) / 2; });
    return mean;
}

} // namespace

Mask pairMask(const Picture &picture, const ColorBin &bin)
{
    Mask pairs((picture.size().width() + 1) / 2, picture.size().height());
    for (int y = 0; y < pairs.height; ++y) {
        for (int x = 0; x < pairs.width; ++x)
            pairs.set(x, y, bin.contains(pairAt(picture, 2 * x, y)));
    }
    return pairs;
}

std::optional<std::vector<Blob>> pairBlobs(Mask pairs)
{
    constexpr std::size_t runLimit = 62;
    for (int x = 0; x < pairs.width; ++x) {
        pairs.set(x, 0, false);
        pairs.set(x, pairs.height - 1, false);
    }
    for (int y = 0; y < pairs.height; ++y)
        pairs.set(0, y, false);
    for (int pass = 0; pass < 2; ++pass) {
        for (int y = 1; y < pairs.height - 1; ++y) {
            for (int x = 1; x < pairs.width; ++x)
                pairs.set(x, y, pairs.at(x, y) && matchingNeighbours(pairs, x, y) >= 4);
        }
    }
    std::vector<Blob> blobs = columnRuns(pairs, runLimit + 1);
    if (blobs.size() > runLimit)
        return std::nullopt;
    for (Blob &blob : blobs) {
        blob.box.x1 *= 2;
        blob.box.x2 *= 2;
    }
    return blobs;
}

} // namespace binnacle::srv1
