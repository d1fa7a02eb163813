#include "core/families/srv1/protocol/reply_reader.h"

#include "core/vision/jpeg_markers.h"
#include "core/vision/picture.h"

#include <utility>

namespace binnacle::srv1 {

namespace {

constexpr std::size_t lineLimitBytes = 512;
constexpr std::size_t textLimitBytes = 2 * blackfinFlashBytes + 64;
constexpr std::size_t pictureHeaderBytes = 10;

/// Returns where a version line, or as much of one as there was room for, begins in the last bytes of a picture.
std::size_t findBanner(std::string_view bytes)
{
    constexpr std::string_view banner = "##Version";
    constexpr std::size_t reach = 200;
    for (std::size_t start = bytes.size() - std::min(bytes.size(), reach); start < bytes.size(); ++start) {
        if (banner.starts_with(bytes.substr(start, banner.size())))
            return start;
    }
    return bytes.size();
}

/// A version line is no padding: it has made up for bytes that the picture lost.
bool hasBannerAfterEnd(std::string_view jpeg)
{
    const std::optional<JpegEnd> end = findJpegEnd(asBytes(jpeg));
    const std::string_view padding = end ? jpeg.substr(end->markerEnd) : std::string_view();
    return findBanner(padding) < padding.size();
}

bool isWholeBlobList(std::string_view text)
{
    const std::string_view heading = text.substr(0, text.find('\n'));
    const std::vector<int> count = readDecimals(heading.substr(std::min<std::size_t>(5, heading.size())));
    // Early builds give no count, and only silence ends their list.
    return count.size() == 1 && std::ranges::count(text, '\n') > count.front();
}

} // namespace

std::optional<WireReply> ReplyReader::read(std::string_view &input, Model model)
{
    if (hasLeftovers()) {
        const std::string earlier = std::exchange(m_leftovers, {});
        std::string_view rest = earlier;
        std::optional<WireReply> reply = readFrom(rest, model);
        m_leftovers += rest;
        return reply;
    }
    return readFrom(input, model);
}

std::optional<WireReply> ReplyReader::readFrom(std::string_view &input, Model model)
{
    while (!input.empty()) {
        if (m_phase == Phase::Picture) {
            const std::string_view part = input.substr(0, m_pictureBytes - m_buffer.size());
            m_buffer += part;
            input.remove_prefix(part.size());
            return m_buffer.size() == m_pictureBytes ? std::optional(takePicture()) : std::nullopt;
        }
        const char byte = input.front();
        input.remove_prefix(1);
        if (auto reply = m_phase == Phase::Line ? addToLine(byte, model) : addToText(byte))
            return reply;
    }
    return std::nullopt;
}

std::optional<WireReply> ReplyReader::addToLine(char byte, Model model)
{
    if (m_buffer.empty() && byte != '#')
        return WireReply{WireReply::Kind::Stray, {byte}};
    if (m_buffer == "##" && byte == '#')
        return WireReply{WireReply::Kind::Stray, {byte}};
    m_buffer += byte;
    if (m_buffer.size() == 2 && byte != '#')
        return takeText();
    if (m_buffer.starts_with("##IMJ"))
        return addToPictureHeader();

    const bool isBlackfin = model == Model::Blackfin;
    const bool isViewMode = isBlackfin && m_buffer.size() == 4 && m_buffer[2] == 'g' && byte != '6';
    if (byte == '\n' || isViewMode || m_buffer.size() >= lineLimitBytes)
        return takeText();
    if (m_buffer == (isBlackfin ? "##zd" : "##zr"))
        m_phase = Phase::FlashText;
    else if (isBlackfin && m_buffer == "##vb")
        m_phase = Phase::BlobList;
    return std::nullopt;
}

std::optional<WireReply> ReplyReader::addToPictureHeader()
{
    if (m_buffer.size() < pictureHeaderBytes)
        return std::nullopt;
    m_pictureBytes = readLittleEndian<std::uint32_t>(asBytes(m_buffer), 6);
    m_buffer.clear();
    if (m_pictureBytes == 0 || m_pictureBytes > pictureLimitBytes)
        return WireReply{WireReply::Kind::BrokenPicture};
    m_phase = Phase::Picture;
    return std::nullopt;
}

std::optional<WireReply> ReplyReader::addToText(char byte)
{
    m_buffer += byte;
    const bool isBlobList = m_phase == Phase::BlobList;
    const std::size_t limitBytes = isBlobList ? 8 * lineLimitBytes : textLimitBytes;
    if (m_buffer.size() >= limitBytes || (isBlobList && byte == '\n' && isWholeBlobList(m_buffer)))
        return takeText();
    return std::nullopt;
}

WireReply ReplyReader::takeText()
{
    std::string text = std::exchange(m_buffer, {});
    if (std::exchange(m_phase, Phase::Line) != Phase::FlashText)
        std::erase(text, '\r');
    if (text.ends_with('\n') && !text.starts_with("##zd"))
        text.pop_back();
    return {WireReply::Kind::Text, text};
}

WireReply ReplyReader::takePicture()
{
    m_phase = Phase::Line;
    std::string jpeg = std::exchange(m_buffer, {});
    if (const auto size = jpeg.size() == m_pictureBytes ? wholeJpegSize(asBytes(jpeg)) : std::nullopt;
        size && !hasBannerAfterEnd(jpeg))
        return {WireReply::Kind::Picture, std::move(jpeg), *size};
    m_leftovers = jpeg.substr(findBanner(jpeg));
    return {WireReply::Kind::BrokenPicture};
}

std::optional<WireReply> ReplyReader::finish()
{
    if (m_phase == Phase::Picture)
        return takePicture();
    if (m_phase != Phase::Line)
        return takeText();
    m_buffer.clear();
    return std::nullopt;
}

std::optional<Duration> ReplyReader::patience() const
{
    switch (m_phase) {
    case Phase::Picture: return 1s;
    case Phase::FlashText: return 300ms;
    case Phase::BlobList: return 200ms;
    case Phase::Line: break;
    }
    return m_buffer.empty() ? std::nullopt : std::optional<Duration>(600ms);
}

} // namespace binnacle::srv1
