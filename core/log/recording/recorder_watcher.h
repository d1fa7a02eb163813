#pragma once

#include "core/log/recording/recorder.h"

#include <QTimer>

namespace binnacle::recording {

/// Tells its own thread of a recorder's troubles. It has to poll, because a recorder that the disk holds up says
/// nothing.
class RecorderWatcher final : public QObject {
    Q_OBJECT
public:
    explicit RecorderWatcher(std::shared_ptr<const Recorder> recorder)
        : m_recorder(std::move(recorder))
    {
        startTimer(250ms);
    }

signals:
    /// The text is empty once the recording reaches the disk again.
    void writeErrorChanged(const QString &text);
    void fileRestored(const QString &notice);
    void sizeChecked(std::uint64_t sizeBytes);

private:
    void timerEvent(QTimerEvent * /*event*/) override
    {
        if (const QString text = m_recorder->writeError(); std::exchange(m_writeError, text) != text)
            emit writeErrorChanged(text);
        if (const auto [count, notice] = m_recorder->deletions(); std::exchange(m_deletionCount, count) != count)
            emit fileRestored(notice);
        emit sizeChecked(m_recorder->sizeBytes());
    }

    std::shared_ptr<const Recorder> m_recorder;
    QString m_writeError;
    int m_deletionCount = 0;
};

} // namespace binnacle::recording
