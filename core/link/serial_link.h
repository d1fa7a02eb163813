#pragma once

#include "core/link/link.h"
#include "core/link/serial_ports.h"

#include <QSerialPort>
#include <QTimer>

namespace binnacle {

/// Identifies a USB port, which may come back under another path.
struct AdapterId {
    QString serialNumber;
    std::optional<int> interfaceNumber;
};

/// Talks 8N1 without flow control, on a serial port or any other terminal.
class SerialLink final : public Link {
    Q_OBJECT

public:
    using PortLister = std::function<std::vector<SerialPort>()>;

    /// With a serial number in `adapter`, it opens that adapter under whatever path it has.
    SerialLink(QString path, int baud, AdapterId adapter = {}, PortLister listPorts = listSerialPorts);

    void open() override;
    void close() override;
    void write(ByteView bytes, PeerId peer) override;
    void setBaud(int baud) override;
    void setControlLines(ControlLines lines) override;
    [[nodiscard]] std::optional<int> descriptor() const override { return m_port.handle(); }

private:
    [[nodiscard]] QString presentPath(const std::vector<SerialPort> &ports) const;
    [[nodiscard]] QString explainOpenFailure(const QString &path) const;
    void onError(QSerialPort::SerialPortError error);
    void checkForHangUp();
    void lose(const QString &reason);
    void drain();

    QString m_path;
    int m_baud;
    AdapterId m_adapter;
    PortLister m_listPorts;
    QSerialPort m_port{this};
    QTimer m_hangUpTimer;
    /// This is when the last byte that was written will have left at the present baud rate.
    std::chrono::steady_clock::time_point m_lineIdleAt;
};

} // namespace binnacle
