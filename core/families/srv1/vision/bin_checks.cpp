#include "core/families/srv1/vision/bin_checks.h"

namespace binnacle::srv1 {

std::optional<Box> largestMatchingBox(const Mask &mask, Box within)
{
    std::optional<Box> best;
    std::vector<int> heights(mask.width);
    for (int y = within.y1; y <= within.y2; ++y) {
        for (int x = within.x1; x <= within.x2; ++x) {
            heights[x] = mask.at(x, y) ? heights[x] + 1 : 0;
            int height = heights[x];
            for (int left = x; left >= within.x1 && heights[left] > 0; --left) {
                height = std::min(height, heights[left]);
                if (!best || (x - left + 1) * height > best->width() * best->height())
                    best = Box{left, x, y - height + 1, y};
            }
        }
    }
    return best;
}

bool countsAgree(const Columns &one, const Columns &other)
{
    constexpr int edgeCells = 8;
    int difference = 0;
    int larger = 0;
    for (int x = 0; x < gridColumns; ++x) {
        difference += std::abs(one[x] - other[x]);
        larger += std::max(one[x], other[x]);
    }
    return difference <= edgeCells + larger / 3;
}

} // namespace binnacle::srv1
