#pragma once

#include "core/log/source/packet_log.h"

#include <mutex>

namespace binnacle {

/// Every tracker as it stood at the start of a block.
struct Checkpoint {
    LogPosition position;
    std::vector<std::shared_ptr<const Tracker>> trackers;
};

/// The places of one log that a seek can start from, in bounded memory. Shared between threads.
class Checkpoints {
public:
    /// For a log that is being looked at.
    static constexpr std::size_t denseLimit = 1500;
    /// For a recording that is only being followed, in case the user rewinds.
    static constexpr std::size_t sparseLimit = 24;

    explicit Checkpoints(std::size_t limit);

    /// Past the limit, those go that leave the smallest gap. The log's start and the few nearest its end always stay.
    void setLimit(std::size_t limit);
    void add(Checkpoint checkpoint);

    /// The last one that has consumed nothing later than `time`.
    [[nodiscard]] Checkpoint before(Timestamp time) const;
    [[nodiscard]] std::size_t count() const;

private:
    void thinOut();

    mutable std::mutex m_mutex;
    std::size_t m_limit;
    /// In file order.
    std::vector<Checkpoint> m_kept{Checkpoint()};
};

} // namespace binnacle
