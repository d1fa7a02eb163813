#include "core/flight/checks/distribution.h"

#include <algorithm>

namespace binnacle {

Distribution::Distribution(const Series &series, const TimeRanges &within)
{
    forEachSample(series, within, [this](const Sample &sample) {
        m_lowest = m_values.empty() ? sample.value : std::min(m_lowest, sample.value);
        m_highest = m_values.empty() ? sample.value : std::max(m_highest, sample.value);
        m_sum += sample.value;
        m_values.push_back(sample.value);
    });
}

double Distribution::percentile(double percent) const
{
    if (isEmpty())
        return std::nan("");
    const auto place = m_values.begin() + std::lround(percent / 100 * double(m_values.size() - 1));
    std::ranges::nth_element(m_values, place);
    return *place;
}

} // namespace binnacle
