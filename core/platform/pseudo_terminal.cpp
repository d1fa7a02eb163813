#include "core/platform/pseudo_terminal.h"

#include "core/base/text.h"

#include <array>
#include <cstdlib>
#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

namespace binnacle {

Result<std::unique_ptr<PseudoTerminal>> PseudoTerminal::open()
{
    auto terminal = std::make_unique<PseudoTerminal>();
    std::array<char, 128> name{};
    const int master = terminal->m_master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    if (master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0
        && ptsname_r(master, name.data(), name.size()) == 0) {
        // The slave is held open, since the master reads only errors while no slave is.
        terminal->m_slave = ::open(name.data(), O_RDWR | O_NOCTTY | O_CLOEXEC);
    }
    termios settings{};
    if (terminal->m_slave < 0 || tcgetattr(terminal->m_slave, &settings) != 0)
        return fail(Text::tr("Cannot make a pseudo-terminal: %1").arg(qt_error_string()));
    cfmakeraw(&settings);
    tcsetattr(terminal->m_slave, TCSANOW, &settings);
    terminal->m_path = QString::fromLocal8Bit(name.data());
    return terminal;
}

PseudoTerminal::~PseudoTerminal()
{
    for (const int end : {m_slave, m_master}) {
        if (end >= 0)
            ::close(end);
    }
}

int PseudoTerminal::hostBaud() const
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
    if (tcgetattr(m_slave, &settings) != 0)
        return 0;
    const auto rate = std::ranges::find(rates, cfgetospeed(&settings), &std::pair<speed_t, int>::first);
    return rate == rates.end() ? 0 : rate->second;
}

QByteArray PseudoTerminal::read() const
{
    std::array<char, 4096> buffer{};
    return {buffer.data(), std::max<ssize_t>(::read(m_master, buffer.data(), buffer.size()), 0)};
}

void PseudoTerminal::write(ByteView bytes) const
{
    // With nobody reading, the terminal fills. A real line would have lost those old bytes, so drop them.
    if (::write(m_master, bytes.data(), bytes.size()) != std::ssize(bytes))
        tcflush(m_slave, TCIFLUSH);
}

} // namespace binnacle
