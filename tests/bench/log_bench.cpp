#include "core/log/log_indexer.h"
#include "core/log/mcap/fields.h"
#include "core/log/mcap/writer.h"
#include "core/log/recording/format.h"
#include "core/mavlink/frame_writer.h"
#include "core/station/catalogue.h"
#include "tests/bench/bench.h"
#include "tests/support/scratch.h"

#include <QProcess>

namespace binnacle::bench {
namespace {

struct ProcessCost {
    double milliseconds = 0;
    double peakMegabytes = 0;
};

ProcessCost costOf(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    const double milliseconds = millisecondsOf([&] {
        process.start(u"/usr/bin/time"_s, QStringList{u"--format=%M"_s, program} + arguments);
        process.waitForFinished(-1);
    });
    const QByteArray errors = process.readAllStandardError().trimmed();
    if (process.exitCode() != 0 || errors.isEmpty())
        qFatal("%s failed: %s", qPrintable(program), errors.constData());
    return {milliseconds, errors.split('\n').last().toDouble() / 1000};
}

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
            millisecondsOf([&] { log = test::valueOf(Log::open(path, builtInCatalogue(), options)); });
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

Bytes heartbeatsFromEverybody(std::size_t sizeBytes)
{
    const mavlink::Message heartbeat(*mavlink::Dialect::builtIn()->find("HEARTBEAT"));
    Bytes log;
    for (std::int64_t i = 0; log.size() < sizeBytes; ++i) {
        appendBigEndian(log, 1'700'000'000'000'000 + 100 * i);
        append(log, mavlink::FrameWriter({std::uint8_t(i), std::uint8_t(i >> 8)}).write(heartbeat));
    }
    return log;
}

Bytes nothingButStartBytes(std::size_t sizeBytes)
{
    Bytes log = heartbeatsFromEverybody(100);
    log.resize(sizeBytes, mavlink::startByteV1);
    return log;
}

Bytes recordingOf(std::size_t sizeBytes, ByteView pattern)
{
    mcap::Writer writer;
    writer.add(recording::versionRecord());
    Bytes file = writer.takeOutput();
    while (file.size() < sizeBytes)
        append(file, pattern);
    return file;
}

Bytes falseChunks(std::size_t sizeBytes)
{
    return recordingOf(sizeBytes, test::hex("06 00 01 00 00 00 00 00 00"));
}

Bytes chunksOfATerabyte(std::size_t sizeBytes)
{
    Bytes chunk;
    mcap::appendRecord(chunk, mcap::Opcode::Chunk, mcap::Time(), mcap::Time(), std::uint64_t{1} << 40, 0U,
                       std::string_view("zstd"), std::uint64_t{0});
    return recordingOf(sizeBytes, chunk);
}

/// `state`, under a memory cap of 1 GB, on a file and on one ten times its size.
void hostile(benchmark::State &state, Bytes (*make)(std::size_t))
{
    const test::Scratch scratch;
    const auto costAt = [&](std::size_t sizeBytes) {
        return costOf(u"prlimit"_s,
                      {u"--as=1000000000"_s, test::programPath(u"binnacle-cli"_s), u"state"_s,
                       scratch.write(make(sizeBytes)), u"--at"_s, u"1000000"_s});
    };
    for ([[maybe_unused]] auto run : state) {
        const ProcessCost small = costAt(2'000'000);
        const ProcessCost large = costAt(20'000'000);
        state.counters = {
            {"2MB_ms", small.milliseconds}, {"20MB_ms", large.milliseconds}, {"peak_MB", large.peakMegabytes}};
    }
}

BENCHMARK_CAPTURE(hostile, madeUpSystemIds, heartbeatsFromEverybody)->Iterations(1);
BENCHMARK_CAPTURE(hostile, startBytes, nothingButStartBytes)->Iterations(1);
BENCHMARK_CAPTURE(hostile, falseChunks, falseChunks)->Iterations(1);
BENCHMARK_CAPTURE(hostile, hugeChunks, chunksOfATerabyte)->Iterations(1);
BINNACLE_BENCHMARK(info)->ArgName("MB")->Arg(20)->Arg(200);
BINNACLE_BENCHMARK(stateAtTheEnd)->ArgName("MB")->Arg(20)->Arg(200);
BINNACLE_BENCHMARK(exportJsonLines)->ArgName("MB")->Arg(20)->Arg(200);
BINNACLE_BENCHMARK(seekInTlog)->ArgName("MB")->Arg(100)->Arg(1000);
BINNACLE_BENCHMARK(seekInRecording)->ArgName("minutes")->Arg(6)->Arg(60);
BINNACLE_BENCHMARK(seekInRewind)->ArgName("minutes")->Arg(60);

} // namespace
} // namespace binnacle::bench
