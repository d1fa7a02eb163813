#include "tests/support/program.h"
#include "tests/support/real_logs.h"
#include "tests/support/scratch.h"

#include <QJsonArray>

#include <csignal>

namespace binnacle::test {

class RecordAndExportTest : public QObject {
    Q_OBJECT

    using RecordsByDevice = std::map<QString, QList<QJsonObject>>;

    static RecordsByDevice byDevice(const QList<QJsonObject> &records)
    {
        RecordsByDevice sorted;
        for (const QJsonObject &record : records)
            sorted[record[u"device"].toString()] << record;
        return sorted;
    }

    static QList<QJsonObject> recordsFrom(const QStringList &arguments)
    {
        Program program(arguments);
        return program.exitStatus() == 0 ? program.records() : QList<QJsonObject>();
    }

    static QString realLog() { return sharedPath(u"mavlink/logs/ardusub_qgc_v2.tlog"_s); }
    static QString versionOne() { return sourcePath(u"tests/data/recording-v1.mcap"_s); }

private slots:
    void aDeletedRecordingIsNamedAndGoesOn()
    {
        const Scratch scratch;
        const QString path = scratch.path(u"run.mcap"_s);
        Program station(
            {u"connect"_s, u"srv1+sim:?fault=pad-before-end,pad-after-end,stray-header-byte"_s, u"--record"_s, path});
        QTRY_VERIFY_WITH_TIMEOUT(!station.records(u"frame"_s).isEmpty() && QFile::exists(path), patienceMs);
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY_WITH_TIMEOUT(station.errors().contains(path + u" was deleted"_s), patienceMs);
        const qsizetype framesBefore = station.records(u"frame"_s).size();
        QTRY_VERIFY_WITH_TIMEOUT(station.records(u"frame"_s).size() > framesBefore, patienceMs);
        station.signal(SIGINT);
        station.exitStatus();
        cliOutput({u"export"_s, path, u"--format"_s, u"jpeg"_s, u"-o"_s, scratch.path(u"frames"_s)});
        QCOMPARE(scratch.names(u"frames"_s).size(), station.records(u"frame"_s).size());
    }

    void aKilledRecordingHoldsAllButTheLastSecond()
    {
        const Scratch scratch;
        const QString path = scratch.path(u"run.mcap"_s);
        QStringList arguments{u"connect"_s,
                              u"srv1+sim:?baud=921600"_s,
                              u"roomba+sim:"_s,
                              u"mavlink+sim:"_s,
                              u"helm+sim:"_s,
                              u"--record"_s,
                              path};
        for (
            const QString &command :
            u"helm: key C52B,wait-paired,mode safe,srv1: drive 30 40,roomba: drive 150,steer 1 0.2,rate ATTITUDE 20,wait 600"_s
                .split(u','))
            arguments << u"--do"_s << command;
        Program station(arguments);
        QTRY_VERIFY2_WITH_TIMEOUT(station.records(u"ATTITUDE"_s).size() > 50, qPrintable(station.errors()), patienceMs);
        station.signal(SIGKILL);
        QCOMPARE(station.exitStatus(), -1);

        const qint64 endUs = station.records().last()[u"time_us"].toInteger();
        RecordsByDevice replayed = byDevice(recordsFrom({u"export"_s, path, u"--format"_s, u"jsonl"_s}));
        QCOMPARE(replayed.size(), 4U);
        for (auto &[device, live] : byDevice(station.records())) {
            live.removeIf(
                [endUs](const QJsonObject &record) { return record[u"time_us"].toInteger() > endUs - 1'000'000; });
            QVERIFY(!live.isEmpty());
            QCOMPARE(replayed[device].mid(0, live.size()), live);
        }
        QCOMPARE(Program({u"repair"_s, path}).exitStatus(), 0);
        QCOMPARE(byDevice(recordsFrom({u"export"_s, scratch.path(u"run-repaired.mcap"_s), u"--format"_s, u"jsonl"_s})),
                 replayed);
    }

    void theFirstFormatStillOpensWhole()
    {
        const auto info = QJsonDocument::fromJson(cliOutput({u"info"_s, versionOne(), u"--json"_s}));
        const QJsonDocument expected = readJson(sourcePath(u"tests/data/recording-v1.json"_s));
        QCOMPARE(info[u"skipped_bytes"], 0);
        QCOMPARE(info[u"devices"], expected[u"devices"]);
        QCOMPARE(info[u"duration_s"], expected[u"duration_s"]);
        const QJsonObject counts = expected[u"counts"].toObject();
        QVERIFY(counts.size() > 8);
        for (const QString &topic : counts.keys())
            QCOMPARE(info[u"counts"][topic], counts[topic]);
    }

    void csvEqualsPymavlinks_data() { addRealLogRows(); }

