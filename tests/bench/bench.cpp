#include "tests/bench/bench.h"

#include "core/log/source/log.h"
#include "core/platform/output_file.h"
#include "core/station/built_in_families.h"
#include "tests/support/demo_run.h"

#include <QApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

#include <malloc.h>

namespace binnacle::bench {
namespace {

using test::valueOf;

void check(const Result<> &outcome)
{
    if (!outcome)
        qFatal("%s", qPrintable(outcome.error().message));
}

QString keptFile(const QString &name, const std::function<void(OutputFile &)> &fill)
{
    const QDir folder(test::programPath(u"../bench-data"_s));
    QString path = folder.filePath(name);
    if (!QFile::exists(path) && folder.mkpath(u"."_s)) {
        OutputFile file = valueOf(OutputFile::open(path));
        fill(file);
        check(file.commit());
    }
    return path;
}

/// Returns the time after the last record.
Timestamp appendShifted(Bytes &out, const Log &log, Timestamp start)
{
    Timestamp end = start;
    std::optional<Duration> shift;
    for (LogBlock block; log.packets().read(LogPosition(block.next), block); block.clear()) {
        for (const LogEntry &entry : block.entries) {
            shift = shift.value_or(start - entry.at);
            end = entry.at + *shift;
            appendBigEndian(out, toUnixMicroseconds(end));
            append(out, entry.packet.bytes);
        }
    }
    return end + 10ms;
}

/// `offsets` are those of the times in `part`, which is written again and again after `head`.
void writeRepeated(OutputFile &file, ByteView head, Bytes part, const std::vector<std::size_t> &offsets,
                   Duration length, int megabytes)
{
    check(file.write(head));
    for (std::size_t written = head.size(); written < std::size_t(megabytes) * 1'000'000; written += part.size()) {
        check(file.write(part));
        for (const std::size_t offset : offsets) {
            const std::uint64_t later = readLittleEndian<std::uint64_t>(part, offset) + length.count();
            std::memcpy(&part[offset], &later, sizeof(later));
        }
    }
}

} // namespace

ProcessCost costOf(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    const double milliseconds = millisecondsOf([&] {
        process.start(u"/usr/bin/time"_s, QStringList{u"--format=%M"_s, program} + arguments);
        process.waitForFinished(-1);
    });
    const QByteArray errors = process.readAllStandardError().trimmed();
    // A review that finds a fault exits with 3.
    if ((process.exitCode() != 0 && process.exitCode() != 3) || errors.isEmpty())
        qFatal("%s failed: %s", qPrintable(program), errors.constData());
    return {milliseconds, errors.split('\n').last().toDouble() / 1000};
}

double heapMegabytes()
{
    const struct mallinfo2 heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd) / 1e6;
}

void runEvents(Duration duration)
{
    QEventLoop loop;
    QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(duration), Qt::PreciseTimer, &loop,
                       &QEventLoop::quit);
    loop.exec();
}

QString largeTlog(int megabytes)
{
    return keptFile(u"%1MB.tlog"_s.arg(megabytes), [megabytes](OutputFile &file) {
        std::vector<std::shared_ptr<Log>> logs;
        for (const QFileInfo &log : QDir(test::sharedPath(u"mavlink/logs"_s)).entryInfoList({u"*.tlog"_s})) {
            if (test::readJson(log.path() + u'/' + log.baseName() + u".expected.json"_s)[u"bytes_outside_good_records"]
                == 0)
                logs.push_back(valueOf(Log::open(log.filePath(), builtInFamilies())));
        }
        Timestamp time = fromUnixMicroseconds(1'700'000'000'000'000);
        for (std::size_t written = 0, turn = 0; written < std::size_t(megabytes) * 1'000'000; ++turn) {
            Bytes part;
            time = appendShifted(part, *logs.at(turn % logs.size()), time);
            check(file.write(part));
            written += part.size();
        }
    });
}

QString largeDataFlash(int megabytes)
{
    return keptFile(u"%1MB.bin"_s.arg(megabytes), [megabytes](OutputFile &file) {
        Bytes log = test::fileContent(test::sharedPath(u"flight/logs/copter_4.5_compass_tip_over.bin"_s));
        std::map<std::uint8_t, std::pair<std::size_t, bool>> lengthAndTimeById{{128, {89, false}}};
        std::vector<std::size_t> offsets;
        std::size_t end = 0;
        for (; end + 255 < log.size(); end += lengthAndTimeById.at(log[end + 2]).first) {
            if (log[end + 2] == 128)
                lengthAndTimeById[log[end + 3]] = {log[end + 4], asText(log).substr(end + 25).starts_with("TimeUS")};
            else if (lengthAndTimeById[log[end + 2]].second)
                offsets.push_back(end + 3);
        }
        log.resize(end);
        writeRepeated(file, {}, log, offsets, 92100ms, megabytes);
    });
}

QString largeULog(int megabytes)
{
    return keptFile(u"%1MB.ulg"_s.arg(megabytes), [megabytes](OutputFile &file) {
        const Bytes log = test::fileContent(test::sharedPath(u"onboard/logs/px4_1.15_quad_failsafe.ulg"_s));
        Bytes head(log.begin(), log.begin() + 16);
        Bytes data;
        std::vector<std::size_t> offsets;
        for (std::size_t start = head.size(), size = 0; start < log.size(); start += size) {
            size = 3 + readLittleEndian<std::uint16_t>(log, start);
            if (log[start + 2] == 'D')
                offsets.push_back(data.size() + 5);
            if (log[start + 2] != 'L')
                append(log[start + 2] == 'D' ? data : head, ByteView(log).subspan(start, size));
        }
        writeRepeated(file, head, data, offsets, 79700ms, megabytes);
    });
}

QString longRecording(std::chrono::minutes length)
{
    return keptFile(u"%1min.mcap"_s.arg(length.count()), [length](OutputFile &file) {
        test::DemoRun demo(builtInFamilies(), 1);
        for (const Timestamp end = demo.now() + length; demo.now() < end;)
            check(file.write(demo.step()));
        check(file.write(demo.finish()));
    });
}

} // namespace binnacle::bench

int main(int argc, char **argv)
{
    const QTemporaryDir home;
    binnacle::test::isolate(home.path());
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 1;
}
