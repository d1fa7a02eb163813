#include "tests/support/canned_roomba.h"
#include "tests/support/canned_srv1.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <QJsonArray>
#include <QTcpServer>

#include <csignal>

namespace binnacle::test {

class ConnectTest : public QObject {
    Q_OBJECT

    /// The fields of each different `sensors` record that the replies give.
    static QList<QJsonObject> decodeThroughPty(const std::vector<Bytes> &replies)
    {
        const CannedRoomba robot(replies);
        Program station({u"connect"_s, robot.address()});
        QList<QJsonObject> seen;
        std::ignore = QTest::qWaitFor(
            [&] {
                for (const QJsonObject &record : station.records(u"sensors"_s)) {
                    if (!seen.contains(record[u"fields"].toObject()))
                        seen << record[u"fields"].toObject();
                }
                return std::size_t(seen.size()) >= replies.size();
            },
            patienceMs);
        return seen;
    }

private slots:
    void onlyVerboseTellsWhatTheLinkDoes()
    {
        for (const bool isVerbose : {false, true}) {
            Program run(QStringList{u"connect"_s, u"roomba+sim:"_s, u"--do=mode safe"_s, u"--verbose"_s}.first(
                isVerbose ? 4 : 3));
            QCOMPARE(run.exitStatus(), 0);
            QCOMPARE(run.errors().contains(u"binnacle.link: \"roomba\" is open"), isVerbose);
        }
    }

    void sciCapturesDecode()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const QMap<QString, QString> namesById{{u"8"_s, u"wall"_s},
                                               {u"9"_s, u"cliff_left"_s},
                                               {u"10"_s, u"cliff_front_left"_s},
                                               {u"11"_s, u"cliff_front_right"_s},
                                               {u"12"_s, u"cliff_right"_s},
                                               {u"13"_s, u"virtual_wall"_s},
                                               {u"19"_s, u"distance_mm"_s},
                                               {u"21"_s, u"charging_state"_s},
                                               {u"22"_s, u"voltage_mv"_s},
                                               {u"23"_s, u"current_ma"_s},
                                               {u"24"_s, u"temperature_c"_s},
                                               {u"25"_s, u"charge_mah"_s},
                                               {u"26"_s, u"capacity_mah"_s}};
        const QJsonArray cases = readJson(sharedPath(u"roomba/data/sci_replies.json"_s))[u"cases"].toArray();
        QCOMPARE(cases.size(), 2);
        for (const auto &each : cases) {
            const QJsonObject capture = each.toObject();
            const QJsonObject fields = decodeThroughPty({hex(capture[u"hex"].toString().toStdString())}).value(0);
            for (const QString &id : namesById.keys()) {
                QVERIFY(fields.contains(namesById[id]));
                QCOMPARE(fields[namesById[id]].toVariant().toInt(), capture[u"values"][id].toInt());
            }
        }
    }

    void eachBitAloneSetsOneField()
    {
        const std::map<int, QString> namesByOffset{
            {0, u"bump_right bump_left wheel_drop_right wheel_drop_left wheel_drop_caster"_s},
            {1, u"wall"_s},
            {2, u"cliff_left"_s},
            {3, u"cliff_front_left"_s},
            {4, u"cliff_front_right"_s},
            {5, u"cliff_right"_s},
            {6, u"virtual_wall"_s},
            {7,
             u"overcurrent_side_brush overcurrent_vacuum overcurrent_main_brush overcurrent_right_wheel overcurrent_left_wheel"_s},
            {11, u"button_max button_clean button_spot button_power"_s}};
        // The charge numbers the packet.
        std::vector<Bytes> replies;
        QStringList names;
        for (const auto &[offset, bits] : namesByOffset) {
            for (int bit = 0; const QString &name : bits.split(u' ')) {
                Bytes &reply =
                    replies.emplace_back(hex("00000000000000000000 ff00 0000 0000 00 3e80 0000 14 0000 0a88"));
                reply[offset] = 1 << bit++;
                reply[23] = names.size();
                names << name;
            }
        }
        const QList<QJsonObject> seen = decodeThroughPty(replies);
        QCOMPARE(seen.size(), 20);
        for (const QJsonObject &fields : seen) {
            QStringList set = fields.keys();
            set.removeIf([&fields](const QString &name) { return fields[name] != true; });
            QCOMPARE(set, QStringList{names[fields[u"charge_mah"].toInt()]});
        }
    }

