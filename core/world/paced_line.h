#pragma once

#include "core/base/bytes.h"
#include "core/base/wire_time.h"

#include <deque>

namespace binnacle::world {

/// Returns what a receiver at `receiverBaud` makes of bytes that were sent at `senderBaud`, framing errors included.
Bytes misread(ByteView bytes, int senderBaud, int receiverBaud);

/// Simulates one direction of a serial line. Bytes come out no faster than its baud rate allows.
class PacedLine {
public:
    explicit PacedLine(int baud);

    void setBaud(int baud) { m_baud = baud; }
    [[nodiscard]] int baud() const { return m_baud; }

    /// The bytes start at `time`, or when the line is next free. Past 4 MiB or 65,536 writes they are lost, as in a
    /// full UART.
    void write(Timestamp time, ByteView bytes);
    /// Returns the bytes that have wholly arrived by `now`.
    [[nodiscard]] Bytes read(Timestamp now);
    void clear();

    [[nodiscard]] bool isIdle() const { return m_bursts.empty(); }
    /// Returns when to read next: every few milliseconds, as a USB adapter delivers, and at the end of each write.
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const;

private:
    struct Burst {
        [[nodiscard]] Timestamp arrivalOf(std::size_t count) const { return start + wireTime(count, baud) + 1us; }

        Timestamp start;
        int baud = 0;
        Bytes bytes;
        std::size_t delivered = 0;
    };

    int m_baud;
    std::size_t m_queuedBytes = 0;
    std::deque<Burst> m_bursts;
};

} // namespace binnacle::world
