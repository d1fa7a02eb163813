#pragma once

#include "core/base/bytes.h"

#include <optional>

namespace binnacle {

/// Says where a JPEG's coded data ends, and where the end marker after it does.
struct JpegEnd {
    std::size_t dataEnd = 0;
    std::size_t markerEnd = 0;
};

/// Follows a JPEG's markers, past any stray bytes between them and past a thumbnail's own markers.
class JpegWalker {
public:
    enum class Outcome { NeedsMore, Ended, Restarted };

    /// `jpeg` begins with a start marker. A later call may be given more of it, and goes on where this one stopped.
    Outcome walk(ByteView jpeg);
    /// Returns the place of the marker that ended the picture, or that began another.
    [[nodiscard]] JpegEnd lastMarker() const { return {m_markerStart, m_next}; }
    bool operator==(const JpegWalker &) const = default;

private:
    std::size_t m_next = 2;
    std::size_t m_markerStart = 0;
};

/// A JPEG that was cut has no end, even if another follows.
std::optional<JpegEnd> findJpegEnd(ByteView jpeg);

} // namespace binnacle
