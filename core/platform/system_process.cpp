#include "core/platform/system_process.h"

#include <csignal>
#include <fcntl.h>
#include <initializer_list>
#include <unistd.h>

namespace binnacle::system_process {

void detachChild(int descriptor)
{
    fcntl(descriptor, F_SETFD, 0);
    setsid();
    // A logout or `pkill binnacle` sends these to the child as well.
    for (const int number : {SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGPIPE, SIGTSTP})
        std::signal(number, SIG_IGN);
}

bool hasDisplay()
{
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
#endif
}

} // namespace binnacle::system_process
