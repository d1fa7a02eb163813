#include "core/link/serial_link.h"

#include "core/base/text.h"
#include "core/base/wire_time.h"
#include "core/platform/system_descriptor.h"

#include <QDeadlineTimer>
#include <QFileInfo>

#include <algorithm>
#include <thread>

namespace binnacle {

namespace {

constexpr auto hangUpCheckInterval = 100ms;
/// A USB adapter may hold bytes back for 16 ms.
constexpr auto adapterLatency = 20ms;

QString portInUseText(const QString &path)
{
    return SerialLink::tr("%1 is in use: close the other program or connection that has it. ModemManager also "
                          "takes a new port for a while: wait, or run \"sudo systemctl stop ModemManager\"")
        .arg(path);
}

} // namespace

SerialLink::SerialLink(QString path, int baud, AdapterId adapter, PortLister listPorts)
    : m_path(std::move(path))
    , m_baud(baud)
    , m_adapter(std::move(adapter))
    , m_listPorts(std::move(listPorts))
{
    connect(&m_port, &QSerialPort::readyRead, this, [this] { deliver(m_port.readAll()); });
    // The connection is queued, because an error can be raised from within write().
    connect(&m_port, &QSerialPort::errorOccurred, this, &SerialLink::onError, Qt::QueuedConnection);
    // From Qt 6.7.1 on, a read from an unplugged adapter raises no error.
    connect(&m_hangUpTimer, &QTimer::timeout, this, &SerialLink::checkForHangUp);
}

// The path is empty if the adapter is gone, because whatever has taken its old name may be another robot.
QString SerialLink::presentPath(const std::vector<SerialPort> &ports) const
{
    QString usual = QFileInfo::exists(m_path) ? QFileInfo(m_path).canonicalFilePath() : m_path;
    if (m_adapter.serialNumber.isEmpty())
        return usual;
    // Cheap adapters share one number, so only a sole match is followed.
    QStringList matches;
    for (const SerialPort &port : ports) {
        const bool isSameInterface = !m_adapter.interfaceNumber || port.interfaceNumber == m_adapter.interfaceNumber;
        if (port.serialNumber == m_adapter.serialNumber && isSameInterface)
            matches << port.path;
    }
    return matches.contains(usual) ? usual : matches.size() == 1 ? matches.first() : QString();
}

void SerialLink::open()
{
    const std::vector<SerialPort> ports = m_listPorts();
    const QString path = presentPath(ports);
    if (path.isEmpty()) {
        emit failed(tr("The adapter with serial number %1 is not plugged in").arg(m_adapter.serialNumber));
        return;
    }
    m_port.setPortName(path);
    m_port.setBaudRate(m_baud);
    if (!m_port.open(QIODevice::ReadWrite)) {
        emit failed(explainOpenFailure(path));
        return;
    }
    if (!system_descriptor::tryLock(m_port.handle())) {
        m_port.close();
        emit failed(portInUseText(path));
        return;
    }
    if (const auto port = std::ranges::find(ports, path, &SerialPort::path); port != ports.end())
        m_adapter = {port->serialNumber, port->interfaceNumber};
    m_hangUpTimer.start(hangUpCheckInterval);
    emit opened();
}

QString SerialLink::explainOpenFailure(const QString &path) const
{
    const QFileInfo file(path);
    if (!file.exists())
        return tr("%1 does not exist: check the cable and the port's name").arg(path);
    if (file.isFile() || file.isDir())
        return tr("%1 is not a serial port: a port's name is like /dev/ttyUSB0").arg(path);
    if (!file.isReadable() || !file.isWritable())
        return tr("No permission for %1: join the dialout group, then log in again").arg(path);
    if (m_port.error() == QSerialPort::PermissionError)
        return portInUseText(path);
    return tr("Cannot open %1 as a serial port at %2 baud: %3")
        .arg(path, QString::number(m_baud), m_port.errorString());
}

void SerialLink::onError(QSerialPort::SerialPortError error)
{
    if (error != QSerialPort::ReadError && error != QSerialPort::WriteError && error != QSerialPort::ResourceError)
        return;
    checkForHangUp();
    // A port that is still there fails a read when another program has taken the bytes first.
    lose(error == QSerialPort::WriteError ? tr("Cannot write to %1: %2").arg(m_path, m_port.errorString())
                                          : portInUseText(m_path));
}

void SerialLink::checkForHangUp()
{
    if (m_port.isOpen() && system_descriptor::hasHungUp(m_port.handle()))
        lose(tr("%1 has gone: check the cable").arg(m_path));
}

void SerialLink::lose(const QString &reason)
{
    if (!m_port.isOpen())
        return;
    m_hangUpTimer.stop();
    m_port.close();
    emit failed(reason);
}

void SerialLink::close()
{
    if (!m_port.isOpen())
        return;
    // QSerialPort::close() drops unwritten bytes and restores the old baud rate at once, which would cut the last stop.
    const QSignalBlocker quiet(m_port);
    while (m_port.bytesToWrite() > 0 && m_port.waitForBytesWritten(flushTimeLimitMs)) {}
    drain();
    m_hangUpTimer.stop();
    m_port.close();
}

// Many adapters report an empty queue while their own buffer is still full, so the time on the wire is waited out too.
void SerialLink::drain()
{
    const QDeadlineTimer deadline(flushTimeLimitMs);
    const auto isSending = [this] {
        return std::chrono::steady_clock::now() < m_lineIdleAt + adapterLatency
            || system_descriptor::unsentByteCount(m_port.handle()) > 0;
    };
    while (isSending() && !deadline.hasExpired())
        std::this_thread::sleep_for(2ms);
}

void SerialLink::write(ByteView bytes, PeerId /*peer*/)
{
    if (!m_port.isOpen())
        return;
    if (m_port.bytesToWrite() > backlogLimitBytes) {
        QMetaObject::invokeMethod(
            this, [this] { lose(tr("%1 takes no more data").arg(m_path)); }, Qt::QueuedConnection);
        return;
    }
    m_port.write(toByteArray(bytes));
    m_port.flush();
    m_lineIdleAt = std::max(m_lineIdleAt, std::chrono::steady_clock::now()) + wireTime(bytes.size(), m_baud);
}

void SerialLink::setBaud(int baud)
{
    if (std::exchange(m_baud, baud) == baud)
        return;
    drain();
    m_port.setBaudRate(baud);
}

// Many cables, and all pseudo-terminals, lack these lines, so a failure is no error.
void SerialLink::setControlLines(ControlLines lines)
{
    const QSignalBlocker quiet(m_port);
    if (lines.requestToSend)
        m_port.setRequestToSend(*lines.requestToSend);
    if (lines.dataTerminalReady)
        m_port.setDataTerminalReady(*lines.dataTerminalReady);
    m_port.clearError();
}

} // namespace binnacle
