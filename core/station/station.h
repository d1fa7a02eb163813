#pragma once

#include "core/log/replay/player.h"
#include "core/station/field_limits.h"
#include "core/station/live_recording.h"
#include "core/station/preset_library.h"

namespace binnacle {

/// Owns all that the window shows: the live devices and the open logs, under one playhead.
class Station final : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t openLogLimit = 16;

    explicit Station(FamilyList families);
    ~Station() override;

    [[nodiscard]] Fleet &fleet() { return m_fleet; }
    [[nodiscard]] const Fleet &fleet() const { return m_fleet; }
    [[nodiscard]] Timeline &timeline() { return m_timeline; }
    [[nodiscard]] Player &player() { return m_player; }
    [[nodiscard]] LiveRecording &recording() { return m_recording; }
    [[nodiscard]] Alerts &alerts() { return m_alerts; }
    [[nodiscard]] FieldLimits &limits() { return m_limits; }
    [[nodiscard]] PresetLibrary &presets() { return m_presets; }

    /// Connects, and runs `commands` once the device is ready.
    Result<LiveSession *> connectTo(const QString &address, const QStringList &commands = {});
    /// Calls `connectTo()` once any device of the same name has let go of its link. A failure becomes a notice.
    void replace(const QString &address, const QStringList &commands = {},
                 const std::function<void(LiveSession *)> &onConnected = {});
    void startDemo();

    /// Opens a log beside those that are open, and answers with `logOpened()` or a notice.
    /// The timeline then waits paused at `at`. Without that, it plays a recording, and waits at a flight log's start.
    void openLog(const QString &path, std::optional<Duration> at = {});
    [[nodiscard]] bool isOpeningLog() const { return !m_logsToOpen.empty(); }
    void closeLog(const QString &sourceName);
    void closeLogs();
    /// Shows this moment of the timeline.
    void seek(Timestamp time);
    /// Pauses at the end of the running recording, unless a replay is shown already.
    void startReplay();
    /// Shows the live devices again, and the open logs beside them. Without a live device, it closes the logs.
    void returnToLive();
    /// Compiles these definition files in the background, and then decodes the logs and the family's devices anew. One
    /// that cannot be read is left out, with a notice. An empty list goes back to the built-in definitions.
    void addDefinitions(const Family &family, const QStringList &paths);
    [[nodiscard]] bool isLoadingDefinitions() const { return m_definitionsJob.isRunning(); }

    [[nodiscard]] bool isReplaying() const { return !m_timeline.isLive(); }
    /// Returns the live devices, or during a replay their recording's, and then those of the open logs.
    [[nodiscard]] std::vector<Session *> shownSessions() const;
    /// Panels show this source unless the user chooses another. It is the log that was opened last, or else empty.
    [[nodiscard]] QString focusedSource() const { return m_focusedSource; }
    /// Returns the shown session that a field belongs to, or null. Where its source is not open, a device of the same
    /// kind stands in, so that a saved plot follows into the next log.
    [[nodiscard]] Session *sessionOf(const FieldReference &field) const;

signals:
    void shownSessionsChanged();
    void logOpened(const QString &path);
    void definitionsLoaded();
    /// A log or a link could not be opened.
    void failedToOpen(const binnacle::Error &error);
    /// The user should read this text.
    void noticeRaised(binnacle::Event::Severity severity, const QString &text);

private:
    struct LogRequest {
        QString path;
        std::optional<Duration> at;
        /// The log is open already and is only decoded anew, so the playhead and the panels stay as they are.
        bool isReload = false;
    };

    void useWantedDefinitions();
    void watch(LiveSession *device);
    void followRecording();
    void queueLog(const LogRequest &request);
    void openNextLog();
    Result<> addLog(const std::shared_ptr<Log> &log, const LogRequest &request);
    [[nodiscard]] QString sourceNameFor(const QString &path) const;

    SeriesRepository m_repository;
    /// Outlives the fleet, so that the last stops are recorded.
    LiveRecording m_recording;
    Fleet m_fleet;
    Alerts m_alerts;
    FieldLimits m_limits{m_fleet, m_alerts};
    PresetLibrary m_presets;
    Timeline m_timeline;
    Player m_player{m_timeline};
    QString m_focusedSource;
    LiveRecording::Purpose m_purpose = LiveRecording::Purpose::Work;
    /// The first is being opened. Logs open one after another, so that they are listed in the order given.
    std::deque<LogRequest> m_logsToOpen;
    DefinitionPaths m_wantedDefinitions;
    BackgroundJob m_openJob;
    BackgroundJob m_definitionsJob;
};

} // namespace binnacle
