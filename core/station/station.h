#pragma once

#include "core/station/field_limits.h"
#include "core/station/live_recording.h"

namespace binnacle {

/// All that the window shows: the live devices, and the past when a log is open.
class Station final : public QObject {
    Q_OBJECT

public:
    explicit Station(FamilyList families);
    ~Station() override;

    [[nodiscard]] Fleet &fleet() { return m_fleet; }
    [[nodiscard]] const Fleet &fleet() const { return m_fleet; }
    [[nodiscard]] LiveRecording &recording() { return m_recording; }
    [[nodiscard]] Alerts &alerts() { return m_alerts; }
    [[nodiscard]] FieldLimits &limits() { return m_limits; }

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
    /// Shows the end of the running recording, paused, unless the past is shown already.
    void startReplay();
    /// Closes the log, or leaves the recording's past.
    void returnToLive();
    /// Decodes the open log and this family's live devices anew, with these definition files.
    void setDefinitions(const Family &family, const QStringList &paths);
    /// For those of an earlier run. One that can no longer be read is left out, with a notice.
    void restoreDefinitions(const Family &family, const QStringList &paths);

    /// Of the open log, else of the running recording; null without either.
    [[nodiscard]] Player *player() const;
    [[nodiscard]] bool isReplaying() const { return m_past != nullptr; }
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
    void useDefinitions(const Family &family, const QStringList &paths);
    void watch(LiveSession *device);
    void showPast(std::shared_ptr<Playback> past);
    void showLog(const std::shared_ptr<Log> &log, std::optional<Duration> at);

    FamilyList m_families;
    /// Outlives the fleet, so that the last stops are recorded.
    LiveRecording m_recording;
    Fleet m_fleet;
    Alerts m_alerts;
    FieldLimits m_limits{m_fleet, m_alerts};
    std::shared_ptr<Playback> m_past;
    LiveRecording::Purpose m_purpose = LiveRecording::Purpose::Work;
    int m_openingCount = 0;
    QThreadPool m_openingThread;
};

} // namespace binnacle
