#include "tests/support/made_dataflash.h"
#include "tests/support/made_flight.h"
#include "tests/support/made_route.h"
#include "tests/support/made_ulog.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <QJsonArray>

namespace binnacle::test {

class FlightLogCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void seriesPrintsSecondsAndValuesInBaseUnits()
    {
        const Scratch scratch;
        const QString tlog = scratch.write(MadeFlight().tlog(), u"a.tlog"_s);
        const QString onboard = scratch.write(MadeDataFlash::flight().bytes, u"a.bin"_s);
        QCOMPARE(
            cliOutput({u"series"_s, tlog, u"SYS_STATUS.voltage_battery"_s, u"--from"_s, u"1"_s, u"--to"_s, u"1.5"_s}),
            "time_s,SYS_STATUS.voltage_battery\n1.000000,16.798\n1.500000,16.797\n");
        QCOMPARE(cliOutput({u"series"_s, onboard, u"flight.roll"_s, u"--from"_s, u"9.9"_s}),
                 "time_s,flight.roll\n9.900000,9.9\n10.000000,10\n");
        QCOMPARE(cliOutput({u"series"_s, onboard, u"flight.mode"_s, u"--to"_s, u"0"_s}).split('\n').at(1),
                 "0.000000,5,Loiter");
        Program absent({u"series"_s, onboard, u"ATT.Rol"_s});
        QCOMPARE(absent.exitStatus(), 1);
        VERIFY_CONTAINS(absent.errors(), u"ATT has: TimeUS, DesRoll, Roll"_s);
        QCOMPARE(Program({u"series"_s, onboard, u"Roll"_s}).exitStatus(), 2);
    }

    void seriesWorksOutAnExpressionOrSaysWhereItIsWrong()
    {
        const Scratch scratch;
        const QString log = scratch.write(MadeDataFlash::flight().bytes, u"a.bin"_s);
        QCOMPARE(cliOutput({u"series"_s, log, u"max(flight.roll, 1) * BAT.Volt"_s, u"--to"_s, u"0.1"_s}),
                 "time_s,\"max(flight.roll, 1) * BAT.Volt\"\n0.000000,16\n0.100000,15.9921875\n");
        Program wrong({u"series"_s, log, u"BAT.Volt + sqr(2)"_s});
        QCOMPARE(wrong.exitStatus(), 2);
        VERIFY_CONTAINS(wrong.errors(), u"There is no function sqr (at character 12)"_s);
        QCOMPARE(Program({u"series"_s, log, u"BAT.Volt - BAT.Vlt"_s}).exitStatus(), 1);
    }

    void csvCanGiveSecondsFromTheStart()
    {
        const Scratch scratch;
        const QString log = scratch.write(MadeFlight().tlog(), u"a.tlog"_s);
        const QStringList words{u"export"_s, log,      u"--topic"_s,   u"HEARTBEAT"_s,
                                u"--from"_s, u"1.2"_s, u"--seconds"_s, u"--format"_s};
        const QList<QByteArray> rows = cliOutput(words + QStringList{u"csv"_s}).split('\n');
        QVERIFY(rows.at(0).startsWith("time_us,time_s,"));
        QCOMPARE(rows.at(1).split(',').at(1), "1.500000");
        QCOMPARE(Program(words + QStringList{u"jsonl"_s}).exitStatus(), 2);
    }

    void exportWritesTheTrackOrSaysWhyNot()
    {
        const Scratch scratch;
        const QString log = scratch.write(MadeRoute().tlog(), u"a.tlog"_s);
        QCOMPARE(cliOutput({u"export"_s, log, u"--format"_s, u"gpx"_s, u"--from"_s, u"51"_s}).count("<trkpt"), 10);
        QCOMPARE(cliOutput({u"export"_s, log, u"--format"_s, u"kml"_s}).count("<LineString>"), 1);
        QCOMPARE(Program({u"export"_s, log, u"--format"_s, u"kml"_s, u"--topic"_s, u"ATTITUDE"_s}).exitStatus(), 2);
        Program none({u"export"_s, scratch.write(MadeFlight().tlog(), u"b.tlog"_s), u"--format"_s, u"kml"_s, u"-o"_s,
                      scratch.path(u"b.kml"_s)});
        QCOMPARE(none.exitStatus(), 1);
        VERIFY_CONTAINS(none.errors(), u"no latitude and longitude"_s);
        QVERIFY(!QFile::exists(scratch.path(u"b.kml"_s)));
    }

