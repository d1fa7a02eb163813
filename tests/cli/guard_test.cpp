#include "core/link/serial_link.h"
#include "core/link/tcp_server_link.h"
#include "core/link/udp_link.h"
#include "tests/support/canned_roomba.h"
#include "tests/support/canned_srv1.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <QSignalSpy>

#include <csignal>
#include <thread>

namespace binnacle::test {

class GuardTest : public QObject {
    Q_OBJECT

    const QByteArray m_forward = QByteArray::fromHex("8900c8");
    const QByteArray m_halt = QByteArray::fromHex("890000");

    static QStringList driving(const CannedRoomba &robot)
    {
        return {u"connect"_s, robot.address(), u"--do=mode safe"_s, u"--do=drive 200"_s, u"--do=wait 600"_s};
    }

    /// A process that has ended has no program, even while nobody has collected its status.
    static bool isRunning(int processId) { return QFile::exists(u"/proc/%1/exe"_s.arg(processId)); }

    [[nodiscard]] bool hasHalted(const CannedRoomba &robot) const
    {
        return robot.heard.lastIndexOf(m_halt) > robot.heard.lastIndexOf(m_forward);
    }

private slots:
    void aDeadProgramsRoombaStopsAndItsPortIsFree_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("SIGSEGV") << SIGSEGV;
        QTest::newRow("SIGABRT") << SIGABRT;
        QTest::newRow("SIGKILL") << SIGKILL;
    }

    void aDeadProgramsRoombaStopsAndItsPortIsFree()
    {
        QFETCH(const int, number);
        const CannedRoomba robot;
        Program station(driving(robot));
        QTRY_VERIFY_WITH_TIMEOUT(robot.heard.contains(m_forward), patienceMs);
        const QList<int> guards = station.childIds();
        QCOMPARE(guards.size(), 1);
        station.signal(number);
        QVERIFY(station.exitStatus() != 0);
        QTRY_VERIFY_WITH_TIMEOUT(hasHalted(robot) && robot.heard.endsWith('\x80'), patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(guards[0]), patienceMs);

        SerialLink next(robot.path(), 57600);
        const QSignalSpy opened(&next, &Link::opened);
        next.open();
        QCOMPARE(opened.size(), 1);
    }

    void aFrozenProgramsRoombaStopsAndStaysStopped()
    {
        const CannedRoomba robot;
        Program station(driving(robot));
        QTRY_VERIFY_WITH_TIMEOUT(robot.heard.contains(m_forward), patienceMs);
        const int guard = station.childIds().value(0);
        station.signal(SIGSTOP);
        QTRY_VERIFY_WITH_TIMEOUT(hasHalted(robot) && !isRunning(guard), patienceMs);
        const qsizetype driveCount = robot.heard.count(m_forward);
        station.signal(SIGCONT);
        QCOMPARE(station.exitStatus(), 1);
        VERIFY_CONTAINS(station.errors(), u"its guard sent the robot a stop");
        QCOMPARE(robot.heard.count(m_forward), driveCount);
    }

