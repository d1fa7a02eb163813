#pragma once

#include "core/link/link.h"

#include <QTcpServer>

#include <map>

namespace binnacle {

/// Represents the robot's end of a TCP link. Each client is a peer.
class TcpServerLink final : public Link {
    Q_OBJECT

public:
    /// Port 0 picks a free one.
    TcpServerLink(const QHostAddress &address, quint16 port);
    ~TcpServerLink() override;

    void open() override;
    void close() override;
    void write(ByteView bytes, PeerId peer) override;
    void hangUp(PeerId peer) override;

    [[nodiscard]] quint16 port() const { return m_server.serverPort(); }

private:
    void acceptClients();

    QHostAddress m_address;
    quint16 m_port;
    QTcpServer m_server;
    std::map<PeerId, QTcpSocket *> m_clients;
};

} // namespace binnacle
