#include "core/log/index/log_indexer.h"
#include "core/log/index/log_search.h"
#include "core/series/expression_evaluator.h"
#include "core/station/built_in_families.h"
#include "tests/bench/bench.h"
#include "tests/bench/bench_window.h"
#include "tests/support/scratch.h"
#include "widgets/common/plot.h"
#include "widgets/panels/plots/plots_panel.h"

namespace binnacle::bench {
namespace {

bool lacksRealLogs(benchmark::State &state)
{
    if (!test::hasSharedData())
        state.SkipWithError("needs the reference data in ../shared or BINNACLE_SHARED");
    return !test::hasSharedData();
}

/// Represents one format of flight log, with a field of one of its most frequent topics.
struct Format {
    QString (*largeLog)(int megabytes);
    SeriesKey field;
};

const Format tlog{largeTlog, {"ATTITUDE", "roll", "1/1"}};
const Format dataflash{largeDataFlash, {"IMU", "AccZ", "", "0"}};
const Format ulog{largeULog, {"sensor_combined", "gyro_rad", "", "0", 0}};

/// The two take turns, so that whatever else the machine does slows both. `work` returns its milliseconds.
void compareWithMd5sum(benchmark::State &state, const Format &format,
                       const std::function<double(const QString &)> &work)
{
    if (lacksRealLogs(state))
        return;
    const QString path = format.largeLog(int(state.range()));
    std::vector<double> ours;
    std::vector<double> yardstick;
    for ([[maybe_unused]] auto run : state) {
        for (int turn = 0; turn < 5; ++turn) {
            yardstick.push_back(costOf(u"md5sum"_s, {path}).milliseconds);
            ours.push_back(work(path));
        }
    }
    state.counters["ms"] = percentile(ours, 0.5);
    state.counters["md5sum_ms"] = percentile(yardstick, 0.5);
    state.counters["ratio"] = percentile(ours, 0.5) / percentile(yardstick, 0.5);
}

/// The options may name a folder of their own as "%1".
void measureCommand(benchmark::State &state, const Format &format, const QString &subcommand,
                    const QString &options = {})
{
    compareWithMd5sum(state, format, [&](const QString &path) {
        const test::Scratch scratch;
        const QStringList words = options.split(u' ', Qt::SkipEmptyParts).replaceInStrings(u"%1"_s, scratch.path());
        const ProcessCost cost = costOf(test::programPath(u"binnacle-cli"_s), QStringList{subcommand, path} + words);
        state.counters["peak_MB"] = cost.peakMegabytes;
        return cost.milliseconds;
    });
}

void info(benchmark::State &state, const Format &format)
{
    measureCommand(state, format, u"info"_s);
}

void stateAtTheEnd(benchmark::State &state, const Format &format)
{
    measureCommand(state, format, u"state"_s, u"--at 1000000"_s);
}

void exportJsonLines(benchmark::State &state, const Format &format)
{
    measureCommand(state, format, u"export"_s, u"--format jsonl"_s);
}

void exportCsv(benchmark::State &state, const Format &format)
{
    measureCommand(state, format, u"export"_s, u"--format csv -o %1"_s);
}

void coldSeries(benchmark::State &state, const Format &format)
{
    measureCommand(state, format, u"series"_s, FieldReference{.key = format.field}.label());
}

void review(benchmark::State &state, const Format &format)
{
    measureCommand(state, format, u"review"_s, u"--json"_s);
}

void furtherField(benchmark::State &state, const Format &format)
{
    compareWithMd5sum(state, format, [&](const QString &path) {
        const std::shared_ptr<Log> log = test::valueOf(Log::open(path, builtInFamilies()));
        return millisecondsOf([&] {
            state.counters["samples"] = double(buildSeries(log, {{0, format.field}}, {}).begin()->second.size());
        });
    });
}

/// This runs from asking an open window for the log until its plot holds the whole field over the whole timeline.
void firstPlot(benchmark::State &state, const Format &format)
{
    compareWithMd5sum(state, format, [&](const QString &path) {
        BenchWindow bench;
        return millisecondsOf([&] {
            bench.station.openLog(path, 0s);
            waitUntil([&] { return !bench.station.shownSessions().empty(); });
            Panel *panel = bench.window.workspace().reveal(u"plots"_s)->panel();
            qobject_cast<PlotsPanel *>(panel)->addField(
                bench.station.shownSessions().front()->referenceTo(format.field));
            const Plot &plot = *panel->findChild<Plot *>();
            waitUntil([&] {
                return bench.station.timeline().logs().front()->overview().isComplete && !plot.drawnLines(0).isEmpty();
            });
        });
    });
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

void seekInLog(benchmark::State &state, const Format &format)
{
    if (!lacksRealLogs(state))
        measureSeeks(state, format.largeLog(int(state.range())));
}

void expression(benchmark::State &state)
{
    QList<Sample> samples(1'000'000);
    for (qsizetype i = 0; i < samples.size(); ++i)
        samples[i] = {Timestamp(i * 1ms), std::sin(double(i) / 50)};
    const auto series = std::make_shared<Series>(std::move(samples));
    const Expression parsed = Expression::parse(u"lowpass(length(A.x, A.y, A.z), 5) - 9.81 * cos(A.x)"_s).value();
    for ([[maybe_unused]] auto run : state) {
        state.counters["ms"] = medianMillisecondsOf(11, [&] {
            Series result;
            ExpressionEvaluator(parsed, {{series}, {series}, {series}}).extend(result);
        });
    }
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

[[maybe_unused]] const bool areFormatsRegistered = [] {
    using Work = void (*)(benchmark::State &, const Format &);
    const std::vector<std::tuple<std::string, Work, std::vector<int>>> works{
        {"info", info, {200}},
        {"stateAtTheEnd", stateAtTheEnd, {200}},
        {"exportJsonLines", exportJsonLines, {20, 200}},
        {"exportCsv", exportCsv, {20, 200}},
        {"coldSeries", coldSeries, {200}},
        {"review", review, {200}},
        {"furtherField", furtherField, {200}},
        {"firstPlot", firstPlot, {200}},
        {"seekInLog", seekInLog, {100, 1000}}};
    for (const auto &[name, work, sizes] : works) {
        for (const auto &[suffix, format] : {std::pair("/tlog", &tlog), {"/dataflash", &dataflash}, {"/ulog", &ulog}}) {
            auto *added = benchmark::RegisterBenchmark((name + suffix).c_str(), work, *format);
            added->Iterations(1)->Unit(benchmark::kSecond)->UseRealTime()->ArgName("MB");
            for (const int megabytes : sizes)
                added->Arg(megabytes);
        }
    }
    return true;
}();
BINNACLE_BENCHMARK(expression);
BINNACLE_BENCHMARK(seekInRecording)->ArgName("minutes")->Arg(6)->Arg(60);
BINNACLE_BENCHMARK(seekInRewind)->ArgName("minutes")->Arg(60);

} // namespace
} // namespace binnacle::bench
