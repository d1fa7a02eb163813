#pragma once

#include "core/roomba/sensors.h"

namespace binnacle::roomba {

/// Gathers the reply to one sensor request. A reply has no framing, so it is judged only once the line has gone quiet:
/// a lost or stray byte then shows as a wrong length, and never as shifted values.
class ReplyReader {
public:
    struct Reply {
        bool operator==(const Reply &) const = default;

        PacketId request{};
        Bytes bytes;
    };

    void expect(Timestamp time, PacketId request);
    /// Bytes that nobody asked for are passed over.
    void receive(Timestamp time, ByteView bytes);

    /// When to call `finish()`. Nothing while no request is in flight.
    [[nodiscard]] Deadline deadline() const;
    Reply finish();

    bool operator==(const ReplyReader &) const = default;

private:
    std::optional<Reply> m_reply;
    Timestamp m_giveUpAt;
    Timestamp m_lastByteAt;
};

} // namespace binnacle::roomba
