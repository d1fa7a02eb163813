#pragma once

#include "core/base/background_job.h"
#include "core/log/bookmarks/bookmark_store.h"
#include "core/log/index/log_cursor.h"
#include "core/log/index/log_overview.h"
#include "core/log/index/log_search.h"
#include "core/log/replay/replay_session.h"
#include "core/series/series_repository.h"

#include <thread>

namespace binnacle {

/// Holds one source of the timeline: a log, and its sessions at one moment. It is indexed in the background, and can be
/// used as far as that has got.
class Replay final : public QObject {
    Q_OBJECT

public:
    /// The recording of the live devices has no source name.
    Replay(std::shared_ptr<Log> log, SeriesRepository &repository, QString sourceName = {});
    ~Replay() override;

    [[nodiscard]] std::shared_ptr<const Log> log() const { return m_log; }
    [[nodiscard]] QString sourceName() const { return m_sourceName; }
    /// A time in this log, plus the offset, is that moment on the timeline.
    [[nodiscard]] Duration timeOffset() const { return m_timeOffset; }
    void setTimeOffset(Duration offset) { m_timeOffset = offset; }
    [[nodiscard]] const LogOverview &overview() const { return m_overview; }
    /// The overview's remarks include these bookmarks. The recording of the live devices holds its own, and has no
    /// store.
    [[nodiscard]] BookmarkStore *bookmarkStore() const { return m_bookmarkStore.get(); }
    [[nodiscard]] TimeRange span() const { return m_overview.span.value_or(TimeRange()); }
    /// Returns one session for each name. For a device that was connected several times, it is the connection at the
    /// playhead.
    [[nodiscard]] std::vector<ReplaySession *> sessions() const { return m_currentSessions; }
    [[nodiscard]] std::vector<ReplaySession *> allSessions() const;

    [[nodiscard]] std::shared_ptr<const Series>
    series(const DeviceSeriesKey &key, SeriesRepository::Priority priority = SeriesRepository::Priority::Normal);
    /// This never holds for a growing recording, whose index has no end to wait for.
    [[nodiscard]] bool isIndexing() const { return !m_overview.isComplete && !m_log->isGrowing(); }
    [[nodiscard]] bool hasUrgentWork() const { return isIndexing() || m_repository.hasUrgentWork(m_seriesSource); }
    /// Loads what a live device's series has missed, from this recording.
    void loadHistory(const DeviceSeriesKey &key, const std::shared_ptr<Series> &series);

    [[nodiscard]] Timestamp position() const { return m_position; }
    /// The sessions follow a moment later. While one seek runs, only the newest of those that follow is kept.
    void seek(Timestamp time);
    /// Returns whether the sessions show the playhead, with their series whole.
    [[nodiscard]] bool isSettled() const;

    /// Searches every device's events, and the bookmarks.
    [[nodiscard]] std::optional<Timestamp> adjacentEvent(Timestamp from, Direction direction) const;

    /// A growing log keeps only a few checkpoints while nobody looks at it. Showing it fills in the rest.
    void setShown(bool isShown);
    /// Keeps what has been indexed.
    void cancelIndexing();

signals:
    void overviewChanged();
    void sessionsChanged();

private:
    void index(const std::stop_token &stop);
    void extendOverview(const LogOverview &part);
    void showBookmarks();
    /// Returns whether they changed.
    bool chooseCurrentSessions();
    void startSeek();
    std::vector<Snapshot> snapshotsAt(Timestamp time);

    std::shared_ptr<Log> m_log;
    LogOverview m_overview;
    std::unique_ptr<BookmarkStore> m_bookmarkStore;
    std::vector<Bookmark> m_shownBookmarks;
    std::size_t m_deviceCount = 0;
    QString m_sourceName;
    Duration m_timeOffset{};
    SeriesRepository &m_repository;
    SeriesRepository::SourceId m_seriesSource;
    std::vector<std::unique_ptr<ReplaySession>> m_sessions;
    std::vector<ReplaySession *> m_currentSessions;

    Timestamp m_position;
    bool m_needsSeek = false;

    // These two belong to the seeking thread.
    LogCursor m_cursor;
    std::vector<std::shared_ptr<const Presentation>> m_presentations;

    BackgroundJob m_seekJob;
    std::jthread m_indexThread;
    BackgroundJob m_checkpointJob;
};

} // namespace binnacle
