#pragma once

#include "core/families/srv1/vision/grid.h"

/// These are the Blackfin's vision routines. They test pixels in horizontal pairs at the picture's own size, with y = 0
/// on top.
namespace binnacle::srv1 {

/// The mask has one place for each pair.
Mask pairMask(const Picture &picture, const ColorBin &bin);
/// Boxes are in pixels, and counts in pairs. It returns nothing if there are more than the firmware can hold.
std::optional<std::vector<Blob>> pairBlobs(Mask pairs);

} // namespace binnacle::srv1
