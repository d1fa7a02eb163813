#include "core/log/replay/replay.h"

#include "core/base/logging.h"
#include "core/log/index/log_indexer.h"

#include <algorithm>
#include <condition_variable>

namespace binnacle {

namespace {

constexpr Duration overviewInterval = 100ms;
constexpr Duration growthPollInterval = 250ms;
/// This is a little over the age at which a recording closes a chunk.
constexpr Duration recordingLag = 700ms;

} // namespace

Replay::Replay(std::shared_ptr<Log> log, SeriesRepository &repository, QString sourceName)
    : m_log(std::move(log))
    , m_sourceName(std::move(sourceName))
    , m_repository(repository)
    , m_seriesSource(repository.addSource(std::bind_front(buildSeries, m_log), m_log->isGrowing() ? recordingLag : 0s))
    , m_cursor(m_log)
{
    // While the playhead stands still, nothing else would make the panels draw what has loaded.
    connect(&repository, &SeriesRepository::loaded, this, [this] {
        for (ReplaySession *session : allSessions())
            emit session->updated();
    });
    if (!m_sourceName.isEmpty()) {
        m_bookmarkStore = std::make_unique<BookmarkStore>(m_log);
        connect(m_bookmarkStore.get(), &BookmarkStore::changed, this, [this] {
            showBookmarks();
            emit overviewChanged();
            for (ReplaySession *session : sessions())
                emit session->updated();
        });
    }
    m_repository.setOnlyUrgent(m_seriesSource, isIndexing());
    m_indexThread = std::jthread([this](const std::stop_token &stop) { index(stop); });
}

Replay::~Replay()
{
    m_indexThread = {};
    m_repository.removeSource(m_seriesSource);
}

std::shared_ptr<const Series> Replay::series(const DeviceSeriesKey &key, SeriesRepository::Priority priority)
{
    return m_repository.series(m_seriesSource, key, priority);
}

void Replay::loadHistory(const DeviceSeriesKey &key, const std::shared_ptr<Series> &series)
{
    m_repository.loadHistory(m_seriesSource, key, series);
}

void Replay::index(const std::stop_token &stop)
{
    LogIndexer indexer(m_log);
    const auto report = [this, &indexer] {
        QMetaObject::invokeMethod(this, [this, part = indexer.takeOverview()] { extendOverview(part); });
    };
    std::mutex sleepMutex;
    std::unique_lock sleepLock(sleepMutex);
    Timestamp lastReport;
    bool hasChanges = false;
    while (!stop.stop_requested()) {
        const bool hasAdvanced = indexer.step();
        hasChanges = hasChanges || hasAdvanced;
        if (!hasAdvanced && !m_log->isGrowing()) {
            report();
            return;
        }
        if (hasChanges && (!hasAdvanced || currentTime() - lastReport >= overviewInterval)) {
            report();
            lastReport = currentTime();
            hasChanges = false;
        }
        if (!hasAdvanced)
            std::condition_variable_any().wait_for(sleepLock, stop, growthPollInterval, [] { return false; });
    }
}

void Replay::setShown(bool isShown)
{
    if (!m_log->isGrowing())
        return;
    m_checkpointJob.cancel();
    m_log->checkpoints().setLimit(isShown ? Checkpoints::denseLimit : Checkpoints::sparseLimit);
    if (!isShown)
        return;
    m_checkpointJob.start(
        [log = m_log](const JobControl &control) {
            LogCursor cursor(log);
            cursor.addCheckpoints();
            LogSink discard;
            discard.isSkimming = true;
            return cursor.playAll(discard, control.stop);
        },
        [](bool /*isComplete*/) {});
}

void Replay::cancelIndexing()
{
    m_indexThread.request_stop();
    extendOverview({.progress = m_overview.progress, .isComplete = true});
}

void Replay::extendOverview(const LogOverview &part)
{
    if (m_overview.isComplete)
        return;
    m_overview.append(part);
    m_repository.setOnlyUrgent(m_seriesSource, isIndexing());
    showBookmarks();
    if (part.isComplete)
        qCInfo(lcLog) << "indexed" << m_sourceName << "and could not read" << m_overview.unreadableBytes << "bytes";
    m_position = std::max(m_position, span().from);
    if (m_deviceCount < m_overview.devices.size() && m_overview.span) {
        const std::vector<LogDevice> devices = m_log->devices();
        for (; m_deviceCount < m_overview.devices.size(); ++m_deviceCount) {
            if (devices[m_deviceCount].family)
                m_sessions.push_back(std::make_unique<ReplaySession>(*this, m_deviceCount, devices[m_deviceCount]));
        }
        chooseCurrentSessions();
        emit sessionsChanged();
        startSeek();
    }
    for (ReplaySession *session : allSessions()) {
        // The events and the schema have grown.
        if (session->index() < part.devices.size() || part.isComplete)
            emit session->updated();
    }
    emit overviewChanged();
}

void Replay::showBookmarks()
{
    if (!m_bookmarkStore || !m_overview.span || m_shownBookmarks == m_bookmarkStore->bookmarks())
        return;
    std::vector<Remark> &remarks = m_overview.remarks;
    for (const Bookmark &old : std::exchange(m_shownBookmarks, m_bookmarkStore->bookmarks())) {
        const auto shown = std::ranges::find_if(remarks, [&](const Remark &remark) {
            return remark.time == span().from + old.time && remark.text == old.text;
        });
        remarks.erase(shown);
    }
    for (const Bookmark &bookmark : m_shownBookmarks)
        remarks.push_back({Remark::Kind::Bookmark, span().from + bookmark.time, bookmark.text});
}

bool Replay::chooseCurrentSessions()
{
    std::vector<ReplaySession *> current;
    for (ReplaySession *session : allSessions()) {
        const auto namesake = std::ranges::find(current, session->name(), &Session::name);
        if (namesake == current.end())
            current.push_back(session);
        else if (isDue(m_overview.devices[session->index()].firstTime, m_position))
            *namesake = session;
    }
    return current != std::exchange(m_currentSessions, current);
}

std::vector<ReplaySession *> Replay::allSessions() const
{
    std::vector<ReplaySession *> sessions;
    sessions.reserve(m_sessions.size());
    for (const std::unique_ptr<ReplaySession> &session : m_sessions)
        sessions.push_back(session.get());
    return sessions;
}

void Replay::seek(Timestamp time)
{
    m_position = std::clamp(time, span().from, span().to);
    startSeek();
}

bool Replay::isSettled() const
{
    return !m_seekJob.isRunning() && m_repository.isIdle() && (m_overview.span || m_overview.isComplete);
}

void Replay::startSeek()
{
    m_needsSeek = m_seekJob.isRunning();
    if (m_needsSeek)
        return;
    m_seekJob.start([this, time = m_position](const JobControl & /*control*/) { return snapshotsAt(time); },
                    [this](const std::vector<Snapshot> &snapshots) {
                        if (m_needsSeek)
                            startSeek();
                        for (const std::unique_ptr<ReplaySession> &session : m_sessions) {
                            if (session->index() < snapshots.size())
                                session->show(snapshots[session->index()]);
                        }
                        if (chooseCurrentSessions())
                            emit sessionsChanged();
                    });
}

std::vector<Snapshot> Replay::snapshotsAt(Timestamp time)
{
    m_cursor.seek(time);
    const std::vector<LogDevice> devices = m_log->devices();
    m_presentations.resize(devices.size());
    std::vector<Snapshot> snapshots;
    for (std::size_t i = 0; i < devices.size(); ++i) {
        const std::shared_ptr<const Tracker> state = m_cursor.stateAt(i, time);
        if (state)
            m_presentations[i] = devices[i].family->present(*state, m_presentations[i]);
        snapshots.push_back({time, state, m_presentations[i]});
    }
    return snapshots;
}

std::optional<Timestamp> Replay::adjacentEvent(Timestamp from, Direction direction) const
{
    std::optional<Timestamp> best;
    for (const LogOverview::Device &device : m_overview.devices) {
        for (const Event &event : device.events)
            keepNearer(best, event.time, from, direction);
    }
    for (const Remark &remark : m_overview.remarks)
        keepNearer(best, remark.time, from, direction);
    return best;
}

} // namespace binnacle
