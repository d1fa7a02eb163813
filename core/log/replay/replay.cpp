#include "core/log/replay/replay.h"

#include "core/log/index/log_indexer.h"

#include <algorithm>
#include <condition_variable>

namespace binnacle {

namespace {

constexpr Duration overviewInterval = 100ms;
constexpr Duration growthPollInterval = 250ms;
/// A little over the age at which a recording closes a chunk.
constexpr Duration recordingLag = 700ms;

/// Keeps whichever of `best` and `time` lies nearest to `from` on the wanted side.
void keepNearer(std::optional<Timestamp> &best, Timestamp time, Timestamp from, Direction direction)
{
    const auto ahead = [from, direction](Timestamp moment) { return (moment - from) * int(direction); };
    if (ahead(time) > 0s && (!best || ahead(time) < ahead(*best)))
        best = time;
}

} // namespace

Replay::Replay(std::shared_ptr<Log> log)
    : m_log(std::move(log))
    , m_seriesLoader(m_log, m_log->isGrowing() ? recordingLag : 0s)
    , m_cursor(m_log)
{
    m_seekThread.setMaxThreadCount(1);
    m_indexThread = std::jthread([this](const std::stop_token &stop) { index(stop); });
}

Replay::~Replay()
{
    m_indexThread = {};
    m_seekThread.clear();
    m_seekThread.waitForDone();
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
    m_refillThread = {};
    m_log->checkpoints().setLimit(isShown ? Checkpoints::denseLimit : Checkpoints::sparseLimit);
    if (!isShown)
        return;
    m_refillThread = std::jthread([log = m_log](const std::stop_token &stop) {
        LogCursor cursor(log);
        cursor.addCheckpoints();
        LogSink discard;
        discard.isSkimming = true;
        cursor.playAll(discard, stop);
    });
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
    if (m_awaitedOffset && (m_overview.isComplete || span().length() >= *m_awaitedOffset))
        seek(span().from + *m_awaitedOffset);
    for (ReplaySession *session : allSessions()) {
        if (session->index() < part.devices.size() && !part.devices[session->index()].events.empty())
            emit session->updated();
    }
    emit overviewChanged();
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
    m_awaitedOffset.reset();
    m_position = std::clamp(time, span().from, span().to);
    emit positionChanged();
    startSeek();
}

void Replay::seekWhenIndexed(Duration offset)
{
    if (m_overview.isComplete || (m_overview.span && span().length() >= offset))
        seek(span().from + offset);
    else
        m_awaitedOffset = offset;
}

bool Replay::isSettled() const
{
    return !m_isSeeking && !m_awaitedOffset && m_seriesLoader.isIdle() && (m_overview.span || m_overview.isComplete);
}

void Replay::startSeek()
{
    m_needsSeek = m_isSeeking;
    if (std::exchange(m_isSeeking, true))
        return;
    m_seekThread.start([this, time = m_position] {
        QMetaObject::invokeMethod(this, [this, snapshots = snapshotsAt(time)] {
            m_isSeeking = false;
            if (m_needsSeek)
                startSeek();
            for (const std::unique_ptr<ReplaySession> &session : m_sessions) {
                if (session->index() < snapshots.size())
                    session->show(snapshots[session->index()]);
            }
            if (chooseCurrentSessions())
                emit sessionsChanged();
        });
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

void Replay::stepRecord(Direction direction)
{
    m_seekThread.start([this, direction, from = m_position] {
        if (const std::optional<Timestamp> found = findAdjacentRecord(m_log, from, direction))
            QMetaObject::invokeMethod(this, [this, found] { seek(*found); });
    });
}

std::optional<Timestamp> Replay::adjacentVideoFrame(Direction direction) const
{
    std::optional<Timestamp> best;
    for (const LogOverview::Device &device : m_overview.devices) {
        const auto [firstHere, firstLater] = std::ranges::equal_range(device.videoFrames, m_position);
        if (firstLater != device.videoFrames.end())
            keepNearer(best, *firstLater, m_position, direction);
        if (firstHere != device.videoFrames.begin())
            keepNearer(best, *std::prev(firstHere), m_position, direction);
    }
    return best;
}

std::optional<Timestamp> Replay::adjacentEvent(Direction direction) const
{
    std::optional<Timestamp> best;
    for (const LogOverview::Device &device : m_overview.devices) {
        for (const Event &event : device.events)
            keepNearer(best, event.time, m_position, direction);
    }
    for (const Remark &remark : m_overview.remarks)
        keepNearer(best, remark.time, m_position, direction);
    return best;
}

} // namespace binnacle
