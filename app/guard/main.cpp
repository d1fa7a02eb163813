// Binnacle starts one guard for each driven link. The guard inherits the link's descriptor, and reads the robot's
// current stop from its standard input. It sends that stop when the input closes or falls silent.

#include "core/link/guard_message.h"
#include "core/platform/system_descriptor.h"

#include <QDeadlineTimer>

#include <cstdio>
#include <thread>

namespace binnacle {
namespace {

constexpr int standardInput = 0;

enum class ProgramState { Dead, Frozen };

/// Keeps `latest` up to date until the program dies, or freezes with a robot in motion.
ProgramState watchProgram(GuardMessage &latest)
{
    QByteArray unfinishedLine;
    QDeadlineTimer silence;
    while (true) {
        const auto timeLeft = latest.stop.empty() ? 1h : silence.remainingTime() * 1ms;
        const std::optional<QByteArray> input = system_descriptor::read(standardInput, timeLeft);
        if (!input)
            return ProgramState::Dead;
        if (input->isEmpty() && !latest.stop.empty() && silence.hasExpired())
            return ProgramState::Frozen;
        QByteArrayList lines = (unfinishedLine + *input).split('\n');
        unfinishedLine = lines.takeLast();
        if (!lines.isEmpty()) {
            latest = GuardMessage::fromLine(lines.last());
            silence.setRemainingTime(GuardMessage::silenceLimit, Qt::PreciseTimer);
        }
    }
}

void sendStop(int link, const GuardMessage &message)
{
    for (const StopStep &step : message.stop) {
        if (message.destinations.empty())
            system_descriptor::write(link, step.bytes);
        for (const HostAndPort &destination : message.destinations)
            system_descriptor::sendDatagram(link, step.bytes, destination.host, destination.port);
        std::this_thread::sleep_for(step.pause);
    }
}

int guardLink(int link)
{
    GuardMessage latest;
    const ProgramState state = watchProgram(latest);
    sendStop(link, latest);
    // A frozen program may thaw, and then goes on using the link.
    if (state == ProgramState::Dead)
        system_descriptor::finishUse(link);
    return latest.stop.empty() ? 0 : GuardMessage::stopSentStatus;
}

} // namespace
} // namespace binnacle

int main(int argc, char **argv)
{
    bool isNumber = false;
    const int link = argc == 2 ? QByteArray(argv[1]).toInt(&isNumber) : 0;
    if (isNumber)
        return binnacle::guardLink(link);
    std::fputs("binnacle-guard is started by binnacle and binnacle-cli. It stops a robot if they crash.\n", stderr);
    return 2;
}
