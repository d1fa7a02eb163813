#include "core/families/roomba/protocol/stream_reader.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace binnacle::roomba {

namespace {

constexpr std::uint8_t frameHeader = 19;
/// These bytes are the header, the count and the checksum.
constexpr std::size_t framingBytes = 3;
constexpr int framesToChangeRule = 3;
constexpr std::size_t bytesThatProveText = 4;

std::uint8_t sumOf(ByteView bytes, ChecksumRule rule)
{
    return std::uint8_t(std::accumulate(bytes.begin() + (rule == ChecksumRule::WithHeader ? 0 : 1), bytes.end(), 0));
}

/// Returns the size of the frame at the start of `bytes`, or 0.
std::size_t sizeOfAnyFrame(ByteView bytes)
{
    if (bytes.size() <= framingBytes || bytes[0] != frameHeader || bytes[1] < 2
        || bytes.size() < bytes[1] + framingBytes)
        return 0;
    const ByteView frame = bytes.first(bytes[1] + framingBytes);
    const bool addsUp = sumOf(frame, ChecksumRule::WithHeader) == 0 || sumOf(frame, ChecksumRule::WithoutHeader) == 0;
    return addsUp ? frame.size() : 0;
}

} // namespace

std::size_t frameSize(const PacketList &ids)
{
    return framingBytes + ids.size() + replySize(ids);
}

Bytes encodeFrame(const PacketList &ids, const SensorValues &values, ChecksumRule rule)
{
    Bytes frame{frameHeader, std::uint8_t(frameSize(ids) - framingBytes)};
    for (const PacketId id : ids) {
        frame.push_back(std::uint8_t(id));
        append(frame, encodeReply(id, values));
    }
    frame.push_back(std::uint8_t(-sumOf(frame, rule)));
    return frame;
}

bool looksLikeStream(ByteView bytes)
{
    for (; !bytes.empty(); bytes = bytes.subspan(1)) {
        if (const std::size_t size = sizeOfAnyFrame(bytes); size > 0 && sizeOfAnyFrame(bytes.subspan(size)) == size)
            return true;
    }
    return false;
}

StreamReader::StreamReader(PacketList ids, Model model)
    : m_ids(std::move(ids))
    , m_model(model)
    , m_frameSize(frameSize(m_ids))
{
}

std::vector<StreamReader::Piece> StreamReader::receive(ByteView bytes)
{
    append(m_pending, bytes);
    return scan(false);
}

std::vector<StreamReader::Piece> StreamReader::scan(bool isQuiet)
{
    std::vector<Piece> pieces;
    Bytes skipped;
    ByteView rest = m_pending;
    while (!rest.empty()) {
        Fit fit = fitOfLayout(rest);
        if (fit == Fit::Yes)
            fit = fitOfSequel(rest.subspan(m_frameSize), isQuiet);
        if (fit == Fit::NotYet)
            break;
        const std::optional<SensorValues> frame = fit == Fit::Yes ? decode(rest.first(m_frameSize)) : std::nullopt;
        if (frame)
            pieces.push_back({std::exchange(skipped, {}), frame});
        else
            skipped.push_back(rest[0]); // Only one: 19 is also data, and the true header may be among the rest.
        rest = rest.subspan(frame ? m_frameSize : 1);
    }
    if (!skipped.empty())
        pieces.push_back({skipped});
    m_pending = toBytes(rest);
    return pieces;
}

StreamReader::Fit StreamReader::fitOfLayout(ByteView bytes) const
{
    if (m_ids.empty() || bytes[0] != frameHeader || (bytes.size() > 1 && bytes[1] + framingBytes != m_frameSize))
        return Fit::No;
    if (bytes.size() < m_frameSize)
        return Fit::NotYet;
    std::size_t offset = 2;
    for (const PacketId id : m_ids) {
        if (PacketId(bytes[offset]) != id)
            return Fit::No;
        offset += 1 + replySize(id);
    }
    return Fit::Yes;
}

StreamReader::Fit StreamReader::fitOfSequel(ByteView bytes, bool isQuiet) const
{
    if (bytes.empty() || (bytes.size() == 1 && bytes[0] == frameHeader))
        return isQuiet ? Fit::Yes : Fit::NotYet;
    if (bytes[0] == frameHeader)
        return bytes[1] + framingBytes == m_frameSize ? Fit::Yes : Fit::No;
    if (!std::ranges::all_of(bytes.first(std::min(bytes.size(), bytesThatProveText)), isTextByte))
        return Fit::No;
    if (bytes.size() >= bytesThatProveText)
        return Fit::Yes;
    return isQuiet ? Fit::No : Fit::NotYet;
}

std::optional<SensorValues> StreamReader::decode(ByteView frame)
{
    if (sumOf(frame, m_rule) != 0) {
        const ChecksumRule other =
            m_rule == ChecksumRule::WithHeader ? ChecksumRule::WithoutHeader : ChecksumRule::WithHeader;
        m_framesOfOtherRule = sumOf(frame, other) == 0 ? m_framesOfOtherRule + 1 : 0;
        if (m_framesOfOtherRule < framesToChangeRule)
            return std::nullopt;
        m_rule = other;
    }
    m_framesOfOtherRule = 0;
    SensorValues values;
    std::size_t offset = 2;
    for (const PacketId id : m_ids) {
        // The checksum vouches for the frame, so an impossible value is the robot's own, and voids only its field.
        std::ignore = decodePacket(id, frame.subspan(offset + 1), m_model, values);
        offset += 1 + replySize(id);
    }
    return values;
}

} // namespace binnacle::roomba