    void csvEqualsPymavlinks()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, stem);
        QCOMPARE(cliOutput({u"export"_s, path, u"--format"_s, u"csv"_s, u"--topic"_s, u"SYS_STATUS"_s}),
                 toByteArray(fileContent(stem + u".sys_status.csv"_s)));
    }

    void aCleanTlogExportsAsItself_data() { addRealLogRows(); }

    void aCleanTlogExportsAsItself()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, stem);
        const QJsonDocument expected = readJson(stem + u".expected.json"_s);
        const QByteArray exported = cliOutput({u"export"_s, path, u"--format"_s, u"tlog"_s});
        if (expected[u"format"] == u"tlog"_s && expected[u"bytes_outside_good_records"] == 0)
            QVERIFY(exported == toByteArray(fileContent(path)));
        const Scratch scratch;
        QCOMPARE(
            QJsonDocument::fromJson(cliOutput({u"info"_s, scratch.write(viewOf(exported)), u"--json"_s}))[u"counts"],
            expected[u"counts"]);
    }

    void stateIsTheLatestOfEachRecordUpToThen()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const QList<QJsonObject> before =
            recordsFrom({u"export"_s, realLog(), u"--format"_s, u"jsonl"_s, u"--to"_s, u"1:00.5"_s});
        const QList<QJsonObject> state = recordsFrom({u"state"_s, realLog(), u"--at"_s, u"60.5"_s});
        std::map<QString, QJsonObject> latest;
        for (const QJsonObject &record : before)
            latest[record[u"topic"].toString()] = record;
        QVERIFY(latest.size() > 15);
        for (const auto &[topic, record] : latest)
            QVERIFY2(state.contains(record), qPrintable(topic));
        for (const QJsonObject &record : state)
            QVERIFY(before.contains(record));
    }

    void aRecordingCarriesItsDialect()
    {
        const Scratch scratch;
        const QByteArray xml = "<mavlink><messages><message id='30' name='TILT'><field type='uint32_t' "
                               "name='uptime'/></message></messages></mavlink>";
        const QString dialect = scratch.write(viewOf(xml), u"mine.xml"_s);
        cliOutput({u"connect"_s, u"mavlink+sim:"_s, u"--dialect"_s, dialect, u"--do"_s, u"wait 0.1"_s, u"--record"_s,
                   scratch.path(u"run"_s)});
        QVERIFY(toByteArray(fileContent(scratch.path(u"run"_s))).contains(xml));
    }

    void nothingIsOverwrittenUnasked()
    {
        const Scratch scratch;
        const QString precious = scratch.write(asBytes("precious"), u"file"_s);
        const QString log = scratch.write(fileContent(versionOne()));
        const QStringList exporting{u"export"_s, log, u"--format"_s, u"jsonl"_s, u"-o"_s};
        for (const QStringList &arguments :
             {exporting + QStringList{precious}, exporting + QStringList{log, u"--force"_s},
              QStringList{u"repair"_s, log, u"-o"_s, precious},
              QStringList{u"connect"_s, u"roomba+sim:"_s, u"--record"_s, precious}}) {
            Program program(arguments);
            QCOMPARE(program.exitStatus(), 1);
            VERIFY_CONTAINS(program.errors(), u"Choose another name");
        }
        QCOMPARE(Program({u"connect"_s, u"roomba+serial:"_s + scratch.path(u"typo"_s), u"--record"_s, precious,
                          u"--force"_s})
                     .exitStatus(),
                 1);
        QCOMPARE(fileContent(precious), toBytes(asBytes("precious")));
        QCOMPARE(fileContent(log), fileContent(versionOne()));
        cliOutput(exporting + QStringList{precious, u"--force"_s});
        QVERIFY(asText(fileContent(precious)).starts_with("{\"time_us\""));
    }

    void aFaultyExportSaysWhyAndLeavesNothing_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("--format csv --topic SYSSTATUS -o OUT") << 1 << u"no topic SYSSTATUS. It has: "_s;
        QTest::newRow("--format jsonl --from 9999 -o OUT") << 1 << u"The log ends at"_s;
        QTest::newRow("--format jsonl --from 2 --to 1 -o OUT") << 2 << u"ends before it begins"_s;
        QTest::newRow("--format jsonl --from soon") << 2 << u"soon"_s;
        QTest::newRow("--format xls") << 2 << u"xls"_s;
        QTest::newRow("--format csv") << 2 << u"make a folder"_s;
        QTest::newRow("--format jsonl -o /dev/full") << 1 << u"No space left"_s;
        QTest::newRow("--format mcap -o OUT/no/such") << 1 << u"Cannot write"_s;
    }

    void aFaultyExportSaysWhyAndLeavesNothing()
    {
        QFETCH(const int, status);
        QFETCH(const QString, cause);
        const Scratch scratch;
        Program program(
            QStringList{u"export"_s, versionOne()}
            + toQString(QTest::currentDataTag()).split(u' ').replaceInStrings(u"OUT"_s, scratch.path(u"out"_s)));
        QCOMPARE(program.exitStatus(), status);
        VERIFY_CONTAINS(program.errors(), cause);
        QCOMPARE(scratch.names(), QStringList());
    }
};

BINNACLE_TEST(RecordAndExportTest)

} // namespace binnacle::test

#include "record_test.moc"
