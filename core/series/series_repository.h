#pragma once

#include "core/series/series.h"
#include "core/series/series_key.h"

#include <QObject>

#include <map>
#include <stop_token>

namespace binnacle {

/// Loads the series of every source in the background, and keeps those that were used lately.
class SeriesRepository final : public QObject {
    Q_OBJECT

public:
    enum class SourceId : int {};
    enum class Priority { Normal, Urgent };
    /// A loader reads all the keys in one pass, on another thread.
    using Loader =
        std::function<std::map<DeviceSeriesKey, Series>(const std::vector<DeviceSeriesKey> &, const std::stop_token &)>;

    static constexpr std::size_t defaultBudgetBytes = 256 << 20;

    /// A series that somebody holds is never dropped, even where that exceeds the budget.
    explicit SeriesRepository(std::size_t budgetBytes = defaultBudgetBytes);
    ~SeriesRepository() override;

    /// Loading starts `delay` after the last request, which gives a recording the time to reach the disk.
    SourceId addSource(Loader loader, Duration delay = {});
    void removeSource(SourceId id);
    /// While this is set, the source's other series wait.
    void setOnlyUrgent(SourceId id, bool isOnlyUrgent);

    /// Returns the series from the cache, or else an empty one that is loading.
    [[nodiscard]] std::shared_ptr<const Series> series(SourceId id, const DeviceSeriesKey &key,
                                                       Priority priority = Priority::Normal);
    /// Loads what a live series has missed. The series stays its owner's, because it is whole only while it is fed.
    void loadHistory(SourceId id, const DeviceSeriesKey &key, const std::shared_ptr<Series> &series);

    [[nodiscard]] bool hasUrgentWork(SourceId id) const;
    [[nodiscard]] bool isIdle() const;

signals:
    /// All the series of one pass have become whole.
    void loaded();

private:
    struct Source;
    struct Entry {
        std::shared_ptr<Series> series;
        std::uint64_t lastUse = 0;
    };

    void startPass(Source &source);
    void dropLeastRecentlyUsed();

    std::size_t m_budgetBytes;
    std::map<SourceId, std::unique_ptr<Source>> m_sources;
    std::map<std::pair<SourceId, DeviceSeriesKey>, Entry> m_cache;
    int m_sourceCount = 0;
    std::uint64_t m_useCount = 0;
};

} // namespace binnacle
