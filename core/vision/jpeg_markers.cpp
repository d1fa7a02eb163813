#include "core/vision/jpeg_markers.h"

namespace binnacle {

JpegWalker::Outcome JpegWalker::walk(ByteView jpeg)
{
    constexpr std::uint8_t firstRestart = 0xD0;
    constexpr std::uint8_t startOfImage = 0xD8;
    constexpr std::uint8_t endOfImage = 0xD9;
    const std::string_view text = asText(jpeg);
    for (;;) {
        const std::size_t start = text.find('\xFF', m_next);
        // Any number of FF may come before a marker's code.
        const std::size_t codeAt = text.find_first_not_of('\xFF', start);
        if (codeAt == std::string_view::npos) {
            m_next = std::max(m_next, text.size() - (start < text.size() ? 1 : 0));
            return Outcome::NeedsMore;
        }
        const std::uint8_t code = jpeg[codeAt];
        const bool hasLength = code > 1 && (code < firstRestart || code > endOfImage);
        if (hasLength && codeAt + 3 > jpeg.size()) {
            m_next = codeAt - 1;
            return Outcome::NeedsMore;
        }
        m_next = codeAt + 1 + (hasLength ? readBigEndian<std::uint16_t>(jpeg, codeAt + 1) : 0);
        if (code == endOfImage || code == startOfImage) {
            m_markerStart = start;
            return code == endOfImage ? Outcome::Ended : Outcome::Restarted;
        }
    }
}

std::optional<JpegEnd> findJpegEnd(ByteView jpeg)
{
    JpegWalker walker;
    if (!asText(jpeg).starts_with("\xFF\xD8") || walker.walk(jpeg) != JpegWalker::Outcome::Ended)
        return std::nullopt;
    return walker.lastMarker();
}

} // namespace binnacle
