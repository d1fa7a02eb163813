#include "core/series/series_store.h"

namespace binnacle {

std::pair<std::shared_ptr<Series>, bool> SeriesStore::acquire(const SeriesKey &key)
{
    if (std::shared_ptr<Series> held = find(key))
        return {held, false};
    auto fresh = std::make_shared<Series>();
    m_series[key] = fresh;
    return {fresh, true};
}

std::shared_ptr<Series> SeriesStore::find(const SeriesKey &key) const
{
    const auto entry = m_series.find(key);
    return entry == m_series.end() ? nullptr : entry->second.lock();
}

bool SeriesStore::prune()
{
    return std::erase_if(m_series, [](const auto &entry) { return entry.second.expired(); }) > 0;
}

std::vector<SeriesKey> SeriesStore::keys() const
{
    std::vector<SeriesKey> held;
    held.reserve(m_series.size());
    for (const auto &[key, series] : m_series)
        held.push_back(key);
    return held;
}

void SeriesStore::backfill(const SeriesKey &key, Series older)
{
    const std::shared_ptr<Series> series = m_series.contains(key) ? m_series[key].lock() : nullptr;
    if (!series || older.isEmpty())
        return;
    for (std::size_t i = series->countUpTo(older[older.size() - 1].time); i < series->size(); ++i)
        older.append((*series)[i]);
    *series = std::move(older);
}

} // namespace binnacle
