#pragma once

#include "core/log/player.h"
#include "core/station/fleet.h"

namespace binnacle {

/// All that the window shows: the live devices, and the past when a log is open.
class Station final : public QObject {
    Q_OBJECT

public:
    explicit Station(Catalogue catalogue);
    ~Station() override;

    [[nodiscard]] Fleet &fleet() { return m_fleet; }
    [[nodiscard]] const Fleet &fleet() const { return m_fleet; }

    /// Connects, and runs `commands` once the device is ready.
    Result<LiveSession *> connectTo(const QString &address, const QStringList &commands = {});
    /// As `connectTo()`, once any device of the same name has let go of its link. A failure becomes a notice.
    void replace(const QString &address, const QStringList &commands = {},
                 const std::function<void(LiveSession *)> &onConnected = {});
    void startDemo();

    /// In the background: answers with `logOpened()` or a notice. The log plays, or waits paused at `at`.
    void openLog(const QString &path, std::optional<Duration> at = {});
    [[nodiscard]] bool isOpeningLog() const { return m_openingCount > 0; }
    /// Shows this moment of the timeline.
    void seek(Timestamp time);
    void leavePresent() {}
    /// Closes the log.
    void returnToLive();
    /// Decodes the open log and the live devices that use dialects anew.
    void setDialectPaths(const QStringList &paths);
    /// For those of an earlier run. One that can no longer be read is left out, with a notice.
    void restoreDialectPaths(const QStringList &paths);

    /// Of the open log; null without one.
    [[nodiscard]] Player *player() const;
    [[nodiscard]] bool isShowingPast() const { return m_past != nullptr; }
    /// Those of the past while it is shown, else the live ones.
    [[nodiscard]] std::vector<Session *> shownSessions() const;

signals:
    void shownSessionsChanged();
    void logOpened(const QString &path);
    /// A log or a link could not be opened.
    void failedToOpen(const binnacle::Error &error);
    /// Something for the user to read.
    void noticeRaised(binnacle::Event::Severity severity, const QString &text);

private:
    struct Playback {
        explicit Playback(std::shared_ptr<Log> log)
            : replay(std::move(log))
        {
        }

        Replay replay;
        Player player{replay};
    };

    [[nodiscard]] Result<> checkDialectPaths(const QStringList &paths) const;
    void watch(LiveSession *device);
    void showLog(const std::shared_ptr<Log> &log, std::optional<Duration> at);

    Catalogue m_catalogue;
    Fleet m_fleet;
    std::unique_ptr<Playback> m_past;
    int m_openingCount = 0;
    QThreadPool m_openingThread;
};

} // namespace binnacle
