#pragma once

#include "core/base/time.h"

namespace binnacle {

/// Keeps a simulator's own time. It leaves out the time for which the computer slept, since simulating a whole night
/// step by step would block the thread for minutes.
class SimulatorClock {
public:
    static constexpr Duration longestCatchUp = 30s;

    /// Returns the simulator's time at `now`. `nextDeadline` is the simulator's own.
    Timestamp advanceTo(Timestamp now, std::optional<Timestamp> nextDeadline)
    {
        // A deadline that has long passed only means "at once".
        const Timestamp due = std::max(nextDeadline.value_or(toSimulated(now)), m_reached.value_or(now));
        if (toSimulated(now) - due > longestCatchUp)
            m_skipped = now - due;
        m_reached = toSimulated(now);
        return *m_reached;
    }

    [[nodiscard]] Timestamp toSimulated(Timestamp time) const { return time - m_skipped; }
    [[nodiscard]] std::optional<Timestamp> toReal(std::optional<Timestamp> deadline) const
    {
        return deadline ? *deadline + m_skipped : deadline;
    }

private:
    Duration m_skipped{};
    std::optional<Timestamp> m_reached;
};

} // namespace binnacle
