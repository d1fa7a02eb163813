#include "core/series/series_repository.h"

#include "core/base/background_job.h"

#include <QTimer>

#include <set>

namespace binnacle {

struct SeriesRepository::Source {
    using Requests = std::multimap<DeviceSeriesKey, std::weak_ptr<Series>>;

    static void finish(const Requests &requests, std::map<DeviceSeriesKey, Series> built)
    {
        for (const auto &[key, requested] : requests) {
            if (const std::shared_ptr<Series> series = requested.lock())
                series->finishLoading(requests.count(key) > 1 ? built[key] : std::move(built[key]));
        }
    }

    struct Pass {
        Requests requests;
        bool isUrgent = false;
        BackgroundJob job;
    };

    [[nodiscard]] bool isIdle() const
    {
        return waiting.empty() && std::ranges::all_of(passes, &Requests::empty, &Pass::requests);
    }

    [[nodiscard]] bool hasUrgentWork() const
    {
        return !urgentKeys.empty()
            || std::ranges::any_of(passes, [](const Pass &pass) { return pass.isUrgent && !pass.requests.empty(); });
    }

    /// Urgent requests get a pass of their own, which is the shorter for it, and the others wait for that.
    void assignRequestsTo(Pass &pass)
    {
        for (const DeviceSeriesKey &key : std::exchange(urgentKeys, {})) {
            while (waiting.contains(key))
                pass.requests.insert(waiting.extract(key));
        }
        pass.isUrgent = !pass.requests.empty();
        if (!isOnlyUrgent && !hasUrgentWork())
            pass.requests = std::exchange(waiting, {});
    }

    Loader loader;
    Requests waiting;
    /// These are among the waiting keys.
    std::set<DeviceSeriesKey> urgentKeys;
    bool isOnlyUrgent = false;
    QTimer startTimer;
    /// One field loads far sooner than all that a workspace shows, so it need not wait for that pass to end.
    std::array<Pass, 3> passes;
};

SeriesRepository::SeriesRepository(std::size_t budgetBytes)
    : m_budgetBytes(budgetBytes)
{
}

SeriesRepository::~SeriesRepository() = default;

SeriesRepository::SourceId SeriesRepository::addSource(Loader loader, Duration delay)
{
    const auto id = SourceId(++m_sourceCount);
    Source &source = *(m_sources[id] = std::make_unique<Source>());
    source.loader = std::move(loader);
    source.startTimer.setSingleShot(true);
    source.startTimer.setInterval(std::chrono::ceil<std::chrono::milliseconds>(delay));
    connect(&source.startTimer, &QTimer::timeout, this, [this, &source] { startPass(source); });
    return id;
}

void SeriesRepository::removeSource(SourceId id)
{
    // A live series outlives its recording, and then has no history to wait for.
    const Source &source = *m_sources.at(id);
    Source::finish(source.waiting, {});
    for (const Source::Pass &pass : source.passes)
        Source::finish(pass.requests, {});
    m_sources.erase(id);
    std::erase_if(m_cache, [id](const auto &entry) { return entry.first.first == id; });
}

void SeriesRepository::setOnlyUrgent(SourceId id, bool isOnlyUrgent)
{
    Source &source = *m_sources.at(id);
    if (std::exchange(source.isOnlyUrgent, isOnlyUrgent) && !isOnlyUrgent)
        source.startTimer.start();
}

std::shared_ptr<const Series> SeriesRepository::series(SourceId id, const DeviceSeriesKey &key, Priority priority)
{
    Entry &entry = m_cache[{id, key}];
    entry.lastUse = ++m_useCount;
    if (!entry.series) {
        entry.series = std::make_shared<Series>();
        loadHistory(id, key, entry.series);
    }
    if (Source &source = *m_sources.at(id);
        priority == Priority::Urgent && source.waiting.contains(key) && source.urgentKeys.insert(key).second)
        source.startTimer.start();
    return entry.series;
}

void SeriesRepository::loadHistory(SourceId id, const DeviceSeriesKey &key, const std::shared_ptr<Series> &series)
{
    Source &source = *m_sources.at(id);
    series->beginLoading();
    source.waiting.emplace(key, series);
    source.startTimer.start();
}

bool SeriesRepository::hasUrgentWork(SourceId id) const
{
    return m_sources.at(id)->hasUrgentWork();
}

bool SeriesRepository::isIdle() const
{
    return std::ranges::all_of(m_sources, [](const auto &entry) { return entry.second->isIdle(); });
}

void SeriesRepository::startPass(Source &source)
{
    auto *pass = std::ranges::find_if(source.passes, &Source::Requests::empty, &Source::Pass::requests);
    if (pass == source.passes.end())
        return;
    source.assignRequestsTo(*pass);
    if (pass->requests.empty())
        return;
    std::vector<DeviceSeriesKey> keys;
    for (const auto &[key, series] : pass->requests)
        keys.push_back(key);
    pass->job.start([loader = source.loader, keys](const JobControl &control) { return loader(keys, control.stop); },
                    [this, &source, pass](std::map<DeviceSeriesKey, Series> built) {
                        Source::finish(std::exchange(pass->requests, {}), std::move(built));
                        if (!source.startTimer.isActive())
                            startPass(source);
                        dropLeastRecentlyUsed();
                        emit loaded();
                    });
}

void SeriesRepository::dropLeastRecentlyUsed()
{
    std::size_t totalBytes = 0;
    std::map<std::uint64_t, decltype(m_cache)::iterator> unheldByAge;
    for (auto place = m_cache.begin(); place != m_cache.end(); ++place) {
        Entry &entry = place->second;
        totalBytes += entry.series->sizeBytes();
        if (entry.series.use_count() > 1)
            entry.lastUse = ++m_useCount;
        else
            unheldByAge[entry.lastUse] = place;
    }
    for (const auto &[lastUse, place] : unheldByAge) {
        if (totalBytes <= m_budgetBytes)
            return;
        totalBytes -= place->second.series->sizeBytes();
        m_cache.erase(place);
    }
}

} // namespace binnacle
