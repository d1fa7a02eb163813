#pragma once

#include "core/log/source/packet_log.h"

namespace binnacle::mavlink {

/// Turns the times written in a .tlog into a timeline that never steps back, and notes what it had to mend.
/// `next` is the time on the following record, which tells one junk time from a real step.
Timestamp placeOnTimeline(Timestamp written, std::optional<Timestamp> next, LogPosition &position,
                          std::vector<Remark> &remarks);

/// Does the same for a log's first record. `earlyTime` is `CaptureFormat::earlyTime`.
Timestamp placeFirst(Timestamp written, std::optional<Timestamp> next, std::optional<Timestamp> earlyTime,
                     LogPosition &position, std::vector<Remark> &remarks);

/// Returns whether a time follows the last so closely that `placeOnTimeline()` has no use for the next.
constexpr bool isOrdinaryStep(Timestamp written, const LogPosition &position)
{
    const Duration step = written + position.shift - position.time;
    return step >= -1s && step <= 5s;
}

} // namespace binnacle::mavlink
