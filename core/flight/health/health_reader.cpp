#include "core/flight/health/health_reader.h"

#include <ranges>

namespace binnacle {

namespace {
constexpr std::size_t maskCount = SensorMasks::fieldNames.size();
}

HealthReader::HealthReader(Session &session, const StatusSeriesKeys &keys)
{
    for (const SeriesKey &mask : keys.masks)
        m_series.push_back(session.series(mask));
    m_series.push_back(session.series(keys.autopilot));
}

bool HealthReader::isLoading() const
{
    return std::ranges::any_of(m_series, &Series::isLoading);
}

// An old dialect lacks the three extended masks, whose series then stay empty. The others all end with the same report,
// though a live one may have begun a report later.
std::size_t HealthReader::reportCount() const
{
    std::size_t count = std::numeric_limits<std::size_t>::max();
    for (std::size_t i = 0; i < maskCount; ++i) {
        if (i < maskCount / 2 || !m_series[i]->isEmpty())
            count = std::min(count, m_series[i]->size());
    }
    return count;
}

bool HealthReader::update()
{
    std::vector<std::uint64_t> revisions(isLoading() ? 0 : m_series.size());
    std::ranges::transform(m_series | std::views::take(revisions.size()), revisions.begin(), &Series::revision);
    const bool isAfresh = std::exchange(m_revisions, revisions) != revisions;
    if (isAfresh) {
        m_history = {};
        m_reportsRead = 0;
    }
    for (const std::size_t count = revisions.empty() ? 0 : reportCount(); m_reportsRead < count; ++m_reportsRead) {
        const auto sampleOf = [&](const Series &mask) {
            return mask.isEmpty() ? Sample() : mask[mask.size() - count + m_reportsRead];
        };
        std::array<double, maskCount> masks{};
        for (std::size_t i = 0; i < maskCount; ++i)
            masks[i] = sampleOf(*m_series[i]).value;
        const Timestamp time = sampleOf(*m_series.front()).time;
        m_history.add(time, SensorMasks::of(masks),
                      Autopilot(m_series.back()->valueAt(time).value_or(int(Autopilot::Generic))));
    }
    return isAfresh;
}

} // namespace binnacle
