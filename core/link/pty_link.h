#pragma once

#include "core/link/link.h"
#include "core/platform/pseudo_terminal.h"

#include <QSocketNotifier>

namespace binnacle {

/// Opens the robot's end of a pseudo-terminal.
class PtyLink final : public Link {
    Q_OBJECT

public:
    void open() override;
    void close() override;
    void write(ByteView bytes, PeerId peer) override;

    /// Returns what a host opens as its serial port.
    [[nodiscard]] QString path() const { return m_terminal ? m_terminal->path() : QString(); }

signals:
    /// Precedes the first bytes that the host writes at this rate.
    void hostBaudChanged(int baud);

private:
    void read();

    std::unique_ptr<PseudoTerminal> m_terminal;
    std::optional<QSocketNotifier> m_notifier;
    int m_hostBaud = 0;
};

} // namespace binnacle
