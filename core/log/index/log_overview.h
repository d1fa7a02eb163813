#pragma once

#include "core/log/index/activity.h"
#include "core/log/source/packet_log.h"

#include <deque>

namespace binnacle {

class Tracker;

struct TimeRange {
    [[nodiscard]] Duration length() const { return to - from; }
    [[nodiscard]] bool contains(Timestamp time) const { return from <= time && time <= to; }
    [[nodiscard]] TimeRange shifted(Duration offset) const { return {from + offset, to + offset}; }
    bool operator==(const TimeRange &) const = default;

    Timestamp from;
    Timestamp to;
};

/// Makes `span` reach to the end of a later range, or sets it to that range.
inline void extend(std::optional<TimeRange> &span, TimeRange later)
{
    span = TimeRange{span.value_or(later).from, later.to};
}

/// Holds the outline that the timeline draws, of a whole log or of the part that was indexed last.
struct LogOverview {
    static constexpr Duration shortestGap = 3s;

    struct Device {
        Activity activity;
        std::deque<Event> events;
        /// This is the time of the device's first packet.
        std::optional<Timestamp> firstTime;
        /// This is its tracker as far as the log has been indexed.
        std::shared_ptr<const Tracker> lastState;
    };

    /// Adds the part of the log that follows this one. Events and remarks past their limits are counted and dropped.
    void append(const LogOverview &later);

    /// The span is unset until there has been an entry.
    std::optional<TimeRange> span;
    /// This runs from the first video frame of any device to the last.
    std::optional<TimeRange> videoSpan;
    std::vector<Device> devices;
    /// In these stretches no device said anything, or the file is damaged.
    std::vector<TimeRange> gaps;
    std::vector<Remark> remarks;
    std::uint64_t unreadableBytes = 0;
    std::size_t droppedCount = 0;
    double progress = 0;
    bool isComplete = false;
};

} // namespace binnacle
