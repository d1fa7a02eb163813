#pragma once

#include "core/base/stop_sequence.h"
#include "core/link/address.h"

namespace binnacle {

/// Represents one line on the guard's standard input. Each line replaces the last, and shows that the program is still
/// running.
struct GuardMessage {
    /// The guard sends the stop when no line has come for this long.
    static constexpr std::chrono::milliseconds silenceLimit = 1200ms;
    /// The guard's exit status after it has sent the stop.
    static constexpr int stopSentStatus = 3;

    static GuardMessage fromLine(const QByteArray &line);
    [[nodiscard]] QByteArray toLine() const;

    StopSequence stop;
    /// A datagram socket sends to these. Other links have none.
    std::vector<HostAndPort> destinations;
};

} // namespace binnacle