    void aRobotAtRestHearsNothingFromTheGuard()
    {
        CannedRoomba robot;
        Program station({u"connect"_s, robot.address(), u"--do=mode safe"_s, u"--do=drive 200"_s, u"--do=wait 0.2"_s,
                         u"--do=stop"_s, u"--do=wait 600"_s});
        QTRY_VERIFY_WITH_TIMEOUT(robot.heard.contains(m_forward) && hasHalted(robot), patienceMs);
        robot.heard.clear();
        QTRY_VERIFY_WITH_TIMEOUT(robot.heard.count('\x8e') > 1, patienceMs);
        const int guard = station.childIds().value(0);
        station.signal(SIGKILL);
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(guard), patienceMs);
        QCoreApplication::processEvents();
        QCOMPARE(robot.heard.replace(QByteArray::fromHex("8e00"), ""), QByteArray());
    }

    void aHealthyRunUnderLoadKeepsOneGuardWhichEndsWithIt()
    {
        std::vector<std::jthread> load(2 * std::thread::hardware_concurrency());
        for (std::jthread &thread : load) {
            thread = std::jthread([](const std::stop_token &stop) {
                while (!stop.stop_requested()) {}
            });
        }
        const CannedRoomba robot;
        Program station(driving(robot));
        QTRY_VERIFY_WITH_TIMEOUT(robot.heard.contains(m_forward), patienceMs);
        const QList<int> guards = station.childIds();
        // At five polls a second, this is twice the guard's limit.
        const qsizetype pollCount = robot.heard.count('\x8e');
        QTRY_VERIFY_WITH_TIMEOUT(robot.heard.count('\x8e') > pollCount + 12, patienceMs);
        QVERIFY(!hasHalted(robot));
        QCOMPARE(station.childIds(), guards);
        station.signal(SIGINT);
        QCOMPARE(station.exitStatus(), 0);
        QVERIFY(!isRunning(guards.at(0)));
    }

    void aGuardThatDiesIsReplaced()
    {
        const CannedRoomba robot;
        Program station(driving(robot));
        QTRY_VERIFY_WITH_TIMEOUT(robot.heard.contains(m_forward), patienceMs);
        const int first = station.childIds().at(0);
        ::kill(first, SIGKILL);
        QTRY_VERIFY_WITH_TIMEOUT(station.childIds().value(0, first) != first, patienceMs);
        const qsizetype pollCount = robot.heard.count('\x8e');
        QTRY_VERIFY_WITH_TIMEOUT(robot.heard.count('\x8e') > pollCount + 1, patienceMs);
        QVERIFY(!hasHalted(robot));
        station.signal(SIGKILL);
        QTRY_VERIFY_WITH_TIMEOUT(hasHalted(robot), patienceMs);
    }

    void anSrv1IsStoppedOnEachKindOfLink_data()
    {
        QTest::addColumn<int>("number");
        for (const char *transport : {"serial", "tcp", "udpout"}) {
            QTest::addRow("%s SIGKILL", transport) << SIGKILL;
            QTest::addRow("%s SIGSTOP", transport) << SIGSTOP;
        }
    }

    void anSrv1IsStoppedOnEachKindOfLink()
    {
        QFETCH(const int, number);
        PtyLink terminal;
        TcpServerLink server(QHostAddress::LocalHost, 0);
        UdpLink socket(UdpLink::Role::Listen, u"127.0.0.1"_s, 0);
        const QMap<QString, Link *> links{{u"serial"_s, &terminal}, {u"tcp"_s, &server}, {u"udpout"_s, &socket}};
        const QString transport = toQString(QTest::currentDataTag()).section(u' ', 0, 0);
        const CannedSrv1 robot(*links[transport]);
        links[transport]->open();
        const QString place = transport == u"serial"
            ? terminal.path()
            : u"//127.0.0.1:%1"_s.arg(transport == u"tcp" ? server.port() : socket.localPort());
        Program station({u"connect"_s, u"srv1+%1:%2"_s.arg(transport, place), u"--do=video off"_s,
                         u"--do=drive 40 40"_s, u"--do=wait 600"_s});
        QTRY_VERIFY_WITH_TIMEOUT(robot.isDriving(), patienceMs);
        const int guard = station.childIds().at(0);
        station.signal(number);
        QTRY_VERIFY_WITH_TIMEOUT(!robot.isDriving() && !isRunning(guard), patienceMs);
    }

    void aMissingGuardIsReported()
    {
        const Scratch folder;
        QVERIFY(QFile::copy(programPath(u"binnacle-cli"_s), folder.path(u"binnacle-cli"_s)));
        const CannedRoomba robot;
        Program station(driving(robot), folder.path(u"binnacle-cli"_s));
        QTRY_VERIFY_WITH_TIMEOUT(station.errors().contains(u"binnacle-guard is missing"), patienceMs);
        VERIFY_CONTAINS(station.errors(), u"nothing will stop the robot");
    }
};

BINNACLE_TEST(GuardTest)

} // namespace binnacle::test

#include "guard_test.moc"
