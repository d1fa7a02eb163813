#pragma once

#include "core/base/record.h"
#include "core/series/formula.h"
#include "core/series/series_key.h"
#include "core/vision/blob_finder.h"

/// These functions make series of a colour's largest blob.
namespace binnacle {

/// Returns `x_px` and `y_px` of its centre, `width_px`, `height_px`, `pixels`, and `count` for all the blobs. Without a
/// blob, the centre is NaN and the rest are 0.
std::vector<Field> largestBlobFields(const std::vector<ConnectedBlob> &blobs);
/// Names one of those fields for a colour that the pictures were not searched for when they were recorded.
SeriesKey largestBlobKey(std::string_view field, const ColorBin &bin, const BlobFilter &filter);
/// Returns the formula that searches each picture, if the key is such a one. It lasts as long as the program.
const Formula *largestBlobFormula(const SeriesKey &key);

} // namespace binnacle