    void paramsPrintsSavesAndCompares()
    {
        const Scratch scratch;
        const QString log = scratch.write(MadeDataFlash::flight().bytes, u"a.bin"_s);
        QCOMPARE(cliOutput({u"params"_s, log, u"--json"_s}), "{\"RTL_ALT\":3000,\"WPNAV_SPEED\":500}\n");
        QCOMPARE(cliOutput({u"params"_s, log}).split('\n').first().simplified(),
                 "RTL_ALT 3000 default 1500, was 2000, 3000 at 00:05");
        for (const QString &format : {u"param"_s, u"params"_s}) {
            const QString saved = scratch.write(viewOf(cliOutput({u"params"_s, log, u"--format"_s, format})), format);
            QCOMPARE(cliOutput({u"params"_s, log, saved, u"--json"_s}), "{}\n");
        }
        const QString other = scratch.write(asBytes("RTL_ALT,1500\nWPNAV_SPEED,500\nNEW,0.5\n"), u"b.param"_s);
        QCOMPARE(cliOutput({u"params"_s, log, other, u"--json"_s}), "{\"NEW\":[null,0.5],\"RTL_ALT\":[3000,1500]}\n");
        Program none({u"params"_s, scratch.write(MadeFlight().tlog())});
        QCOMPARE(none.exitStatus(), 1);
        VERIFY_CONTAINS(none.errors(), u"holds no parameters"_s);
    }

    void aLiveVehiclesParametersReachItsRecording()
    {
        const Scratch scratch;
        const QString recording = scratch.path(u"a.mcap"_s);
        cliOutput({u"connect"_s, u"mavlink+sim:"_s, u"--do"_s, u"params"_s, u"--record"_s, recording});
        QCOMPARE(QJsonDocument::fromJson(cliOutput({u"params"_s, recording, u"--json"_s}))[u"BATT_LOW_VOLT"], 14.25);
    }

    void healthInfersAnOnboardLogsSensorsAndSaysSo()
    {
        Program health({u"health"_s, u"--json"_s, m_scratch.write(MadeDataFlash::flight().bytes)});
        QCOMPARE(health.exitStatus(), 3);
        const QJsonValue vehicle = QJsonDocument::fromJson(health.output())[u"vehicles"][0];
        QCOMPARE(vehicle[u"inferred"], true);
        QCOMPARE(vehicle[u"armed_s"], 10);
        QCOMPARE(vehicle[u"lowest_voltage_v"], 16 - 100 / 128.0);
        QCOMPARE(vehicle[u"faults"].toArray().size(), 1);
        QCOMPARE(vehicle[u"faults"][0][u"sensor"], u"Compass"_s);
        QCOMPARE(vehicle[u"faults"][0][u"from_s"], 3);
        QCOMPARE(vehicle[u"faults"][0][u"duration_s"], 1);
    }

    void recordsAndTablesNameTheirInstances()
    {
        MadeULog made = MadeULog::flight(0);
        made.subscribe(2, "battery_status", 1);
        made.data(2, 100'500'000, 12.5F, 1, 2);
        const QString log = m_scratch.write(made.bytes);
        QCOMPARE(cliOutput({u"state"_s, log, u"--at"_s, u"0.5"_s}).split('\n').at(1),
                 "{\"time_us\":100500000,\"device\":\"ulog\",\"topic\":\"battery_status\",\"instance\":1,\"fields\":{"
                 "\"timestamp\":100500000,"
                 "\"voltage_v\":12.5,\"cells[0].millivolts\":1,\"cells[1].millivolts\":2}}");
        cliOutput({u"export"_s, log, u"--format"_s, u"csv"_s, u"-o"_s, m_scratch.path(u"tables"_s)});
        QCOMPARE(asText(fileContent(m_scratch.path(u"tables/battery_status.csv"_s))),
                 "time_us,instance,timestamp,voltage_v,cells[0].millivolts,cells[1].millivolts\n"
                 "100000000,0,100000000,16.0,4000,4001\n100500000,1,100500000,12.5,1,2\n");
        const QJsonDocument info = QJsonDocument::fromJson(cliOutput({u"info"_s, log, u"--json"_s}));
        QCOMPARE(info[u"format"], u"ulog"_s);
        QVERIFY(info[u"start_time_us"].isNull());
    }

    void aWholeCsvExportEqualsOneOfASingleTopic()
    {
        const QString log = m_scratch.write(MadeDataFlash::flight(2000).bytes);
        cliOutput({u"export"_s, log, u"--format"_s, u"csv"_s, u"-o"_s, m_scratch.path(u"all"_s)});
        const QByteArray single = cliOutput({u"export"_s, log, u"--format"_s, u"csv"_s, u"--topic"_s, u"MAG"_s});
        QCOMPARE(single.count('\n'), 1 + 2 * 20001);
        QCOMPARE(toByteArray(fileContent(m_scratch.path(u"all/MAG.csv"_s))), single);
    }

private:
    Scratch m_scratch;
};

BINNACLE_TEST(FlightLogCommandsTest)

} // namespace binnacle::test

#include "flight_log_test.moc"
