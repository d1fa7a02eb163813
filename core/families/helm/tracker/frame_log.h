#pragma once

#include "core/base/packet.h"

namespace binnacle::helm {

struct LoggedFrame {
    bool operator==(const LoggedFrame &) const = default;

    Timestamp time;
    PacketKind direction{};
    Bytes frameData;
};

/// Holds the last two thousand or so frames, in shared blocks so that a copy is cheap. Frames are numbered from the
/// first ever.
class FrameLog {
public:
    void add(Timestamp time, PacketKind direction, ByteView frameData);

    /// This is also the number of frames dropped.
    [[nodiscard]] std::size_t first() const { return m_first; }
    [[nodiscard]] std::size_t end() const { return m_end; }
    /// Returns the frames that are still held, from this number on.
    [[nodiscard]] std::vector<LoggedFrame> since(std::size_t number) const;

    bool operator==(const FrameLog &) const = default;

private:
    /// Full blocks are compressed, because the checkpoints of a recording keep most of them alive.
    std::vector<QByteArray> m_fullBlocks;
    Bytes m_openBlock;
    Timestamp m_lastTimeInBlock;
    std::size_t m_first = 0;
    std::size_t m_end = 0;
};

} // namespace binnacle::helm
