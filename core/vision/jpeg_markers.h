#pragma once

#include "core/base/bytes.h"

#include <optional>

namespace binnacle {

/// Says where a JPEG's coded data ends, and where the end marker after it does.
struct JpegEnd {
    std::size_t dataEnd = 0;
    std::size_t markerEnd = 0;
};

/// Follows the markers, past any stray bytes between them. A JPEG that was cut has no end, even if another follows.
std::optional<JpegEnd> findJpegEnd(ByteView jpeg);

} // namespace binnacle