    void negativeValuesKeepTheirSign()
    {
        const QJsonObject fields =
            decodeThroughPty({hex("00000000000000000000 ff00 ff38 ffd8 00 3e80 fa24 fb 0500 0a88")}).value(0);
        QCOMPARE(fields[u"distance_mm"], -200);
        VERIFY_NEAR(fields[u"angle_deg"].toDouble(), -17.77, 0.01);
        QCOMPARE(fields[u"current_ma"], -1500);
        QCOMPARE(fields[u"temperature_c"], -5);
    }

    void aRobotBehindBluetoothConnects()
    {
        const CannedRoomba robot({hex("00000000000000000000 ff00 0000 0000 00 3e80 0000 14 0500 0a88")}, 400ms);
        Program station({u"connect"_s, robot.address()});
        QTRY_VERIFY_WITH_TIMEOUT(station.records(u"sensors"_s).size() > 3, patienceMs);
        for (const QJsonObject &record : station.records(u"sensors"_s))
            QCOMPARE(record[u"fields"][u"voltage_mv"], 16000);
    }

    void anSrv1IsNotPolledAfterItsLastStop()
    {
        PtyLink cable;
        const CannedSrv1 robot(cable);
        cable.open();
        Program station({u"connect"_s, u"srv1+serial:"_s + cable.path(), u"--do=drive 40 40"_s, u"--do=wait 600"_s});
        QTRY_VERIFY_WITH_TIMEOUT(robot.isDriving(), patienceMs);
        station.signal(SIGINT);
        QCOMPARE(station.exitStatus(), 0);
        QTRY_VERIFY(robot.heard.endsWith(QByteArray::fromHex("4d000000")));
    }

