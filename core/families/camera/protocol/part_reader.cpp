#include "core/families/camera/protocol/part_reader.h"

namespace binnacle::camera {

void PartReader::feed(ByteView bytes, const std::function<void(ByteView part)> &take)
{
    append(m_buffer, bytes);
    ByteView rest = m_buffer;
    while (const std::optional<std::size_t> used =
               m_place == Place::BetweenParts ? readLine(asText(rest)) : readPart(rest, take))
        rest = rest.subspan(*used);
    m_buffer.erase(m_buffer.begin(), m_buffer.end() - std::ssize(rest));
}

std::optional<std::size_t> PartReader::readLine(std::string_view text)
{
    constexpr std::size_t lineLimitBytes = 4096;
    constexpr std::string_view jpegStart = "\xFF\xD8\xFF";
    const std::size_t end = text.substr(0, lineLimitBytes).find('\n');
    const std::string_view line = text.substr(0, std::min(end, lineLimitBytes));
    if (const std::size_t start = line.find(jpegStart); start != std::string_view::npos) {
        m_place = Place::InJpeg;
        m_walker = {};
        m_length = 0;
        return start;
    }
    if (end == std::string_view::npos)
        return line.size() < lineLimitBytes ? std::nullopt : std::optional(lineLimitBytes - jpegStart.size());
    const QByteArray header = toByteArray(asBytes(line)).trimmed().toLower();
    if (header.startsWith("content-length:")) {
        const std::size_t length = header.mid(header.indexOf(':') + 1).trimmed().toULongLong();
        m_length = length <= partLimitBytes ? length : 0;
    } else if (header.isEmpty() && m_length > 0) {
        m_place = Place::InCountedPart;
    }
    return end + 1;
}

std::optional<std::size_t> PartReader::readPart(ByteView bytes, const std::function<void(ByteView part)> &take)
{
    std::size_t size = m_length;
    if (m_place == Place::InJpeg) {
        const JpegWalker::Outcome outcome = m_walker.walk(bytes.first(std::min(bytes.size(), partLimitBytes)));
        size = outcome == JpegWalker::Outcome::NeedsMore ? partLimitBytes : m_walker.lastMarker().markerEnd;
        // The start marker of the next picture is left for that.
        size -= outcome == JpegWalker::Outcome::Restarted ? 2 : 0;
    }
    if (bytes.size() < size)
        return std::nullopt;
    take(bytes.first(size));
    m_place = Place::BetweenParts;
    m_walker = {};
    m_length = 0;
    return size;
}

} // namespace binnacle::camera
