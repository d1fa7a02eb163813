#include "core/mavlink/loss_counter.h"

#include <algorithm>

namespace binnacle::mavlink {

void LossCounter::add(PeerId peer, std::uint8_t sequence)
{
    constexpr std::size_t routeLimit = 8;
    constexpr int furthestSwap = 4;
    ++m_received;
    const auto route = std::ranges::find(m_lastSequences, peer, &std::pair<PeerId, std::uint8_t>::first);
    if (route == m_lastSequences.end()) {
        if (m_lastSequences.size() == routeLimit)
            m_lastSequences.erase(m_lastSequences.begin());
        m_lastSequences.emplace_back(peer, sequence);
        return;
    }
    const int step = std::uint8_t(sequence - route->second);
    if (step >= 1 && step <= 128) {
        m_lost += step - 1;
        m_mayBeLate = step - 1;
        route->second = sequence;
        return;
    }
    ++m_outOfOrder;
    if (step >= 256 - furthestSwap && m_mayBeLate > 0) {
        --m_lost;
        --m_mayBeLate;
    } else {
        route->second = sequence;
    }
}

double LossCounter::lostPercent() const
{
    return m_lost == 0 ? 0 : 100 * double(m_lost) / double(m_lost + m_received);
}

} // namespace binnacle::mavlink
