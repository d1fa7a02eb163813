#pragma once

#include "core/families/roomba/protocol/sensors.h"

namespace binnacle::roomba {

/// Returns how long the line must be silent before what came over it counts as complete.
Duration quietGap(int baud);

/// Gathers the reply to one sensor request. A reply has no framing, so it is judged only once the line has gone quiet:
/// a lost or stray byte then shows as a wrong length, and never as shifted values.
class ReplyReader {
public:
    struct Reply {
        bool operator==(const Reply &) const = default;

        PacketList request;
        Timestamp askedAt;
        Timestamp lastByteAt;
        Bytes bytes;
    };

    /// `patience` is how long the reply may take, besides its time on the wire.
    void expect(Timestamp time, PacketList request, int baud, Duration patience);
    /// Returns the bytes for which there was no room. If there are any, call `finish()` at once.
    [[nodiscard]] ByteView receive(Timestamp time, ByteView bytes);

    [[nodiscard]] bool isWaiting() const { return m_reply.has_value(); }
    /// Returns when to call `finish()`.
    [[nodiscard]] std::optional<Timestamp> deadline() const;
    Reply finish();

    bool operator==(const ReplyReader &) const = default;

private:
    std::optional<Reply> m_reply;
    std::size_t m_expectedSize = 0;
    Duration m_quietGap{};
    Timestamp m_giveUpAt;
};

} // namespace binnacle::roomba
