#pragma once

#include "core/base/time.h"

namespace binnacle::helm {

/// Beats that neither drift nor come in a burst after a delay.
class BeatTimer {
public:
    void start(Timestamp firstBeat) { m_next = firstBeat; }
    void stop() { m_next.reset(); }
    [[nodiscard]] std::optional<Timestamp> next() const { return m_next; }

    /// Returns whether a beat is due. Missed beats are dropped, as is one that would follow within half a period.
    bool beats(Timestamp now, Duration period)
    {
        if (!isDue(m_next, now))
            return false;
        *m_next += ((now - *m_next + period / 2) / period + 1) * period;
        return true;
    }

    bool operator==(const BeatTimer &) const = default;

private:
    std::optional<Timestamp> m_next;
};

} // namespace binnacle::helm
