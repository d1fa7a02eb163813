#pragma once

#include "core/base/shared.h"
#include "core/vision/palette.h"

#include <mutex>

namespace binnacle::camera {

/// Decodes one picture and finds the colours in it, each when first asked, so that reading a log for anything else
/// costs neither. Any thread may call it.
class ColorSearch {
public:
    ColorSearch(SharedBytes jpeg, const Bins &bins, const BlobFilter &filter)
        : m_jpeg(std::move(jpeg))
        , m_bins(bins)
        , m_filter(filter)
    {
    }

    /// The image is null if the picture cannot be decoded.
    [[nodiscard]] QImage image() const;
    /// Returns the blobs of each bin that is in use, or nothing if the picture cannot be decoded.
    [[nodiscard]] const std::map<int, std::vector<ConnectedBlob>> &blobs() const;

private:
    SharedBytes m_jpeg;
    Bins m_bins;
    BlobFilter m_filter;
    mutable std::once_flag m_searchOnce;
    mutable std::map<int, std::vector<ConnectedBlob>> m_blobs;
};

} // namespace binnacle::camera
