#include "core/platform/quit_signals.h"

#include <QSocketNotifier>
#include <QTimer>

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace binnacle {

namespace {

std::array<int, 2> signalPipe{-1, -1};

void onQuitSignal(int number)
{
    const int savedError = errno;
    [[maybe_unused]] const ssize_t written = ::write(signalPipe[1], number == SIGTSTP ? "z" : "q", 1);
    errno = savedError;
}

} // namespace

QuitSignals::QuitSignals()
{
    if (pipe2(signalPipe.data(), O_NONBLOCK | O_CLOEXEC) != 0)
        qFatal("Cannot make a pipe for signals");
    auto *notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, this);
    connect(notifier, &QSocketNotifier::activated, this, [this] {
        char byte = 0;
        if (::read(signalPipe[0], &byte, 1) != 1)
            return;
        if (byte == 'z')
            emit suspensionRequested();
        else
            emit quitRequested();
    });

    // SA_RESTART is left out, so that a write to a stalled pipe gives way.
    struct sigaction action = {};
    action.sa_handler = onQuitSignal;
    for (const int number : {SIGINT, SIGTERM, SIGQUIT, SIGHUP})
        sigaction(number, &action, nullptr);
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void QuitSignals::watchSuspension()
{
    std::signal(SIGTSTP, onQuitSignal);
}

void QuitSignals::suspend()
{
    std::raise(SIGSTOP);
}

void QuitSignals::watchStandardOutput()
{
    auto *timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this, timer] {
        pollfd output{STDOUT_FILENO, 0, 0};
        if (poll(&output, 1, 0) > 0) {
            timer->stop();
            emit quitRequested();
        }
    });
    timer->start(100);
}

} // namespace binnacle
