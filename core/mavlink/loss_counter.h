#pragma once

#include "core/base/packet.h"

namespace binnacle::mavlink {

/// Counts the frames that one source sent and we never saw, from the gaps in their sequence numbers.
class LossCounter {
public:
    void add(PeerId peer, std::uint8_t sequence);

    [[nodiscard]] std::uint64_t received() const { return m_received; }
    [[nodiscard]] std::uint64_t lost() const { return m_lost; }
    /// Duplicates, swapped frames and restarts, none of which is a loss.
    [[nodiscard]] std::uint64_t outOfOrder() const { return m_outOfOrder; }
    [[nodiscard]] double lostPercent() const;

    bool operator==(const LossCounter &) const = default;

private:
    /// Each route numbers its frames apart.
    std::vector<std::pair<PeerId, std::uint8_t>> m_lastSequences;
    std::uint64_t m_received = 0;
    std::uint64_t m_lost = 0;
    std::uint64_t m_outOfOrder = 0;
    /// How many the latest gap took for lost, which may yet turn up late.
    int m_mayBeLate = 0;
};

} // namespace binnacle::mavlink
