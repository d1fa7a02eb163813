#pragma once

#include "core/log/index/log_cursor.h"
#include "core/log/index/log_overview.h"
#include "core/log/replay/replay_session.h"
#include "core/log/replay/series_loader.h"

#include <thread>

namespace binnacle {

/// A log with a playhead. It is indexed in the background, and can be used as far as that has got.
class Replay final : public QObject {
    Q_OBJECT

public:
    explicit Replay(std::shared_ptr<Log> log);
    ~Replay() override;

    [[nodiscard]] std::shared_ptr<const Log> log() const { return m_log; }
    [[nodiscard]] const LogOverview &overview() const { return m_overview; }
    [[nodiscard]] TimeRange span() const { return m_overview.span.value_or(TimeRange()); }
    /// One for each name. Of a device that was connected several times, it is the connection at the playhead.
    [[nodiscard]] std::vector<ReplaySession *> sessions() const { return m_currentSessions; }
    [[nodiscard]] std::vector<ReplaySession *> allSessions() const;
    [[nodiscard]] SeriesLoader &seriesLoader() { return m_seriesLoader; }

    [[nodiscard]] Timestamp position() const { return m_position; }
    /// The sessions follow a moment later. While one seek runs, only the newest of those that follow is kept.
    void seek(Timestamp time);
    /// From the log's start, as soon as it has been indexed that far.
    void seekWhenIndexed(Duration offset);
    /// Whether the sessions show the playhead, with their series whole.
    [[nodiscard]] bool isSettled() const;

    void stepRecord(Direction direction);
    [[nodiscard]] std::optional<Timestamp> adjacentVideoFrame(Direction direction) const;
    /// Of any device's events, and the bookmarks.
    [[nodiscard]] std::optional<Timestamp> adjacentEvent(Direction direction) const;

    /// A growing log keeps only a few checkpoints while nobody looks at it. Showing it fills in the rest.
    void setShown(bool isShown);
    /// Keeps what has been indexed.
    void cancelIndexing();

signals:
    void overviewChanged();
    void sessionsChanged();
    void positionChanged();

private:
    void index(const std::stop_token &stop);
    void extendOverview(const LogOverview &part);
    /// Returns whether they changed.
    bool chooseCurrentSessions();
    void startSeek();
    std::vector<Snapshot> snapshotsAt(Timestamp time);

    std::shared_ptr<Log> m_log;
    LogOverview m_overview;
    std::size_t m_deviceCount = 0;
    SeriesLoader m_seriesLoader;
    std::vector<std::unique_ptr<ReplaySession>> m_sessions;
    std::vector<ReplaySession *> m_currentSessions;

    Timestamp m_position;
    std::optional<Duration> m_awaitedOffset;
    bool m_isSeeking = false;
    bool m_needsSeek = false;

    // These two belong to the seeking thread.
    LogCursor m_cursor;
    std::vector<std::shared_ptr<const Presentation>> m_presentations;

    QThreadPool m_seekThread;
    std::jthread m_indexThread;
    std::jthread m_refillThread;
};

} // namespace binnacle
