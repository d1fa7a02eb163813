#pragma once

#include "core/families/srv1/vision/grid.h"

/// The Blackfin's vision routines. They test pixels in horizontal pairs at the picture's own size, with y = 0 on top.
namespace binnacle::srv1 {

/// One place for each pair.
Mask pairMask(const Picture &picture, const ColorBin &bin);
/// Boxes are in pixels, and counts in pairs. Nothing if there are more than the firmware can hold.
std::optional<std::vector<Blob>> pairBlobs(Mask pairs);

} // namespace binnacle::srv1
