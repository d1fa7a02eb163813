#pragma once

#include "core/log/recording/encoder.h"

#include <QFile>

#include <thread>

namespace binnacle::recording {

/// Writes a backlog to a file from a thread of its own, and syncs it twice a second. While the disk fails it keeps
/// trying, and goes on where it left off. If the file is deleted, it goes on in a new one that holds all of the old.
class Recorder {
public:
    enum class Existing { Refuse, Replace };

    struct Deletions {
        int count = 0;
        /// Tells the user of the last one.
        QString notice;
    };

    static constexpr Duration roundInterval = 500ms;

    static Result<std::unique_ptr<Recorder>> create(const QString &path, Existing existing,
                                                    std::shared_ptr<Backlog> backlog);
    /// `file` is open and unbuffered. It can be restored after a deletion only if it is open for reading too.
    Recorder(std::unique_ptr<QFile> file, std::shared_ptr<Backlog> backlog);
    ~Recorder();

    /// Waits for the disk. An error means that the end of the recording is missing.
    Result<> finish();

    /// Tells it that the file has been renamed.
    void setPath(const QString &path);

    // These may be called from any thread.
    [[nodiscard]] QString path() const;
    /// Returns why the recording is not reaching the disk, or nothing.
    [[nodiscard]] QString writeError() const;
    [[nodiscard]] Deletions deletions() const;
    [[nodiscard]] std::uint64_t sizeBytes() const;

private:
    void run(const std::stop_token &stop);
    Result<> writeRound();
    Result<> writePending();
    Result<> restoreIfDeleted();

    std::unique_ptr<QFile> m_file;
    std::shared_ptr<Backlog> m_backlog;
    Encoder m_encoder;
    Bytes m_pending;
    /// It is false for a file that had no name from the start.
    bool m_isWatched;

    mutable std::mutex m_mutex;
    QString m_path;
    Deletions m_deletions;
    QString m_failure;
    Timestamp m_lastRoundEnd = currentTime();
    std::uint64_t m_sizeBytes = 0;

    std::jthread m_thread;
};

} // namespace binnacle::recording
