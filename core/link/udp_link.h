#pragma once

#include "core/link/link.h"

#include <QUdpSocket>

namespace binnacle {

class UdpLink final : public Link {
    Q_OBJECT

public:
    enum class Role {
        /// Binds to the address, and answers whoever writes to it. Each sender is a peer.
        Listen,
        /// Writes to the address, and hears only its answers. Each sender that answers a broadcast is a peer.
        Call
    };

    UdpLink(Role role, QString host, quint16 port);

    void open() override;
    void close() override;
    void write(ByteView bytes, PeerId peer) override;
    [[nodiscard]] std::optional<int> descriptor() const override { return int(m_socket.socketDescriptor()); }
    [[nodiscard]] std::vector<HostAndPort> datagramDestinations() const override;

    [[nodiscard]] quint16 localPort() const { return m_socket.localPort(); }

private:
    struct Peer {
        QHostAddress address;
        quint16 port = 0;
        Timestamp lastHeard;
    };

    void bindFor(const QHostAddress &address);
    void readDatagrams();
    bool acceptAsCalledHost(const Peer &sender);
    PeerId admit(const Peer &sender);

    Role m_role;
    QString m_host;
    quint16 m_port;
    QHostAddress m_calledAddress;
    QHostAddress m_answeringAddress;
    bool m_isBroadcast = false;
    QUdpSocket m_socket;
    std::vector<Peer> m_peers;
    QByteArray m_datagram;
};

} // namespace binnacle
