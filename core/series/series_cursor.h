#pragma once

#include "core/series/series.h"

#include <cmath>

namespace binnacle {

/// Reads a series at one time after another. Each step is short where the times rise, as another series' samples do.
class SeriesCursor {
public:
    explicit SeriesCursor(const Series &series)
        : m_series(series)
    {
    }

    /// Returns the latest value, or NaN if that is older than `maxAge`.
    double recentValue(Timestamp time, Duration maxAge = 5s)
    {
        constexpr std::size_t longestWalk = 16;
        if ((m_count > 0 && m_series[m_count - 1].time > time)
            || (m_count + longestWalk < m_series.size() && m_series[m_count + longestWalk].time <= time))
            m_count = m_series.countUpTo(time);
        while (m_count < m_series.size() && m_series[m_count].time <= time)
            ++m_count;
        return m_count > 0 && time - m_series[m_count - 1].time <= maxAge ? m_series[m_count - 1].value : std::nan("");
    }

private:
    const Series &m_series;
    std::size_t m_count = 0;
};

} // namespace binnacle
