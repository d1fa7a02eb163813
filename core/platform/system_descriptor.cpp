#include "core/platform/system_descriptor.h"

#include <QDeadlineTimer>

#include <array>
#include <cerrno>
#include <netdb.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace binnacle::system_descriptor {

namespace {

constexpr auto stallTimeLimit = 500ms;

short waitFor(int descriptor, short events, std::chrono::milliseconds timeLimit)
{
    pollfd request{descriptor, events, 0};
    return poll(&request, 1, int(timeLimit.count())) > 0 ? request.revents : short(0);
}

} // namespace

std::optional<QByteArray> read(int descriptor, std::chrono::milliseconds timeLimit)
{
    if (waitFor(descriptor, POLLIN, timeLimit) == 0)
        return QByteArray();
    std::array<char, 4096> buffer{};
    const ssize_t size = ::read(descriptor, buffer.data(), buffer.size());
    if (size < 0 && (errno == EINTR || errno == EAGAIN))
        return QByteArray();
    return size > 0 ? std::optional(QByteArray(buffer.data(), size)) : std::nullopt;
}

void write(int descriptor, ByteView bytes)
{
    while (!bytes.empty() && (waitFor(descriptor, POLLOUT, stallTimeLimit) & POLLOUT) != 0) {
        const ssize_t size = ::write(descriptor, bytes.data(), bytes.size());
        if (size <= 0)
            return;
        bytes = bytes.subspan(std::size_t(size));
    }
}

void sendDatagram(int socket, ByteView bytes, const QString &host, quint16 port)
{
    addrinfo hints{};
    hints.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV;
    addrinfo *found = nullptr;
    if (getaddrinfo(qPrintable(host), std::to_string(port).c_str(), &hints, &found) != 0)
        return;
    sendto(socket, bytes.data(), bytes.size(), 0, found->ai_addr, found->ai_addrlen);
    freeaddrinfo(found);
}

void finishUse(int descriptor)
{
    if (isatty(descriptor) != 0) {
        ioctl(descriptor, TIOCNXCL);
        return;
    }
    // Closing a connection with unread input resets it, and the other end may then drop the last bytes.
    const QDeadlineTimer deadline(stallTimeLimit);
    if (shutdown(descriptor, SHUT_WR) == 0) {
        while (!deadline.hasExpired() && read(descriptor, 50ms)) {}
    }
}

bool hasHungUp(int terminal)
{
    return waitFor(terminal, 0, 0ms) != 0;
}

int unsentByteCount(int terminal)
{
    int count = 0;
    return ioctl(terminal, TIOCOUTQ, &count) == 0 ? count : 0;
}

bool tryLock(int terminal)
{
    return flock(terminal, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

} // namespace binnacle::system_descriptor
