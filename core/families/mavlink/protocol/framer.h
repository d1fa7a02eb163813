#pragma once

#include "core/families/mavlink/protocol/frame.h"

#include <functional>

namespace binnacle::mavlink {

/// Finds the frames in a byte stream, the same however it is cut up, and never at the cost of a good one.
class Framer {
public:
    /// Gets good frames, and doubtful ones that their surroundings vouch for.
    using Handler = std::function<void(const Candidate &)>;

    void feed(ByteView bytes, const Dialect &dialect, const Handler &onFrame);
    /// The stream has ended: gives up on a frame that was never finished, and finds any good ones behind it.
    void flush(const Dialect &dialect, const Handler &onFrame);

    [[nodiscard]] std::uint64_t noiseBytes() const { return m_noiseBytes; }
    bool operator==(const Framer &) const = default;

private:
    std::size_t scan(ByteView bytes, bool isEnd, const Dialect &dialect, const Handler &onFrame);

    Bytes m_pending;
    std::uint64_t m_noiseBytes = 0;
};

} // namespace binnacle::mavlink