    void aSignalFlushesTheStop_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("SIGINT") << SIGINT;
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGHUP") << SIGHUP;
    }

    void aSignalFlushesTheStop()
    {
        QFETCH(int, number);
        const CannedRoomba robot;
        Program station({u"connect"_s, robot.address(), u"--do=mode safe"_s, u"--do=drive 200"_s, u"--do=wait 600"_s});
        const QByteArray forward = QByteArray::fromHex("8900c8");
        QTRY_VERIFY_WITH_TIMEOUT(robot.heard.contains(forward), patienceMs);
        station.signal(number);
        QCOMPARE(station.exitStatus(), 0);
        QTRY_VERIFY(robot.heard.lastIndexOf(QByteArray::fromHex("890000")) > robot.heard.lastIndexOf(forward));
    }

    void aVanishedPortWarnsOfMotion()
    {
        CannedRoomba robot;
        Program station({u"connect"_s, robot.address(), u"--do=mode safe"_s, u"--do=drive 200"_s, u"--do=wait 600"_s});
        QTRY_VERIFY_WITH_TIMEOUT(robot.heard.contains(QByteArray::fromHex("8900c8")), patienceMs);
        robot.unplug();
        QTRY_VERIFY_WITH_TIMEOUT(station.errors().contains(u"has gone: check the cable"_s), patienceMs);
        QCOMPARE(station.errors().count(u"Link lost"_s), 1);
        station.signal(SIGINT);
        QVERIFY(station.exitStatus() >= 0);
    }

    void aProgramThatDrivesOnIsWarnedOf()
    {
        const Scratch folder;
        const QString program = folder.write(asBytes("MOTORS 40, 40\n1 GOTO 1\n"), u"endless.bas"_s);
        Program station({u"connect"_s, u"srv1+sim:"_s, u"--do=upload "_s + program, u"--do=run"_s, u"--do=wait 0.5"_s});
        QCOMPARE(station.exitStatus(), 0);
        VERIFY_CONTAINS(station.errors(), u"a stored program is still running");
    }

    void aSnapshotRenewsOnlyAPicture()
    {
        const Scratch folder;
        const QString log = folder.write(asBytes("a flight"), u"flight.tlog"_s);
        const auto snapshot = [&log](const QString &flag) {
            return QStringList{u"connect"_s, u"srv1+sim:"_s, u"--do=snapshot %1%2"_s.arg(log, flag)};
        };
        Program refused(snapshot({}));
        QCOMPARE(refused.exitStatus(), 1);
        VERIFY_CONTAINS(refused.errors(), u"--force");
        QCOMPARE(asText(fileContent(log)), "a flight");

        QCOMPARE(Program(snapshot(u" --force"_s)).exitStatus(), 0);
        QVERIFY(asText(fileContent(log)).starts_with("\xFF\xD8"));
        QCOMPARE(Program(snapshot({})).exitStatus(), 0);
    }

    void aPortThatCannotBeOpenedGetsOneClearLine()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QString refused = u"srv1+tcp://127.0.0.1:%1"_s.arg(server.serverPort());
        server.close();
        const QMap<QString, QString> causes{{refused, u"refused"_s},
                                            {u"roomba+serial:"_s + sourcePath(u"ttyNone"_s), u"does not exist"_s},
                                            {u"helm+serial:"_s + sourcePath(u"LICENSE"_s), u"not a serial port"_s}};
        for (const QString &address : causes.keys()) {
            Program station({u"connect"_s, address});
            QCOMPARE(station.exitStatus(), 1);
            VERIFY_CONTAINS(station.errors(), causes[address]);
            QCOMPARE(station.errors().count(u'\n'), 1);
        }
    }

    void eachSimulatorServesEachLink_data()
    {
        QTest::addColumn<QString>("topic");
        const QMap<QString, QString> topics{{u"srv1"_s, u"frame"_s},
                                            {u"roomba"_s, u"sensors"_s},
                                            {u"mavlink"_s, u"SYS_STATUS"_s},
                                            {u"helm"_s, u"status"_s}};
        for (const QString &kind : topics.keys()) {
            for (const char *link : {"--pty", "--tcp 0", "--udp 127.0.0.1:0"})
                QTest::addRow("sim %s %s --ready", qPrintable(kind), link) << topics[kind];
        }
    }

    void eachSimulatorServesEachLink()
    {
        QFETCH(QString, topic);
        Program simulator(toQString(QTest::currentDataTag()).split(u' '));
        Program station({u"connect"_s, simulator.firstLine()});
        QTRY_VERIFY_WITH_TIMEOUT(!station.records(topic).isEmpty(), patienceMs);
        for (Program *program : {&station, &simulator}) {
            program->signal(SIGTERM);
            QCOMPARE(program->exitStatus(), 0);
        }
    }

    void aRestartedRobotIsFoundAgain()
    {
        auto simulator = std::make_unique<Program>(u"sim mavlink --tcp 0"_s.split(u' '));
        const QString address = simulator->firstLine();
        Program station({u"connect"_s, address});
        QTRY_VERIFY_WITH_TIMEOUT(!station.records(u"HEARTBEAT"_s).isEmpty(), patienceMs);
        simulator.reset();
        QTRY_VERIFY_WITH_TIMEOUT(station.errors().contains(u"Link lost"_s), patienceMs);
        const qsizetype before = station.records().size();
        const Program again({u"sim"_s, u"mavlink"_s, u"--tcp"_s, address.section(u':', -1)});
        QTRY_VERIFY_WITH_TIMEOUT(station.records().size() > before + 3, patienceMs);
    }
};

BINNACLE_TEST(ConnectTest)

} // namespace binnacle::test

#include "connect_test.moc"
