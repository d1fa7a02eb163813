#include "core/link/pty_link.h"

#include <QSocketNotifier>

#include <array>
#include <cstdlib>
#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

namespace binnacle {

namespace {

/// 0 for a rate with no standard code. 38400 is left out too: it is what a terminal has when nobody has set one.
int baudOf(int terminal)
{
    constexpr std::array<std::pair<speed_t, int>, 9> rates{{
        {B300, 300},
        {B600, 600},
        {B1200, 1200},
        {B2400, 2400},
        {B4800, 4800},
        {B9600, 9600},
        {B19200, 19200},
        {B57600, 57600},
        {B115200, 115200},
    }};
    termios settings{};
    if (tcgetattr(terminal, &settings) != 0)
        return 0;
    const auto rate = std::ranges::find(rates, cfgetospeed(&settings), &std::pair<speed_t, int>::first);
    return rate == rates.end() ? 0 : rate->second;
}

} // namespace

PtyLink::PtyLink() = default;

PtyLink::~PtyLink()
{
    close();
}

void PtyLink::open()
{
    std::array<char, 128> name{};
    m_master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    if (m_master >= 0 && grantpt(m_master) == 0 && unlockpt(m_master) == 0
        && ptsname_r(m_master, name.data(), name.size()) == 0) {
        // The slave is held open, since the master reads only errors while no slave is.
        m_slave = ::open(name.data(), O_RDWR | O_NOCTTY | O_CLOEXEC);
    }
    termios settings{};
    if (m_slave < 0 || tcgetattr(m_slave, &settings) != 0) {
        const QString reason = qt_error_string();
        close();
        emit failed(tr("Cannot make a pseudo-terminal: %1").arg(reason));
        return;
    }
    cfmakeraw(&settings);
    tcsetattr(m_slave, TCSANOW, &settings);
    m_path = QString::fromLocal8Bit(name.data());
    m_notifier = std::make_unique<QSocketNotifier>(m_master, QSocketNotifier::Read);
    connect(m_notifier.get(), &QSocketNotifier::activated, this, &PtyLink::read);
    emit opened();
}

void PtyLink::close()
{
    m_notifier.reset();
    for (int *descriptor : {&m_slave, &m_master}) {
        if (*descriptor >= 0)
            ::close(std::exchange(*descriptor, -1));
    }
}

void PtyLink::read()
{
    if (const int baud = baudOf(m_slave); baud != 0 && baud != std::exchange(m_hostBaud, baud))
        emit hostBaudChanged(baud);
    std::array<char, 4096> buffer{};
    const ssize_t size = ::read(m_master, buffer.data(), buffer.size());
    if (size > 0)
        deliver(QByteArray(buffer.data(), size));
}

void PtyLink::write(ByteView bytes, PeerId /*peer*/)
{
    // With nobody reading, the terminal fills. A real line would have lost those old bytes, so drop them.
    if (m_master >= 0 && ::write(m_master, bytes.data(), bytes.size()) != ssize_t(bytes.size()))
        tcflush(m_slave, TCIFLUSH);
}

} // namespace binnacle
