#include "core/vision/jpeg_markers.h"

namespace binnacle {

std::optional<JpegEnd> findJpegEnd(ByteView jpeg)
{
    constexpr std::uint8_t firstRestart = 0xD0;
    constexpr std::uint8_t startOfImage = 0xD8;
    constexpr std::uint8_t endOfImage = 0xD9;
    const std::string_view text = asText(jpeg);
    if (!text.starts_with("\xFF\xD8"))
        return std::nullopt;
    for (std::size_t next = 2;;) {
        const std::size_t start = text.find('\xFF', next);
        // Any number of FF may come before a marker's code.
        const std::size_t codeAt = text.find_first_not_of('\xFF', start);
        if (codeAt == std::string_view::npos || jpeg[codeAt] == startOfImage)
            return std::nullopt;
        const std::uint8_t code = jpeg[codeAt];
        next = codeAt + 1;
        if (code == endOfImage)
            return JpegEnd{start, next};
        const bool hasLength = code > 1 && (code < firstRestart || code > endOfImage);
        if (hasLength && next + 2 <= jpeg.size())
            next += readBigEndian<std::uint16_t>(jpeg, next);
    }
}

} // namespace binnacle
