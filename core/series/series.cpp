#include "core/series/series.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace binnacle {

namespace {
constexpr std::size_t fanOut = 8;
}

void Series::Extent::include(const Extent &other)
{
    lowest = std::min(lowest, other.lowest);
    highest = std::max(highest, other.highest);
}

Series::Series(std::size_t capacity)
    : m_capacity(std::max<std::size_t>(capacity, 2))
{
}

Series::Series(QList<Sample> samples)
    : m_capacity(std::max<std::size_t>(samples.size(), defaultCapacity))
    , m_samples(std::move(samples))
{
    Timestamp latest = Timestamp::min();
    for (Sample &sample : m_samples)
        latest = sample.time = std::max(sample.time, latest);
    for (std::size_t count = size() / fanOut; count > 0; count /= fanOut)
        m_levels.emplace_back().reserve(count);
    for (std::size_t count = fanOut; count <= size(); count += fanOut)
        extendPyramid(count);
}

void Series::append(Sample sample)
{
    if (size() == m_capacity)
        dropOlderHalf();
    if (!m_samples.empty())
        sample.time = std::max(sample.time, m_samples.constLast().time);
    m_samples.push_back(sample);
    extendPyramid(size());
}

// Adds the nodes that the first `count` samples complete.
void Series::extendPyramid(std::size_t count)
{
    for (std::size_t level = 0; count % fanOut == 0; ++level, count /= fanOut) {
        Extent merged;
        for (std::size_t i = count - fanOut; i < count; ++i)
            merged.include(node(level, i));
        if (level == m_levels.size())
            m_levels.emplace_back();
        m_levels[level].push_back(merged);
    }
}

void Series::dropOlderHalf()
{
    Series newer(m_capacity);
    const std::size_t dropped = size() / 2;
    for (std::size_t i = dropped; i < size(); ++i)
        newer.append((*this)[i]);
    newer.m_revision = m_revision + 1;
    newer.m_isLoading = m_isLoading;
    *this = std::move(newer);
}

void Series::finishLoading(Series history)
{
    for (std::size_t i = history.isEmpty() ? 0 : countUpTo(history.m_samples.back().time); i < size(); ++i)
        history.append((*this)[i]);
    history.m_revision = m_revision + 1;
    *this = std::move(history);
}

std::size_t Series::sizeBytes() const
{
    std::size_t total = sizeof(Series) + m_samples.capacity() * sizeof(Sample);
    for (const std::vector<Extent> &level : m_levels)
        total += level.capacity() * sizeof(Extent);
    return total;
}

std::size_t Series::countUpTo(Timestamp time) const
{
    return std::ranges::upper_bound(m_samples, time, {}, &Sample::time) - m_samples.begin();
}

// Gallops outwards from a guess. Evenly spaced samples then cost a few cache misses, however many there are.
std::size_t Series::countUpTo(Timestamp time, std::size_t atLeast, std::size_t guessedStep) const
{
    std::size_t low = std::min(atLeast + guessedStep, size());
    std::size_t high = low;
    for (std::size_t stride = 1; low > atLeast && (*this)[low - 1].time > time; stride *= 2) {
        high = low;
        low -= std::min(stride, low - atLeast);
    }
    for (std::size_t stride = 1; high < size() && (*this)[high].time <= time; stride *= 2) {
        low = high;
        high = std::min(high + stride, size());
    }
    const Sample *begin = m_samples.constData();
    return std::ranges::upper_bound(begin + low, begin + high, time, {}, &Sample::time) - begin;
}

std::optional<double> Series::valueAt(Timestamp time) const
{
    const std::size_t count = countUpTo(time);
    return count == 0 ? std::nullopt : std::optional((*this)[count - 1].value);
}

Series::Extent Series::node(std::size_t level, std::size_t index) const
{
    if (level > 0)
        return m_levels[level - 1][index];
    const double value = (*this)[index].value;
    return std::isfinite(value) ? Extent{value, value} : Extent{};
}

Series::Extent Series::extent(std::size_t first, std::size_t end) const
{
    Q_ASSERT(end <= size());
    Extent result;
    for (std::size_t level = 0; first < end; ++level, first /= fanOut, end /= fanOut) {
        while (first < end && first % fanOut != 0)
            result.include(node(level, first++));
        while (first < end && end % fanOut != 0)
            result.include(node(level, --end));
    }
    return result;
}

std::vector<Sample> Series::decimate(Timestamp from, Timestamp to, int columns) const
{
    std::vector<Sample> points;
    std::size_t first = countUpTo(from - 1us);
    if (first > 0)
        points.push_back((*this)[first - 1]);
    const Duration twoColumns = 2 * (to - from) / std::max(columns, 1);
    std::size_t step = 0;
    std::size_t lastExactEnd = first;
    for (int column = 1; column <= columns; ++column) {
        const Timestamp edge = from + Duration(std::llround(double((to - from).count()) * column / columns));
        // A crowded column ends a sliver early, on a whole block of the pyramid, which spares reading its lowest
        // levels.
        const std::size_t block = column < columns ? std::bit_floor(std::max<std::size_t>(step / 16, 1)) : 1;
        const std::size_t exactEnd = countUpTo(edge, lastExactEnd, step);
        step = exactEnd - std::exchange(lastExactEnd, exactEnd);
        const std::size_t end = step > 2 * block ? exactEnd - exactEnd % block : exactEnd;
        if (end - first <= 2) {
            points.insert(points.end(), m_samples.constData() + first, m_samples.constData() + end);
        } else if (const Extent range = extent(first, end); range.isEmpty()) {
            points.push_back({(*this)[first].time, std::nan("")});
        } else {
            const bool rises = (*this)[first].value <= (*this)[end - 1].value;
            // A line that crosses empty columns must join true samples, and not the extremes that stand for them.
            if (first > 0 && (*this)[first].time - (*this)[first - 1].time > twoColumns)
                points.push_back((*this)[first]);
            points.push_back({(*this)[first].time, rises ? range.lowest : range.highest});
            points.push_back({(*this)[end - 1].time, rises ? range.highest : range.lowest});
            if (end < size() && (*this)[end].time - (*this)[end - 1].time > twoColumns)
                points.push_back((*this)[end - 1]);
        }
        first = end;
    }
    if (first < size())
        points.push_back((*this)[first]);
    return points;
}

} // namespace binnacle
