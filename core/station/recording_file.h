#pragma once

#include "core/log/recording/recorder.h"

#include <QLockFile>

namespace binnacle {

/// Owns one file of the window's recording. It is hidden, and removed at its end, unless it is kept. Every call waits
/// for the disk, so make none on the GUI thread.
class RecordingFile {
public:
    RecordingFile(QString folder, std::shared_ptr<recording::Backlog> backlog);

    Result<> open(bool isKept);
    /// Gives it a name among the recordings, with all that it holds so far.
    Result<> keep();
    Result<> close();

    [[nodiscard]] QString path() const { return m_recorder ? m_recorder->path() : QString(); }
    [[nodiscard]] std::shared_ptr<const recording::Recorder> recorder() const { return m_recorder; }

private:
    [[nodiscard]] QString keptPath() const;
    void removeAbandonedFiles() const;

    QString m_folder;
    std::shared_ptr<recording::Backlog> m_backlog;
    QString m_startTime;
    /// The lock is held while the file is hidden, to tell another Binnacle that it is in use.
    std::unique_ptr<QLockFile> m_lock;
    std::shared_ptr<recording::Recorder> m_recorder;
};

/// A recording's title is the part of its file's name that follows the date, so that it goes wherever the file does.
QString recordingTitleOf(const QString &path);
/// Renames the file.
Result<> setRecordingTitle(const QString &path, const QString &title);

} // namespace binnacle
