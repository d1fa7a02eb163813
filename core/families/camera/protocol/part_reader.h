#pragma once

#include "core/vision/jpeg_markers.h"

#include <functional>

namespace binnacle::camera {

/// Cuts the body of a stream or a snapshot into its parts. Cameras disagree about boundaries, so it goes by a part's
/// length where there is one, and else by the JPEG's own markers. Either way a part is whole with its last byte.
class PartReader {
public:
    static constexpr std::size_t partLimitBytes = 8 << 20;

    /// `take` gets each part, which may be cut or not a JPEG at all. One past the limit is cut there.
    void feed(ByteView bytes, const std::function<void(ByteView part)> &take);
    bool operator==(const PartReader &) const = default;

private:
    enum class Place { BetweenParts, InCountedPart, InJpeg };

    /// These return how many bytes they have used, or nothing if they need more.
    std::optional<std::size_t> readLine(std::string_view text);
    std::optional<std::size_t> readPart(ByteView bytes, const std::function<void(ByteView part)> &take);

    Bytes m_buffer;
    Place m_place = Place::BetweenParts;
    std::size_t m_length = 0;
    JpegWalker m_walker;
};

} // namespace binnacle::camera
