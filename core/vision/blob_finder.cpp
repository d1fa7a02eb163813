#include "core/vision/blob_finder.h"

#include "core/base/bytes.h"

namespace binnacle {
namespace {

/// Represents a stretch of matches in one row. Runs that touch are joined into a tree, whose root is their first.
struct PixelRun {
    int y = 0;
    int left = 0;
    int end = 0;
    int parent = 0;
};

int rootOf(std::vector<PixelRun> &runs, int place)
{
    while (runs[place].parent != place)
        place = runs[place].parent = runs[runs[place].parent].parent;
    return place;
}

std::vector<PixelRun> joinedRunsOf(const Mask &mask)
{
    std::vector<PixelRun> runs;
    for (int y = 0, above = 0; y < mask.height; ++y) {
        const std::string_view row = asText(mask.matches).substr(std::size_t(y) * mask.width, mask.width);
        const int rowStart = int(runs.size());
        for (std::size_t left = row.find('\1'); left < row.size(); left = row.find('\1', runs.back().end)) {
            const int place = int(runs.size());
            runs.push_back({y, int(left), int(std::min(row.find('\0', left), row.size())), place});
            while (above < rowStart && runs[above].end < runs[place].left)
                ++above;
            for (int other = above; other < rowStart && runs[other].left <= runs[place].end; ++other) {
                const auto [first, later] = std::minmax({rootOf(runs, other), rootOf(runs, place)});
                runs[later].parent = first;
            }
        }
        above = rowStart;
    }
    return runs;
}

std::vector<ConnectedBlob> connectedBlobsOf(const Mask &mask, int leastPixels)
{
    std::vector<PixelRun> runs = joinedRunsOf(mask);
    std::vector<ConnectedBlob> blobs;
    std::vector<std::size_t> blobPlaces(runs.size());
    for (int place = 0; place < std::ssize(runs); ++place) {
        const int root = rootOf(runs, place);
        if (root == place) {
            blobPlaces[root] = blobs.size();
            blobs.emplace_back();
        }
        const PixelRun &run = runs[place];
        const int length = run.end - run.left;
        ConnectedBlob &blob = blobs[blobPlaces[root]];
        blob.box |= QRect(run.left, run.y, length, 1);
        blob.centre += QPointF((run.left + run.end - 1) / 2.0, run.y) * length;
        blob.pixelCount += length;
    }
    std::erase_if(blobs, [leastPixels](const ConnectedBlob &blob) { return blob.pixelCount < leastPixels; });
    for (ConnectedBlob &blob : blobs)
        blob.centre /= blob.pixelCount;
    std::ranges::stable_sort(blobs, std::greater(), &ConnectedBlob::pixelCount);
    return blobs;
}

} // namespace

ColorMatch BlobFinder::find(const ColorBin &bin, const BlobFilter &filter)
{
    std::optional<ColorPlanes> &planes = m_planesBySpace[std::size_t(bin.space)];
    if (!planes)
        planes = ColorPlanes::of(m_image, bin.space);
    Mask mask = Mask::of(*planes, bin);
    if (filter.noiseRadius > 0)
        mask = mask.opened(filter.noiseRadius);
    std::vector<ConnectedBlob> blobs = connectedBlobsOf(mask, filter.leastPixels);
    return {std::move(mask), std::move(blobs)};
}

} // namespace binnacle
