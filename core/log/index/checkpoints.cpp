#include "core/log/index/checkpoints.h"

#include <algorithm>

namespace binnacle {

namespace {

/// Most rewinds go back only some seconds.
constexpr std::size_t sparedNewestCount = 8;
static_assert(Checkpoints::sparseLimit > sparedNewestCount);

std::uint64_t offsetOf(const Checkpoint &checkpoint)
{
    return checkpoint.position.offset;
}

} // namespace

Checkpoints::Checkpoints(std::size_t limit)
    : m_limit(limit)
{
}

void Checkpoints::setLimit(std::size_t limit)
{
    const std::scoped_lock lock(m_mutex);
    m_limit = limit;
    thinOut();
}

void Checkpoints::add(Checkpoint checkpoint)
{
    const std::scoped_lock lock(m_mutex);
    const auto place = std::ranges::lower_bound(m_kept, offsetOf(checkpoint), {}, offsetOf);
    if (place == m_kept.end() || offsetOf(*place) != offsetOf(checkpoint))
        m_kept.insert(place, std::move(checkpoint));
    thinOut();
}

void Checkpoints::thinOut()
{
    const auto gapWithout = [this](std::size_t i) { return offsetOf(m_kept[i + 1]) - offsetOf(m_kept[i - 1]); };
    while (m_kept.size() > std::max(m_limit, sparseLimit)) {
        std::size_t leastMissed = 1;
        for (std::size_t i = 2; i < m_kept.size() - sparedNewestCount; ++i) {
            if (gapWithout(i) < gapWithout(leastMissed))
                leastMissed = i;
        }
        m_kept.erase(m_kept.begin() + std::ptrdiff_t(leastMissed));
    }
}

Checkpoint Checkpoints::before(Timestamp time) const
{
    const std::scoped_lock lock(m_mutex);
    const auto timeOf = [](const Checkpoint &checkpoint) { return checkpoint.position.time; };
    return *std::prev(std::ranges::upper_bound(m_kept.begin() + 1, m_kept.end(), time, {}, timeOf));
}

std::size_t Checkpoints::count() const
{
    const std::scoped_lock lock(m_mutex);
    return m_kept.size();
}

} // namespace binnacle
