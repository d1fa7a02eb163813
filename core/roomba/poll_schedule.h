#pragma once

#include "core/roomba/sensors.h"

namespace binnacle::roomba {

enum class Polling {
    /// The external, chassis and internal groups, each at its own rate.
    Groups,
    /// All 26 bytes at once.
    All
};

/// Says which sensor packet to ask for next.
class PollSchedule {
public:
    explicit PollSchedule(Polling polling);

    [[nodiscard]] Timestamp nextDue() const;
    /// The packet that has waited longest. Call it when `nextDue()` has come.
    PacketId take(Timestamp now);

private:
    struct Entry {
        PacketId request;
        Duration period;
        Timestamp due;
    };

    std::vector<Entry> m_entries;
};

} // namespace binnacle::roomba
