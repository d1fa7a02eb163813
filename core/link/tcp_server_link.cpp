#include "core/link/tcp_server_link.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace binnacle {

namespace {
constexpr std::size_t tcpClientLimit = 32;
}

TcpServerLink::TcpServerLink(const QHostAddress &address, quint16 port)
    : m_address(address)
    , m_port(port)
{
    m_server.setProxy(QNetworkProxy::NoProxy);
    connect(&m_server, &QTcpServer::newConnection, this, &TcpServerLink::acceptClients);
}

TcpServerLink::~TcpServerLink()
{
    close();
}

void TcpServerLink::open()
{
    if (m_server.listen(m_address, m_port))
        emit opened();
    else
        emit failed(
            tr("Cannot listen on TCP port %1: %2. Choose another port.").arg(m_port).arg(m_server.errorString()));
}

void TcpServerLink::close()
{
    m_server.close();
    for (const auto &[peer, client] : std::exchange(m_clients, {})) {
        client->disconnect(this);
        client->close();
    }
}

void TcpServerLink::acceptClients()
{
    while (QTcpSocket *client = m_server.nextPendingConnection()) {
        if (m_clients.size() == tcpClientLimit) {
            client->deleteLater();
            continue;
        }
        auto peer = PeerId(1);
        while (m_clients.contains(peer))
            peer = PeerId(int(peer) + 1);
        m_clients[peer] = client;
        client->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(client, &QTcpSocket::readyRead, this, [this, client, peer] { deliver(client->readAll(), peer); });
        const auto forget = [this, client, peer] {
            m_clients.erase(peer);
            client->deleteLater();
            emit peerLeft(peer);
        };
        connect(client, &QTcpSocket::disconnected, this, forget, Qt::QueuedConnection);
    }
}

void TcpServerLink::hangUp(PeerId peer)
{
    if (const auto client = m_clients.find(peer); client != m_clients.end())
        client->second->disconnectFromHost();
}

void TcpServerLink::write(ByteView bytes, PeerId peer)
{
    for (const auto &[id, client] : m_clients) {
        const bool canTake =
            client->state() == QAbstractSocket::ConnectedState && client->bytesToWrite() < backlogLimitBytes;
        if (canTake && (peer == PeerId::Any || peer == id))
            client->write(toByteArray(bytes));
    }
}

} // namespace binnacle
