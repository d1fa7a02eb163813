#include "core/families/mavlink/protocol/frame_writer.h"
#include "core/log/mcap/fields.h"
#include "core/log/mcap/writer.h"
#include "core/log/recording/format.h"
#include "tests/bench/bench.h"
#include "tests/support/scratch.h"

namespace binnacle::bench {
namespace {

Bytes fromEverybody(std::size_t sizeBytes, std::string_view topic)
{
    const mavlink::Message message(*mavlink::Dialect::builtIn()->find(topic));
    Bytes log;
    for (std::int64_t i = 0; log.size() < sizeBytes; ++i) {
        appendBigEndian(log, 1'700'000'000'000'000 + 100 * i);
        append(log, mavlink::FrameWriter({std::uint8_t(i), std::uint8_t(i >> 8)}).write(message));
    }
    return log;
}

Bytes heartbeatsFromEverybody(std::size_t sizeBytes)
{
    return fromEverybody(sizeBytes, "HEARTBEAT");
}

Bytes statusFromEverybody(std::size_t sizeBytes)
{
    return fromEverybody(sizeBytes, "SYS_STATUS");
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

/// One enum that is added to again and again, and a field whose "no data" values all name its last entry.
Bytes enumInPieces(std::size_t sizeBytes)
{
    std::string pieces;
    std::string invalid;
    while (pieces.size() + invalid.size() < sizeBytes) {
        pieces += R"(<enum name="E"><entry name="A)" + std::to_string(pieces.size()) + R"("/></enum>)";
        invalid += "LAST,";
    }
    const std::string xml = "<mavlink><enums>" + pieces + R"(<enum name="E"><entry name="LAST"/></enum></enums>)"
        + R"(<messages><message id="9999" name="M"><field name="f" type="uint8_t[2]" enum="E" invalid="[)" + invalid
        + R"(]"/></message></messages></mavlink>)";
    return toBytes(asBytes(xml));
}

/// Under a memory cap of 1 GB, on a file and on one ten times its size. LOG in `command` is a small good log.
void hostile(benchmark::State &state, Bytes (*make)(std::size_t), const char *command = "state FILE --at 1000000",
             std::size_t smallBytes = 2'000'000)
{
    const test::Scratch scratch;
    const QString goodLog = scratch.write(heartbeatsFromEverybody(100), u"good.tlog"_s);
    const auto costAt = [&](std::size_t sizeBytes) {
        QStringList arguments{u"--as=1000000000"_s, test::programPath(u"binnacle-cli"_s)};
        for (const QString &word : toQString(command).split(u' '))
            arguments << (word == u"FILE" ? scratch.write(make(sizeBytes)) : word == u"LOG" ? goodLog : word);
        return costOf(u"prlimit"_s, arguments);
    };
    for ([[maybe_unused]] auto run : state) {
        const ProcessCost small = costAt(smallBytes);
        const ProcessCost large = costAt(10 * smallBytes);
        state.counters = {
            {"small_ms", small.milliseconds}, {"tenfold_ms", large.milliseconds}, {"peak_MB", large.peakMegabytes}};
    }
}

BENCHMARK_CAPTURE(hostile, madeUpSystemIds, heartbeatsFromEverybody)->Iterations(1);
BENCHMARK_CAPTURE(hostile, madeUpVehicles, statusFromEverybody, "health FILE")->Iterations(1);
BENCHMARK_CAPTURE(hostile, startBytes, nothingButStartBytes)->Iterations(1);
BENCHMARK_CAPTURE(hostile, falseChunks, falseChunks)->Iterations(1);
BENCHMARK_CAPTURE(hostile, hugeChunks, chunksOfATerabyte)->Iterations(1);
BENCHMARK_CAPTURE(hostile, enumInPieces, enumInPieces, "info LOG --dialect FILE", 800'000)->Iterations(1);

} // namespace
} // namespace binnacle::bench
