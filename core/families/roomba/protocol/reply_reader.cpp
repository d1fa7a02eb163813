#include "core/families/roomba/protocol/reply_reader.h"

#include "core/world/paced_line.h"

#include <algorithm>
#include <utility>

namespace binnacle::roomba {

namespace {
// What comes on top of a reply is kept, since it may be a banner or a stream that someone left running.
constexpr std::size_t surplusLimitBytes = 600;
} // namespace

Duration quietGap(int baud)
{
    // The gap is longer than the 16 ms for which a USB adapter may hold bytes back.
    return std::max<Duration>(20ms, wireTime(3, baud));
}

void ReplyReader::expect(Timestamp time, PacketList request, int baud, Duration patience)
{
    m_expectedSize = replySize(request);
    m_quietGap = quietGap(baud);
    m_giveUpAt = time + wireTime(m_expectedSize + request.size() + 1, baud) + patience;
    m_reply = Reply{std::move(request), time, time};
}

ByteView ReplyReader::receive(Timestamp time, ByteView bytes)
{
    const std::size_t taken = std::min(m_expectedSize + surplusLimitBytes - m_reply->bytes.size(), bytes.size());
    append(m_reply->bytes, bytes.first(taken));
    m_reply->lastByteAt = time;
    return bytes.subspan(taken);
}

std::optional<Timestamp> ReplyReader::deadline() const
{
    if (!m_reply)
        return std::nullopt;
    if (m_reply->bytes.empty() || m_reply->bytes.size() < m_expectedSize)
        return m_giveUpAt;
    return std::min(m_reply->lastByteAt, m_giveUpAt) + m_quietGap;
}

ReplyReader::Reply ReplyReader::finish()
{
    return *std::exchange(m_reply, std::nullopt);
}

} // namespace binnacle::roomba
