#pragma once

#include "core/base/packet.h"

namespace binnacle::mavlink {

/// Counts the frames that one source sent and we never saw, from the gaps in their sequence numbers.
class LossCounter {
public:
    /// `silence` is the time since the source's last frame. Returns whether its numbering seems to have begun anew.
    bool add(PeerId peer, std::uint8_t sequence, Duration silence = {})
    {
        ++m_received;
        if (m_routes.size() != 1 || m_routes[0].peer != peer || std::uint8_t(m_routes[0].last + 1) != sequence)
            return follow(peer, sequence, silence);
        m_routes[0].last = sequence;
        return false;
    }

    /// Makes the next frame a first one, which counts none as lost.
    void forgetSequence() { m_routes.clear(); }
    /// Takes back what was counted since `lost()` had this value.
    void rollBackTo(std::uint64_t lost);

    [[nodiscard]] std::uint64_t received() const { return m_received; }
    [[nodiscard]] std::uint64_t lost() const { return m_lost; }
    /// Duplicates, swapped frames and restarts, none of which is a loss.
    [[nodiscard]] std::uint64_t outOfOrder() const { return m_outOfOrder; }
    [[nodiscard]] double lostPercent() const;

    bool operator==(const LossCounter &) const = default;

private:
    /// Each route numbers its frames separately.
    struct Route {
        bool operator==(const Route &) const = default;

        PeerId peer{};
        std::uint8_t last = 0;
        /// This is where the numbering stood before its latest jump. Two programs may send under one id, each with a
        /// counter of its own: if the numbering goes on from here, the jump was no loss.
        std::uint8_t beforeJump = 0;
        /// This is how many that jump took for lost.
        int jumpedCount = 0;
    };

    bool follow(PeerId peer, std::uint8_t sequence, Duration silence);

    std::vector<Route> m_routes;
    std::uint64_t m_received = 0;
    std::uint64_t m_lost = 0;
    std::uint64_t m_outOfOrder = 0;
};

} // namespace binnacle::mavlink
