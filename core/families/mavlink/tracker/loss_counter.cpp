#include "core/families/mavlink/tracker/loss_counter.h"

#include <algorithm>

namespace binnacle::mavlink {

bool LossCounter::follow(PeerId peer, std::uint8_t sequence, Duration silence)
{
    constexpr std::size_t routeLimit = 8;
    constexpr int furthestSwap = 4;
    // A sender counts from 0, but its link may come up a little later than it does.
    const bool isNearStart = sequence < 16;
    const auto route = std::ranges::find(m_routes, peer, &Route::peer);
    if (route == m_routes.end()) {
        if (m_routes.size() == routeLimit)
            m_routes.erase(m_routes.begin());
        m_routes.push_back({peer, sequence, sequence});
        return isNearStart && m_received > 1;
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
        const bool isRestart = step > furthestSwap && (sequence == 0 || (isNearStart && silence > 2s));
        const bool isLoss = !isRestart && step <= 128;
        *route = {peer, sequence, route->last, isLoss ? step - 1 : 0};
        m_lost += route->jumpedCount;
        m_outOfOrder += int(!isLoss);
        return isRestart;
    }
    return false;
}

void LossCounter::rollBackTo(std::uint64_t lost)
{
    m_lost = std::min(m_lost, lost);
    for (Route &route : m_routes)
        route.jumpedCount = 0;
}

double LossCounter::lostPercent() const
{
    return m_lost == 0 ? 0 : 100 * double(m_lost) / double(m_lost + m_received);
}

} // namespace binnacle::mavlink
