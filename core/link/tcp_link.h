#pragma once

#include "core/link/link.h"

#include <QTcpSocket>
#include <QTimer>

namespace binnacle {

class TcpLink final : public Link {
    Q_OBJECT

public:
    TcpLink(QString host, quint16 port);

    void open() override;
    void close() override;
    void write(ByteView bytes, PeerId peer) override;
    [[nodiscard]] std::optional<int> descriptor() const override { return int(m_socket.socketDescriptor()); }

private:
    [[nodiscard]] QString explain(QAbstractSocket::SocketError error) const;
    void lose(QAbstractSocket::SocketError error);

    QString m_host;
    quint16 m_port;
    bool m_isInUse = false;
    QTimer m_connectTimer;
    QTcpSocket m_socket;
};

} // namespace binnacle
