#include "core/base/rate_meter.h"

#include <algorithm>

namespace binnacle {

namespace {

constexpr Duration shortestOutage = 3s;

} // namespace

void RateMeter::addMark(const Mark &mark)
{
    // After an outage, what came before says nothing about the new rate.
    const bool startsAfresh = m_latest.count == 0
        || (mark.time - m_latest.time > shortestOutage && m_latest.time > m_marks.back().time
            && perSecond(mark.time) == 0);
    if (startsAfresh)
        m_marks.fill(mark);
    else
        m_marks = {mark, m_marks[0], m_marks[1]};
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
