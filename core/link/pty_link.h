#pragma once

#include "core/link/link.h"

#include <memory>

class QSocketNotifier;

namespace binnacle {

/// Opens the robot's end of a pseudo-terminal, which only POSIX systems have.
class PtyLink final : public Link {
    Q_OBJECT

public:
    PtyLink();
    ~PtyLink() override;

    void open() override;
    void close() override;
    void write(ByteView bytes, PeerId peer) override;

    /// Returns what a host opens as its serial port.
    [[nodiscard]] QString path() const { return m_path; }

signals:
    /// Precedes the first bytes that the host writes at this rate.
    void hostBaudChanged(int baud);

private:
    void read();

    int m_master = -1;
    int m_slave = -1;
    int m_hostBaud = 0;
    QString m_path;
    std::unique_ptr<QSocketNotifier> m_notifier;
};

} // namespace binnacle
