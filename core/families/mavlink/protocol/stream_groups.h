#pragma once

#include <cstdint>
#include <span>

namespace binnacle::mavlink {

/// Firmware before ArduPilot 4.0 sets rates only for these groups of messages, with REQUEST_DATA_STREAM.
struct StreamGroup {
    /// The result is null for a message that is in no group.
    static const StreamGroup *holding(std::uint32_t messageId);

    int id = 0;
    std::span<const std::uint32_t> messageIds;
};

} // namespace binnacle::mavlink
