#pragma once

#include "core/families/mavlink/protocol/frame.h"

#include <functional>

namespace binnacle::mavlink {

/// Represents an id whose frames could not be decoded: it is unknown, or failed its CRC.
struct Undecoded {
    /// An id that has failed fewer times may be noise that happened to look like a frame.
    [[nodiscard]] bool isFrequent() const { return count >= 3; }
    bool operator==(const Undecoded &) const = default;

    std::uint64_t count = 0;
    Timestamp time;
    Bytes lastFrame;
};

using UndecodedIds = std::map<std::uint32_t, Undecoded>;

void noteUndecoded(UndecodedIds &undecoded, Timestamp time, FrameView frame);
/// Describes each cause for the user, with its cure. `isMismatched` is asked of the ids that the dialect knows.
QStringList describeUndecoded(const UndecodedIds &undecoded, const Dialect &dialect,
                              const std::function<bool(std::uint32_t)> &isMismatched);

} // namespace binnacle::mavlink
