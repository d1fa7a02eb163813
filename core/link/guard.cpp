#include "core/link/guard.h"

#include "core/base/text.h"
#include "core/link/guard_message.h"
#include "core/platform/system_process.h"

#include <QCoreApplication>
#include <QDir>

namespace binnacle {

namespace {
constexpr auto guardHeartbeatInterval = 100ms;
constexpr int guardRestartLimit = 3;
/// The longest stop sequence takes less than this.
constexpr int guardFinishTimeLimitMs = 1500;
} // namespace

Guard::Guard(const Link &link)
    : m_link(link)
{
    const int descriptor = link.descriptor().value_or(-1);
    m_process.setProgram(QDir(QCoreApplication::applicationDirPath()).filePath(u"binnacle-guard"_s));
    m_process.setArguments({QString::number(descriptor)});
    m_process.setStandardOutputFile(QProcess::nullDevice());
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.setChildProcessModifier([descriptor] { system_process::detachChild(descriptor); });
    // The connection is queued, because QProcess can notice the end from within a write.
    connect(&m_process, &QProcess::finished, this, &Guard::onFinished, Qt::QueuedConnection);
    m_heartbeatTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_heartbeatTimer, &QTimer::timeout, this, &Guard::sendMessage);
}

Guard::~Guard()
{
    endProcess();
}

Result<> Guard::start()
{
    m_process.start();
    if (!m_process.waitForStarted())
        return fail(tr("%1 is missing or cannot be run").arg(m_process.program()));
    m_sinceMessage.start();
    sendMessage();
    return {};
}

void Guard::setStop(const StopSequence &stop)
{
    // After a freeze the old stop is kept, since it is the one that the process has sent.
    if (stop == m_stop || hasMissedHeartbeats() || hasSentStop())
        return;
    m_stop = stop;
    m_sinceMessage.start();
    sendMessage();
    if (m_stop.empty())
        m_heartbeatTimer.stop();
    else
        m_heartbeatTimer.start(guardHeartbeatInterval);
}

void Guard::sendMessage()
{
    if (hasMissedHeartbeats())
        return;
    m_sinceMessage.start();
    if (m_process.state() != QProcess::Running)
        return;
    m_process.write(GuardMessage{m_stop, m_link.datagramDestinations()}.toLine());
    m_process.waitForBytesWritten(0);
}

bool Guard::hasSentStop() const
{
    return !m_stop.empty() && m_process.state() == QProcess::NotRunning
        && m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == GuardMessage::stopSentStatus;
}

bool Guard::hasMissedHeartbeats() const
{
    return !m_stop.empty() && m_sinceMessage.hasExpired(GuardMessage::silenceLimit.count());
}

std::optional<StopSequence> Guard::recoverFromFreeze()
{
    if (!hasMissedHeartbeats() && !hasSentStop())
        return std::nullopt;
    m_process.waitForFinished(guardFinishTimeLimitMs);
    StopSequence sent = hasSentStop() ? m_stop : StopSequence();
    m_stop.clear();
    m_heartbeatTimer.stop();
    restart();
    return sent;
}

void Guard::onFinished()
{
    if (m_process.state() != QProcess::NotRunning)
        return; // Another process has been started since.
    if (hasSentStop())
        emit stopSent();
    else if (++m_unexpectedEndCount > guardRestartLimit)
        emit failed(tr("%1 keeps ending").arg(m_process.program()));
    else
        restart();
}

void Guard::restart()
{
    endProcess();
    if (const Result<> started = start(); !started)
        emit failed(started.error().message);
}

void Guard::endProcess()
{
    const QSignalBlocker quiet(m_process);
    m_process.kill();
    m_process.waitForFinished(guardFinishTimeLimitMs);
}

} // namespace binnacle
