#include "core/platform/files.h"
#include "tests/support/made_flight.h"
#include "tests/support/program.h"
#include "tests/support/real_logs.h"
#include "tests/support/scratch.h"

#include <QTemporaryDir>

namespace binnacle::test {

class HealthCommandTest : public QObject {
    Q_OBJECT

    static QString logPath(const QString &name) { return sharedPath(u"mavlink/logs/%1.tlog"_s.arg(name)); }

private slots:
    void theExitStatusTellsOfFaults_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<int>("strictStatus");
        QTest::addColumn<QString>("part");
        QTest::newRow("px4_quad_mavproxy_v2") << 3 << 3 << u"required but missing"_s;
        QTest::newRow("arducopter_mp_2013_v1") << 0 << 0 << u"healthy throughout"_s;
        QTest::newRow("rover_generic_mavproxy_v2") << 0 << 0 << u"reports nothing about its sensors"_s;
        QTest::newRow("arducopter_junk_v2") << 0 << 3 << u"never while"_s;
    }
    void theExitStatusTellsOfFaults()
    {
        SKIP_WITHOUT_SHARED_DATA();
        QFETCH(QString, part);
        const QString path = logPath(toQString(QTest::currentDataTag()));
        Program plain({u"health"_s, path});
        QTEST(plain.exitStatus(), "status");
        VERIFY_CONTAINS(QString::fromUtf8(plain.output()), part);
        Program strict({u"health"_s, path, u"--strict"_s, u"--json"_s});
        QTEST(strict.exitStatus(), "strictStatus");
        QCOMPARE(strict.records().at(0)[u"fault_at_any_time"].toBool(), strict.exitStatus() == 3);
    }

    void aFaultInFlightIsReportedWithItsTimes()
    {
        const Scratch folder;
        Program health({u"health"_s, folder.write(MadeFlight().tlog()), u"--json"_s});
        QCOMPARE(health.exitStatus(), 3);
        const QJsonValue fault = health.records().at(0)[u"vehicles"][0][u"faults"][0];
        QCOMPARE(fault[u"sensor"], u"GPS"_s);
        QCOMPARE(fault[u"from_s"], 30);
        QCOMPARE(fault[u"duration_s"], 10);
    }

    void thePageIsSavedButReplacesNothingUnasked()
    {
        const Scratch folder;
        const QString page = folder.path(u"report.html"_s);
        const QStringList arguments{u"health"_s, folder.write(MadeFlight{.length = 20s}.tlog(), u"calm.tlog"_s),
                                    u"--html"_s, page};
        VERIFY_OK(writeFile(page, asBytes("mine")));
        QCOMPARE(Program(arguments).exitStatus(), 1);
        QCOMPARE(toByteArray(fileContent(page)), "mine");
        QCOMPARE(Program(arguments + QStringList{u"--force"_s}).exitStatus(), 0);
        QVERIFY(toByteArray(fileContent(page)).contains("<h1>Vehicle health: calm.tlog</h1>"));
    }
};

BINNACLE_TEST(HealthCommandTest)

} // namespace binnacle::test

#include "health_test.moc"
