#pragma once

#include "core/families/srv1/vision/grid.h"

namespace binnacle::srv1 {

/// Returns the largest box inside `within` whose cells all match. There `vg` can be trusted to see nothing else.
std::optional<Box> largestMatchingBox(const Mask &mask, Box within);
/// Returns whether two answers to `vn` differ by no more than JPEG compression explains.
bool countsAgree(const Columns &one, const Columns &other);

} // namespace binnacle::srv1
