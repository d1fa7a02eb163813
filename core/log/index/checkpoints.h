#pragma once

#include "core/log/source/packet_log.h"

#include <mutex>

namespace binnacle {

/// Holds every tracker as it stood at the start of a block.
struct Checkpoint {
    LogPosition position;
    std::vector<std::shared_ptr<const Tracker>> trackers;
};

/// Holds the places of one log that a seek can start from, in bounded memory. Any thread may call it.
class Checkpoints {
public:
    /// A log that is being looked at keeps this many.
    static constexpr std::size_t denseLimit = 1500;
    /// A recording that is only being followed keeps this many, in case the user rewinds. They are enough for a
    /// seek within one frame of the display, anywhere in an hour of four robots.
    static constexpr std::size_t sparseLimit = 128;
    /// Such a recording adds one after this much, so that its newest ones are close together.
    static constexpr std::size_t followingSpacingBytes = 64 << 10;

    explicit Checkpoints(std::size_t limit);

    /// Past the limit, those go that leave the smallest gap. The log's start and the few nearest its end always stay.
    void setLimit(std::size_t limit);
    void add(Checkpoint checkpoint);

    /// Returns the last one that has consumed nothing later than `time`.
    [[nodiscard]] Checkpoint before(Timestamp time) const;
    [[nodiscard]] std::size_t count() const;

private:
    void thinOut();

    mutable std::mutex m_mutex;
    std::size_t m_limit;
    /// They are in file order.
    std::vector<Checkpoint> m_kept{Checkpoint()};
};

} // namespace binnacle
