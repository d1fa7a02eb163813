#pragma once

#include "core/base/time.h"
#include "core/families/helm/protocol/frame.h"

namespace binnacle::helm {

/// Finds API frames in one direction of a serial line, and gives the frame data of each with a good checksum.
class FrameReader {
public:
    explicit FrameReader(ApiMode mode)
        : m_mode(mode)
    {
    }

    std::vector<Bytes> read(Timestamp time, ByteView bytes);

    /// Returns when to give up on an unfinished frame, by calling `expire()`.
    [[nodiscard]] std::optional<Timestamp> deadline() const;
    /// Gives the frames that a false start byte had swallowed.
    std::vector<Bytes> expire();

    [[nodiscard]] ApiMode mode() const { return m_mode; }
    void setMode(ApiMode mode) { m_mode = mode; }
    /// Counts the bytes that were not part of a good frame.
    [[nodiscard]] std::uint64_t skippedBytes() const { return m_skippedBytes; }

    bool operator==(const FrameReader &) const = default;

private:
    void take(std::uint8_t byte);
    void extract(std::vector<Bytes> &frames);
    void reject();

    ApiMode m_mode;
    /// Holds the unescaped bytes from a start byte on.
    Bytes m_pending;
    bool m_isAfterEscape = false;
    Timestamp m_lastByteAt;
    std::uint64_t m_skippedBytes = 0;
};

} // namespace binnacle::helm
