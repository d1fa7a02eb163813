#include "core/mavlink/loss_counter.h"

#include <algorithm>

namespace binnacle::mavlink {

void LossCounter::follow(PeerId peer, std::uint8_t sequence)
{
    constexpr std::size_t routeLimit = 8;
    constexpr int furthestSwap = 4;
    const auto route = std::ranges::find(m_routes, peer, &Route::peer);
    if (route == m_routes.end()) {
        if (m_routes.size() == routeLimit)
            m_routes.erase(m_routes.begin());
        m_routes.push_back({peer, sequence, sequence});
        return;
    }

    const int step = std::uint8_t(sequence - route->last);
    if (step == 1) {
        route->last = sequence;
    } else if (step == 0) {
        ++m_outOfOrder;
    } else if (step >= 256 - furthestSwap && route->jumpedCount > 0) {
        ++m_outOfOrder;
        --m_lost;
        --route->jumpedCount;
    } else if (sequence == std::uint8_t(route->beforeJump + 1)) {
        m_lost -= route->jumpedCount;
        *route = {peer, sequence, route->last};
    } else {
        const bool isRestart = step > 128;
        *route = {peer, sequence, route->last, isRestart ? 0 : step - 1};
        m_lost += route->jumpedCount;
        m_outOfOrder += int(isRestart);
    }
}

double LossCounter::lostPercent() const
{
    return m_lost == 0 ? 0 : 100 * double(m_lost) / double(m_lost + m_received);
}

} // namespace binnacle::mavlink
