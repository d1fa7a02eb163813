#include "core/roomba/reply_reader.h"

#include <algorithm>
#include <utility>

namespace binnacle::roomba {

namespace {
// Longer than the 16 ms for which a USB adapter may hold bytes back.
constexpr Duration quietGap = 20ms;
// Covers the 26-byte packet at 9600 baud, and a radio's delay.
constexpr Duration replyTimeLimit = 150ms;
} // namespace

void ReplyReader::expect(Timestamp time, PacketId request)
{
    m_reply = Reply{request};
    m_giveUpAt = time + replyTimeLimit;
}

void ReplyReader::receive(Timestamp time, ByteView bytes)
{
    if (!m_reply)
        return;
    // One byte too many is enough to condemn the reply.
    const std::size_t room = replySize(m_reply->request) + 1 - m_reply->bytes.size();
    append(m_reply->bytes, bytes.first(std::min(room, bytes.size())));
    m_lastByteAt = time;
}

Deadline ReplyReader::deadline() const
{
    if (!m_reply)
        return std::nullopt;
    if (m_reply->bytes.empty() || m_reply->bytes.size() < replySize(m_reply->request))
        return m_giveUpAt;
    return std::min(m_lastByteAt, m_giveUpAt) + quietGap;
}

ReplyReader::Reply ReplyReader::finish()
{
    return *std::exchange(m_reply, std::nullopt);
}

} // namespace binnacle::roomba
