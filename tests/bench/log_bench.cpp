#include "core/log/index/log_indexer.h"
#include "core/station/built_in_families.h"
#include "tests/bench/bench.h"
#include "tests/support/scratch.h"

namespace binnacle::bench {
namespace {

bool lacksRealLogs(benchmark::State &state)
{
    if (!test::hasSharedData())
        state.SkipWithError("needs the reference data in ../shared or BINNACLE_SHARED");
    return !test::hasSharedData();
}

/// The two take turns, so that whatever else the machine does slows both.
void compareWithMd5sum(benchmark::State &state, const QString &subcommand, const QStringList &options)
{
    if (lacksRealLogs(state))
        return;
    const QString path = largeTlog(int(state.range()));
    std::vector<double> ours;
    std::vector<double> yardstick;
    for ([[maybe_unused]] auto run : state) {
        for (int turn = 0; turn < 5; ++turn) {
            yardstick.push_back(costOf(u"md5sum"_s, {path}).milliseconds);
            const ProcessCost cost =
                costOf(test::programPath(u"binnacle-cli"_s), QStringList{subcommand, path} + options);
            ours.push_back(cost.milliseconds);
            state.counters["peak_MB"] = cost.peakMegabytes;
        }
    }
    state.counters["ms"] = percentile(ours, 0.5);
    state.counters["md5sum_ms"] = percentile(yardstick, 0.5);
    state.counters["ratio"] = percentile(ours, 0.5) / percentile(yardstick, 0.5);
}

void info(benchmark::State &state)
{
    compareWithMd5sum(state, u"info"_s, {});
}

void stateAtTheEnd(benchmark::State &state)
{
    compareWithMd5sum(state, u"state"_s, {u"--at"_s, u"1000000"_s});
}

void exportJsonLines(benchmark::State &state)
{
    compareWithMd5sum(state, u"export"_s, {u"--format"_s, u"jsonl"_s});
}

/// As the window does it: the cursor's seek, a copy of each tracker, and each picture decoded.
void measureSeeks(benchmark::State &state, const QString &path, const LogOptions &options = {})
{
    for ([[maybe_unused]] auto run : state) {
        const double heapBefore = heapMegabytes();
        std::shared_ptr<Log> log;
        LogOverview overview;
        state.counters["open_ms"] =
            millisecondsOf([&] { log = test::valueOf(Log::open(path, builtInFamilies(), options)); });
        state.counters["index_ms"] = millisecondsOf([&] { overview = LogIndexer(log).run(); });
        LogCursor cursor(log);
        const std::vector<LogDevice> devices = log->devices();
        std::mt19937_64 random(1);
        std::vector<double> times(1000);
        for (double &milliseconds : times) {
            const Timestamp time = overview.span->from + Duration(random() % overview.span->length().count());
            milliseconds = millisecondsOf([&] {
                cursor.seek(time);
                for (std::size_t i = 0; i < devices.size(); ++i)
                    benchmark::DoNotOptimize(devices[i].family->present(*cursor.stateAt(i, time), nullptr));
            });
        }
        state.counters["p99_ms"] = percentile(times, 0.99);
        state.counters["worst_ms"] = std::ranges::max(times);
        state.counters["heap_MB"] = heapMegabytes() - heapBefore;
    }
}

void seekInTlog(benchmark::State &state)
{
    if (!lacksRealLogs(state))
        measureSeeks(state, largeTlog(int(state.range())));
}

void seekInRecording(benchmark::State &state)
{
    measureSeeks(state, longRecording(std::chrono::minutes(state.range())));
}

/// In a running recording, before a rewind has filled in its checkpoints again. That takes as long as indexing.
void seekInRewind(benchmark::State &state)
{
    measureSeeks(state, longRecording(std::chrono::minutes(state.range())), {.isGrowing = true});
}

BINNACLE_BENCHMARK(info)->ArgName("MB")->Arg(20)->Arg(200);
BINNACLE_BENCHMARK(stateAtTheEnd)->ArgName("MB")->Arg(20)->Arg(200);
BINNACLE_BENCHMARK(exportJsonLines)->ArgName("MB")->Arg(20)->Arg(200);
BINNACLE_BENCHMARK(seekInTlog)->ArgName("MB")->Arg(100)->Arg(1000);
BINNACLE_BENCHMARK(seekInRecording)->ArgName("minutes")->Arg(6)->Arg(60);
BINNACLE_BENCHMARK(seekInRewind)->ArgName("minutes")->Arg(60);

} // namespace
} // namespace binnacle::bench
