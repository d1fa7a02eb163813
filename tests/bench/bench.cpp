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
    if (process.exitCode() != 0 || errors.isEmpty())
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
