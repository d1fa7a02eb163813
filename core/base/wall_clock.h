#pragma once

#include "core/base/time.h"

#include <atomic>

namespace binnacle {

/// Gives Unix time that never runs backwards. It counts with a monotonic clock, which stands still while the computer
/// sleeps, and so it steps forward whenever the system's date is more than a second ahead. Any thread may read it.
class WallClock {
public:
    /// Read `systemTime` first, so that a pause between the two readings cannot look like sleep.
    Timestamp read(Timestamp systemTime, Duration monotonicTime)
    {
        const Timestamp origin = systemTime - monotonicTime;
        Timestamp known = m_origin;
        while (origin - 1s > known && !m_origin.compare_exchange_weak(known, origin)) {}
        return m_origin.load() + monotonicTime;
    }

private:
    std::atomic<Timestamp> m_origin = Timestamp::min();
};

} // namespace binnacle
