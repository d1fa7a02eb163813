#pragma once

#include "core/log/recording/encoder.h"

#include <QFile>

#include <thread>

namespace binnacle::recording {

/// Writes a backlog to a file from a thread of its own, and syncs it twice a second. While the disk fails it keeps
/// trying, and goes on where it left off.
class Recorder {
public:
    enum class Existing { Refuse, Replace };

    static constexpr Duration roundInterval = 500ms;

    static Result<std::unique_ptr<Recorder>> create(const QString &path, Existing existing,
                                                    std::shared_ptr<Backlog> backlog);
    /// `file` is open and unbuffered.
    Recorder(std::unique_ptr<QFile> file, std::shared_ptr<Backlog> backlog);
    ~Recorder();

    /// Waits for the disk. An error means that the end of the recording is missing.
    Result<> finish();

    /// From any thread: why the recording is not reaching the disk, or nothing.
    [[nodiscard]] QString trouble() const;
    [[nodiscard]] std::uint64_t sizeBytes() const;

private:
    void run(const std::stop_token &stop);
    Result<> writeRound();
    Result<> writePending();

    std::unique_ptr<QFile> m_file;
    std::shared_ptr<Backlog> m_backlog;
    Encoder m_encoder;
    Bytes m_pending;

    mutable std::mutex m_mutex;
    QString m_failure;
    Timestamp m_lastRoundEnd = currentTime();
    std::uint64_t m_sizeBytes = 0;

    std::jthread m_thread;
};

} // namespace binnacle::recording
