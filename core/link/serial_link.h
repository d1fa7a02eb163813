#pragma once

#include "core/link/link.h"
#include "core/link/serial_ports.h"

#include <QSerialPort>

namespace binnacle {

/// 8N1 without flow control, on a serial port or any other terminal.
class SerialLink final : public Link {
    Q_OBJECT

public:
    using PortLister = std::function<std::vector<SerialPort>()>;

    /// With a `serialNumber`, it opens that adapter under whatever path it has.
    SerialLink(QString path, int baud, QString serialNumber = {}, PortLister listPorts = listSerialPorts);

    void open() override;
    void close() override;
    void write(ByteView bytes, PeerId peer) override;
    void setBaud(int baud) override;
    void setControlLines(ControlLines lines) override;

private:
    [[nodiscard]] QString presentPath(const std::vector<SerialPort> &ports) const;
    [[nodiscard]] QString explainOpenFailure(const QString &path) const;
    void onError(QSerialPort::SerialPortError error);
    void lose(const QString &reason);

    QString m_path;
    int m_baud;
    /// Identifies the adapter, which may come back under another name.
    QString m_serialNumber;
    PortLister m_listPorts;
    QSerialPort m_port;
};

} // namespace binnacle
