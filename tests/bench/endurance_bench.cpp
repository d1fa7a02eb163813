#include "core/link/simulator_server.h"
#include "core/link/tcp_server_link.h"
#include "tests/bench/bench.h"
#include "tests/bench/bench_window.h"
#include "tests/support/demo_run.h"

namespace binnacle::bench {
namespace {

double entriesIn(const QString &folder)
{
    return double(QDir(folder).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot).size());
}

/// The heap after each quarter of the time.
void watchHeap(benchmark::State &state, const std::function<void()> &runQuarter,
               const std::function<double()> &measureMegabytes = heapMegabytes)
{
    for ([[maybe_unused]] auto run : state) {
        for (int quarter = 1; quarter <= 4; ++quarter) {
            runQuarter();
            state.counters["heap_MB_" + std::to_string(quarter)] = measureMegabytes();
        }
    }
}

void enduranceAtAFastClock(benchmark::State &state)
{
    std::vector<const Family *> inDemo;
    std::ranges::copy_if(builtInFamilies(), std::back_inserter(inDemo),
                         [](const Family *family) { return family->info().isInDemo; });
    test::DemoRun demo(FamilyList(inDemo), 1);
    std::uint64_t fileBytes = 0;
    watchHeap(state, [&] {
        for (const Timestamp end = demo.now() + 15min * state.range(); demo.now() < end;) {
            demo.setDriving(demo.now().time_since_epoch() % 1h < 1min);
            fileBytes += demo.step().size();
            // As the window does with a demo that is not kept.
            if (fileBytes > LiveRecording::defaultUnkeptLimitBytes) {
                fileBytes = 0;
                demo.startNewFile();
            }
        }
    });
}

void enduranceInTheWindow(benchmark::State &state)
{
    BenchWindow ui;
    ui.station.startDemo();
    // Pictures and chunks come and go on other threads, so a single reading is off by some hundred kilobytes.
    constexpr Duration measuringTime = 20s;
    const auto meanMegabytes = [measuringTime] {
        constexpr int readingCount = 200;
        double sum = 0;
        for (int i = 0; i < readingCount; ++i) {
            runEvents(measuringTime / readingCount);
            sum += heapMegabytes();
        }
        return sum / readingCount;
    };
    watchHeap(
        state, [&] { runEvents(15s * state.range() - measuringTime); }, meanMegabytes);
}

/// Connects, pulls the cable, reconnects, opens a log and closes, and gives up after `stageCount` of these.
void goRound(Station &station, const QString &logPath, int stageCount)
{
    const Family &family = **station.fleet().families().find(u"mavlink"_s);
    TcpServerLink cable(QHostAddress::LocalHost, 0);
    cable.open();
    const quint16 port = cable.port();
    const SimulatorServer robot(test::valueOf(family.simulatorFor({{u"mavlink"_s}}, currentTime())), cable);
    const LiveSession *device = test::valueOf(station.connectTo(u"mavlink+tcp://127.0.0.1:%1"_s.arg(port)));
    const auto waitForLink = [device](LiveStatus::LinkState wanted) {
        waitUntil([=] { return device->status().link == wanted; });
    };
    TcpServerLink newCable(QHostAddress::LocalHost, port);
    const std::array<std::function<void()>, 5> stages{
        [&] { waitForLink(LiveStatus::LinkState::Open); },
        [&] { cable.close(), waitForLink(LiveStatus::LinkState::Reconnecting); },
        [&] { newCable.open(), waitForLink(LiveStatus::LinkState::Open), station.openLog(logPath); },
        [&] { waitUntil([&station] { return station.isReplaying() && !station.shownSessions().empty(); }); },
        [&] {
            station.closeLogs();
            station.fleet().disconnectAll();
            waitUntil([&station] { return !station.recording().isActive(); });
        },
    };
    for (const auto &stage : std::span(stages).first(stageCount))
        stage();
}

void enduranceOfRounds(benchmark::State &state)
{
    const QString logPath = test::sourcePath(u"tests/data/recording-v1.mcap"_s);
    for (int round = 0; round < 50; ++round)
        goRound(std::make_unique<BenchWindow>()->station, logPath, round % 5);
    BenchWindow ui;
    int quarter = 0;
    watchHeap(state, [&] {
        for (int round = 0; round < state.range() / 4; ++round)
            goRound(ui.station, logPath, 5);
        runEvents(500ms);
        const std::string number = std::to_string(++quarter);
        state.counters["threads_" + number] = entriesIn(u"/proc/self/task"_s);
        state.counters["descriptors_" + number] = entriesIn(u"/proc/self/fd"_s);
    });
}

BINNACLE_BENCHMARK(enduranceAtAFastClock)->ArgName("hours")->Arg(24);
BINNACLE_BENCHMARK(enduranceInTheWindow)->ArgName("minutes")->Arg(20);
BINNACLE_BENCHMARK(enduranceOfRounds)->ArgName("rounds")->Arg(1000);

} // namespace
} // namespace binnacle::bench
