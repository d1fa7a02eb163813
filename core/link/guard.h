#pragma once

#include "core/base/stop_sequence.h"
#include "core/link/link.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTimer>

namespace binnacle {

/// Runs `binnacle-guard`, which shares an open link and sends the robot's stop if this thread dies or freezes.
class Guard final : public QObject {
    Q_OBJECT

public:
    /// `link` has a descriptor. The process keeps the port open, so destroy the guard when the link closes.
    explicit Guard(const Link &link);
    ~Guard() override;

    Result<> start();
    /// The stop has reached the process by the time that this returns.
    void setStop(const StopSequence &stop);
    /// After a freeze with a robot in motion, returns what the process sent meanwhile, and starts another process.
    std::optional<StopSequence> recoverFromFreeze();

signals:
    /// The process has sent the stop, so call `recoverFromFreeze()`.
    void stopSent();
    /// The process ended, and no other could be started.
    void failed(const QString &reason);

private:
    [[nodiscard]] bool hasSentStop() const;
    [[nodiscard]] bool hasMissedHeartbeats() const;
    void sendMessage();
    void onFinished();
    void restart();
    void endProcess();

    const Link &m_link;
    QProcess m_process;
    QTimer m_heartbeatTimer;
    QElapsedTimer m_sinceMessage;
    StopSequence m_stop;
    int m_unexpectedEndCount = 0;
};

} // namespace binnacle
