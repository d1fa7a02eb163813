#include "core/flight/health/health_history.h"

#include <algorithm>

namespace binnacle {

void HealthHistory::add(Timestamp time, const SensorMasks &reported, Autopilot autopilot)
{
    const SensorMasks masks = reported.following(m_masks);
    if (m_firstTime && time - m_lastTime > longestReportGap && m_silences.size() < changeLimit)
        m_silences.push_back({m_lastTime, time});
    m_firstTime = m_firstTime.value_or(time);
    m_lastTime = time;
    if (masks == m_masks && autopilot == m_autopilot)
        return;
    for (int bit = 0; bit < SensorMasks::bitCount && m_changes.size() < changeLimit; ++bit) {
        const Change change{time, bit, m_masks.stateOf(bit, m_autopilot), masks.stateOf(bit, autopilot)};
        if (change.from == change.to)
            continue;
        m_changes.push_back(change);
        m_seenBits |= std::uint64_t(1) << bit;
        m_faultyBits |= std::uint64_t(isFault(change.to)) << bit;
    }
    m_masks = masks;
    m_autopilot = autopilot;
}

std::vector<int> HealthHistory::bits() const
{
    std::vector<int> seen;
    for (int bit = 0; bit < SensorMasks::bitCount; ++bit) {
        if ((m_seenBits >> bit & 1) != 0)
            seen.push_back(bit);
    }
    std::ranges::stable_partition(seen, [this](int bit) { return (m_faultyBits >> bit & 1) != 0; });
    return seen;
}

} // namespace binnacle
