#include "core/base/rate_meter.h"

#include <algorithm>

namespace binnacle {

namespace {

constexpr Duration shortestOutage = 3s;

} // namespace

void RateMeter::add(Timestamp time, double amount)
{
    // After an outage, what came before says nothing about the new rate.
    const bool startsAfresh = m_latest.count == 0
        || (time - m_latest.time > shortestOutage && m_latest.time > m_marks.back().time && perSecond(time) == 0);
    m_latest = {time, m_latest.total + amount, m_latest.count + 1};
    if (startsAfresh) {
        m_marks.fill(m_latest);
    } else if (time - m_marks.front().time >= 1s) {
        std::shift_right(m_marks.begin(), m_marks.end(), 1);
        m_marks.front() = m_latest;
    }
}

double RateMeter::perSecond(Timestamp now) const
{
    const Mark &oldest = m_marks.back();
    const Duration span = m_latest.time - oldest.time;
    if (span <= 0s)
        return 0;
    const Duration interval = span / std::int64_t(m_latest.count - oldest.count);
    const Duration silence = now - m_latest.time;
    if (silence > std::max<Duration>(3 * interval, shortestOutage))
        return 0;
    const Duration overdue = std::max(silence - 2 * interval, Duration{});
    return (m_latest.total - oldest.total) / toSeconds(span + overdue);
}

} // namespace binnacle
