#pragma once

#include "core/device/live/live_session.h"
#include "core/log/replay/replay.h"

namespace binnacle {

class RecordingFile;

namespace recording {
class Backlog;
class Recorder;
class RecorderWatcher;
} // namespace recording

/// Records the live devices for as long as there are any, and follows that file so that the user can rewind.
/// A recording that is not to be kept goes to a hidden file, which starts afresh when it has grown large.
class LiveRecording final : public QObject {
    Q_OBJECT

public:
    enum class Purpose { Demo, Work };

    static constexpr std::uint64_t defaultUnkeptLimitBytes = 256 << 20;

    /// Returns "recordings" in the XDG data folder.
    static QString defaultFolder();

    /// Until `setFolder()` and `setAutomatic()`, it uses the temporary folder and keeps nothing.
    LiveRecording(FamilyList families, SeriesRepository &repository);
    /// Waits for the disk.
    ~LiveRecording() override;

    /// The folder applies from the next file on.
    void setFolder(const QString &path);
    [[nodiscard]] QString folder() const { return m_folder; }
    /// Sets whether anything but the demo is kept without being asked.
    void setAutomatic(bool isAutomatic) { m_isAutomatic = isAutomatic; }
    void setUnkeptLimit(std::uint64_t sizeBytes) { m_unkeptLimitBytes = sizeBytes; }

    /// Before its link is opened.
    void add(LiveSession *device, Purpose purpose);
    /// When the last device has gone.
    void end();
    /// Keeping saves what has been recorded so far too. Ceasing to keep closes that file.
    void setKept(bool isKept);
    void addBookmark(Timestamp time, const QString &text);

    [[nodiscard]] bool isActive() const { return m_file != nullptr; }
    [[nodiscard]] bool isKept() const { return m_isKept; }
    /// The path is empty until the file has been made.
    [[nodiscard]] QString path() const { return m_path; }
    /// Returns why the recording is not reaching the disk, or nothing.
    [[nodiscard]] QString errorString() const { return m_error; }
    /// The replay is null until the file has been made.
    [[nodiscard]] std::shared_ptr<Replay> replay() const { return m_replay; }

signals:
    void changed();
    void errorOccurred(const QString &text);
    void fileClosed();

private:
    void begin(bool isKept);
    void closeFile();
    /// Runs `work` on the disk's thread, then takes up the file's path and any failure.
    void onDisk(const std::function<Result<>(RecordingFile &)> &work);
    /// Opens the file for rewinding, after `prepare` has run on the disk's thread.
    void openReplay(const std::function<Result<>(RecordingFile &)> &prepare);
    void follow(const std::shared_ptr<Log> &log);
    void linkSessions();
    void loadHistory(LiveSession *device, const SeriesKey &key, const std::shared_ptr<Series> &series);
    void watch(const std::shared_ptr<const recording::Recorder> &recorder);
    void setError(const QString &text);

    FamilyList m_families;
    SeriesRepository &m_repository;
    QString m_folder;
    bool m_isAutomatic = false;
    std::uint64_t m_unkeptLimitBytes = defaultUnkeptLimitBytes;
    std::vector<QPointer<LiveSession>> m_devices;

    std::shared_ptr<recording::Backlog> m_backlog;
    std::shared_ptr<RecordingFile> m_file;
    std::unique_ptr<recording::RecorderWatcher> m_watcher;
    std::shared_ptr<Replay> m_replay;
    QString m_path;
    QString m_error;
    bool m_isKept = false;
    bool m_isDemo = false;

    QThreadPool m_diskThread;
};

} // namespace binnacle
