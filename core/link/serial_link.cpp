#include "core/link/serial_link.h"

#include "core/base/text.h"

#include <QFileInfo>
#include <algorithm>

namespace binnacle {

SerialLink::SerialLink(QString path, int baud, QString serialNumber, PortLister listPorts)
    : m_path(std::move(path))
    , m_baud(baud)
    , m_serialNumber(std::move(serialNumber))
    , m_listPorts(std::move(listPorts))
{
    connect(&m_port, &QSerialPort::readyRead, this, [this] { deliver(m_port.readAll()); });
    // Queued, because an error can be raised from within write().
    connect(&m_port, &QSerialPort::errorOccurred, this, &SerialLink::onError, Qt::QueuedConnection);
}

// Nothing if the adapter is gone: whatever has taken its old name may be another robot.
QString SerialLink::presentPath(const std::vector<SerialPort> &ports) const
{
    QString usual = QFileInfo::exists(m_path) ? QFileInfo(m_path).canonicalFilePath() : m_path;
    if (m_serialNumber.isEmpty())
        return usual;
    // Cheap adapters share one number, as do the ports of a multi-port one, so only a sole match is followed.
    QStringList matches;
    for (const SerialPort &port : ports) {
        if (port.serialNumber == m_serialNumber)
            matches << port.path;
    }
    return matches.contains(usual) ? usual : matches.size() == 1 ? matches.first() : QString();
}

void SerialLink::open()
{
    const std::vector<SerialPort> ports = m_listPorts();
    const QString path = presentPath(ports);
    if (path.isEmpty()) {
        emit failed(tr("The adapter with serial number %1 is not plugged in").arg(m_serialNumber));
        return;
    }
    m_port.setPortName(path);
    m_port.setBaudRate(m_baud);
    if (!m_port.open(QIODevice::ReadWrite)) {
        emit failed(explainOpenFailure(path));
        return;
    }
    if (const auto port = std::ranges::find(ports, path, &SerialPort::path); port != ports.end())
        m_serialNumber = port->serialNumber;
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
        return tr("%1 is in use: close the other program or connection that has it").arg(path);
    return tr("Cannot open %1 as a serial port at %2 baud: %3")
        .arg(path, QString::number(m_baud), m_port.errorString());
}

void SerialLink::onError(QSerialPort::SerialPortError error)
{
    if (error == QSerialPort::ReadError || error == QSerialPort::WriteError || error == QSerialPort::ResourceError)
        lose(tr("%1 has gone: check the cable").arg(m_path));
}

void SerialLink::lose(const QString &reason)
{
    if (!m_port.isOpen())
        return;
    m_port.close();
    emit failed(reason);
}

void SerialLink::close()
{
    if (!m_port.isOpen())
        return;
    // QSerialPort::close() throws away what it has not yet written, and that would be the last stop.
    const QSignalBlocker quiet(m_port);
    while (m_port.bytesToWrite() > 0 && m_port.waitForBytesWritten(flushTimeLimitMs)) {}
    m_port.close();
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
}

void SerialLink::setBaud(int baud)
{
    m_baud = baud;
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
