#include "core/link/pty_link.h"
#include "core/link/serial_link.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <QElapsedTimer>
#include <QSignalSpy>

#include <sys/file.h>

namespace binnacle::test {

class SerialLinkTest : public QObject {
    Q_OBJECT

private slots:
    void anAdapterIsFoundAgainUnderAnotherName()
    {
        auto first = std::make_unique<PtyLink>();
        PtyLink second;
        first->open();
        second.open();
        std::vector<SerialPort> ports{{first->path(), {}, u"A50285BI"_s}};
        SerialLink link(first->path(), 57600, {}, [&ports] { return ports; });
        const QSignalSpy opened(&link, &Link::opened);
        const QSignalSpy failed(&link, &Link::failed);
        link.open();
        QCOMPARE(opened.size(), 1);
        link.close();

        ports[0].serialNumber = u"another robot"_s;
        link.open();
        QCOMPARE(opened.size(), 1);
        VERIFY_CONTAINS(failed.at(0).at(0).toString(), u"A50285BI");

        ports.push_back({second.path(), {}, u"A50285BI"_s});
        Bytes heard;
        connect(&second, &Link::received, &second, [&heard](const Packet &packet) { append(heard, packet.bytes); });
        link.open();
        link.write(hex("80"), PeerId::Any);
        QTRY_COMPARE_WITH_TIMEOUT(heard, hex("80"), patienceMs);
    }

    void aPortOfTwoUnderOneSerialNumberIsFoundByItsInterface()
    {
        std::array<PtyLink, 3> terminals;
        for (PtyLink &terminal : terminals)
            terminal.open();
        const QString number = u"2B0028000D51"_s;
        std::vector<SerialPort> ports{{terminals[0].path(), {}, number, true, 0},
                                      {terminals[1].path(), {}, number, true, 2}};
        SerialLink link(terminals[1].path(), 115200, {}, [&ports] { return ports; });
        link.open();
        link.close();

        // The old path still exists, but is now the autopilot's other port.
        ports = {{terminals[1].path(), {}, number, true, 0}, {terminals[2].path(), {}, number, true, 2}};
        const QSignalSpy heard(&terminals[2], &Link::received);
        link.open();
        link.write(hex("FD"), PeerId::Any);
        QTRY_COMPARE_WITH_TIMEOUT(heard.size(), 1, patienceMs);
    }

    void theInterfaceIsReadWhereLinuxKeepsIt()
    {
        const Scratch sys;
        QVERIFY(QDir(sys.path()).mkpath(u"ttyACM1/device"_s) && QDir(sys.path()).mkpath(u"ttyUSB0/device"_s));
        std::ignore = sys.write(asBytes("02\n"), u"ttyACM1/device/bInterfaceNumber"_s);
        std::ignore = sys.write(asBytes("0a\n"), u"ttyUSB0/bInterfaceNumber"_s);
        QCOMPARE(usbInterfaceOf(u"ttyACM1"_s, sys.path()), 2);
        QCOMPARE(usbInterfaceOf(u"ttyUSB0"_s, sys.path()), 10);
        QCOMPARE(usbInterfaceOf(u"ttyS0"_s, sys.path()), std::nullopt);
    }

    void aHangUpIsNoticedWhenQtRaisesNoError()
    {
        PtyLink terminal;
        terminal.open();
        SerialLink link(terminal.path(), 57600);
        const QSignalSpy failed(&link, &Link::failed);
        link.open();
        QVERIFY(disconnect(link.findChild<QSerialPort *>(), &QSerialPort::errorOccurred, &link, nullptr));
        terminal.close();
        QTRY_COMPARE_WITH_TIMEOUT(failed.size(), 1, patienceMs);
        VERIFY_CONTAINS(failed.at(0).at(0).toString(), u"check the cable");
    }

    void aPortThatAnotherProgramHoldsSaysSo()
    {
        PtyLink terminal;
        terminal.open();
        QFile other(terminal.path());
        QVERIFY(other.open(QIODevice::ReadOnly) && flock(other.handle(), LOCK_EX) == 0);
        SerialLink link(terminal.path(), 57600);
        const QSignalSpy failed(&link, &Link::failed);
        link.open();
        QCOMPARE(failed.size(), 1);
        VERIFY_CONTAINS(failed.at(0).at(0).toString(), u"is in use");
        VERIFY_CONTAINS(failed.at(0).at(0).toString(), u"ModemManager");
    }

    // Only a least time is checked, which a slow machine cannot fail.
    void theLastBytesHaveLeftBeforeTheRateIsRestored()
    {
        PtyLink terminal;
        terminal.open();
        SerialLink link(terminal.path(), 1200);
        link.open();
        QElapsedTimer sinceWrite;
        sinceWrite.start();
        link.write(Bytes(12), PeerId::Any);
        link.close();
        QCOMPARE_GE(sinceWrite.elapsed(), 100);
    }
};

BINNACLE_TEST(SerialLinkTest)

} // namespace binnacle::test

#include "serial_link_test.moc"
