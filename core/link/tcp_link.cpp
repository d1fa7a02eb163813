#include "core/link/tcp_link.h"

#include "core/base/text.h"

#include <QNetworkProxy>

namespace binnacle {

TcpLink::TcpLink(QString host, quint16 port)
    : m_host(std::move(host))
    , m_port(port)
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_connectTimer.setSingleShot(true);
    connect(&m_connectTimer, &QTimer::timeout, this, [this] { lose(QAbstractSocket::SocketTimeoutError); });
    connect(&m_socket, &QTcpSocket::connected, this, [this] {
        m_connectTimer.stop();
        m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
        m_socket.setSocketOption(QAbstractSocket::KeepAliveOption, 1);
        emit opened();
    });
    connect(&m_socket, &QTcpSocket::readyRead, this, [this] { deliver(m_socket.readAll()); });
    // The connection is queued, because an error can be raised from within write().
    connect(&m_socket, &QTcpSocket::errorOccurred, this, &TcpLink::lose, Qt::QueuedConnection);
}

void TcpLink::open()
{
    m_isInUse = true;
    m_connectTimer.start(5s);
    m_socket.connectToHost(m_host, m_port);
}

QString TcpLink::explain(QAbstractSocket::SocketError error) const
{
    const QString where = m_host + u':' + QString::number(m_port);
    switch (error) {
    case QAbstractSocket::ConnectionRefusedError:
        return tr("%1 refused the connection: check the port, and that the robot or simulator is running").arg(where);
    case QAbstractSocket::HostNotFoundError: return tr("No host is called %1: check the spelling").arg(m_host);
    case QAbstractSocket::SocketTimeoutError:
        return tr("%1 does not answer: check that it is on, and on this network").arg(where);
    case QAbstractSocket::RemoteHostClosedError: return tr("%1 closed the connection").arg(where);
    default: return tr("Cannot reach %1: %2").arg(where, m_socket.errorString());
    }
}

void TcpLink::lose(QAbstractSocket::SocketError error)
{
    if (!std::exchange(m_isInUse, false))
        return;
    const QString reason = explain(error);
    m_connectTimer.stop();
    m_socket.abort();
    emit failed(reason);
}

void TcpLink::close()
{
    m_isInUse = false;
    m_connectTimer.stop();
    const QSignalBlocker quiet(m_socket);
    while (m_socket.state() == QAbstractSocket::ConnectedState && m_socket.bytesToWrite() > 0
           && m_socket.waitForBytesWritten(flushTimeLimitMs)) {}
    // Closing with unread input resets the connection, and the far end may then drop our last bytes.
    if (m_socket.state() == QAbstractSocket::ConnectedState)
        m_socket.waitForReadyRead(0);
    m_socket.close();
}

void TcpLink::write(ByteView bytes, PeerId /*peer*/)
{
    if (m_socket.state() != QAbstractSocket::ConnectedState)
        return;
    if (m_socket.bytesToWrite() > backlogLimitBytes) {
        QMetaObject::invokeMethod(
            this, [this] { lose(QAbstractSocket::SocketTimeoutError); }, Qt::QueuedConnection);
        return;
    }
    m_socket.write(toByteArray(bytes));
    m_socket.flush();
}

} // namespace binnacle
