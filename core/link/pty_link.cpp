#include "core/link/pty_link.h"

namespace binnacle {

void PtyLink::open()
{
    Result<std::unique_ptr<PseudoTerminal>> terminal = PseudoTerminal::open();
    if (!terminal) {
        emit failed(terminal.error().message);
        return;
    }
    m_terminal = std::move(*terminal);
    m_notifier.emplace(m_terminal->descriptor(), QSocketNotifier::Read);
    connect(&*m_notifier, &QSocketNotifier::activated, this, &PtyLink::read);
    emit opened();
}

void PtyLink::close()
{
    m_notifier.reset();
    m_terminal.reset();
}

void PtyLink::read()
{
    if (const int baud = m_terminal->hostBaud(); baud != 0 && baud != std::exchange(m_hostBaud, baud))
        emit hostBaudChanged(baud);
    if (const QByteArray bytes = m_terminal->read(); !bytes.isEmpty())
        deliver(bytes);
}

void PtyLink::write(ByteView bytes, PeerId /*peer*/)
{
    if (m_terminal)
        m_terminal->write(bytes);
}

} // namespace binnacle
