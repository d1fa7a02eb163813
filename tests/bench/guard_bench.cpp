#include "tests/bench/bench.h"
#include "tests/support/canned_roomba.h"
#include "tests/support/program.h"

#include <csignal>

namespace binnacle::bench {
namespace {

/// Times the way from a signal to the stop's arrival at a Roomba on a pseudo-terminal.
double guardDelayMs(int signalNumber)
{
    test::CannedRoomba robot;
    test::Program station({u"connect"_s, robot.address(), u"--do=mode safe"_s, u"--do=drive 200"_s, u"--do=wait 60"_s});
    const auto waitToHear = [&robot](const char *hex) {
        while (!robot.heard.contains(QByteArray::fromHex(hex)))
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        robot.heard.clear();
    };
    waitToHear("8900c8");
    return millisecondsOf([&] {
        station.signal(signalNumber);
        waitToHear("890000");
    });
}

void guard(benchmark::State &state)
{
    for ([[maybe_unused]] const auto run : state) {
        for (const auto &[name, number] : {std::pair("killed_ms", SIGKILL), std::pair("frozen_ms", SIGSTOP)}) {
            std::vector<double> times(10);
            std::ranges::generate(times, [signalNumber = number] { return guardDelayMs(signalNumber); });
            state.counters[name] = std::ranges::max(times);
        }
    }
}
BINNACLE_BENCHMARK(guard);

} // namespace
} // namespace binnacle::bench
