#include "core/device/live/live_session.h"
#include "core/link/pty_link.h"
#include "core/link/serial_link.h"
#include "core/link/simulator_server.h"
#include "core/link/tcp_server_link.h"
#include "tests/core/families/helm/helm_rig.h"
#include "tests/support/program.h"

#include <QHostAddress>

namespace binnacle::test {

using namespace helm;

/// Real threads, terminals and sockets. The bytes are those of the 2008 example: helm 3, boat 5, key C52B.
class HelmLiveTest : public QObject {
    Q_OBJECT

    /// One end of a serial line, worked by hand.
    struct LineEnd {
        explicit LineEnd(Link &line)
            : link(line)
        {
            connect(&link, &Link::received, &context, [this](const Packet &packet) { append(bytes, packet.bytes); });
            link.open();
        }

        void write(const std::string &frameData) const
        {
            link.write(wrapFrame(hex(frameData), ApiMode::Plain), PeerId::Any);
        }

        /// Waits for a frame, and forgets all up to its end. A dot stands for any digit.
        bool awaits(const QString &pattern)
        {
            return QTest::qWaitFor(
                [&] {
                    const QRegularExpressionMatch found = QRegularExpression(pattern).match(toHex(bytes));
                    if (found.hasMatch())
                        bytes.erase(bytes.begin(), bytes.begin() + (found.capturedEnd() + 1) / 3);
                    return found.hasMatch();
                },
                patienceMs);
        }
        bool awaitsSending(const QString &to, const QString &payload)
        {
            return awaits(u"7E 00 08 01 .. %1 00 %2 .."_s.arg(to, payload));
        }
        bool awaitsHearing(const QString &from, const QString &payload)
        {
            return awaits(u"7E 00 08 81 %1 .. 00 %2 .."_s.arg(from, payload));
        }

        Link &link;
        Bytes bytes;
        QObject context;
    };

    static DeviceSettings settingsOf(const QString &address)
    {
        return valueOf(family().settingsFor(valueOf(Address::parse(address))));
    }
    static std::unique_ptr<Simulator> pondWith(const QString &options)
    {
        return valueOf(family().simulatorFor(settingsOf(u"helm+sim:?"_s + options), currentTime()));
    }
    static std::unique_ptr<LiveSession> connectTo(const QString &address)
    {
        std::unique_ptr<LiveSession> device = valueOf(LiveSession::create(family(), settingsOf(address)));
        device->open();
        if (!QTest::qWaitFor([&device] { return device->status().isReady; }, patienceMs))
            qFatal("%s never became ready", qPrintable(address));
        return device;
    }
    static const HelmState &stateOf(const LiveSession &device) { return device.tracker<HelmTracker>().state(); }

    static void checkBothPlay(LiveSession &red, LiveSession &blue)
    {
        red.submit(Command::of(u"key"_s, u"C52B"_s));
        blue.submit(Command::of(u"key"_s, u"1234"_s));
        for (LiveSession *player : {&red, &blue})
            QTRY_VERIFY_WITH_TIMEOUT(stateOf(*player).helm.activeGoal() && stateOf(*player).ownBoat(), patienceMs);
        QCOMPARE(stateOf(red).boatNumber(), 1);
        QCOMPARE(stateOf(blue).boatNumber(), 2);
        blue.submit(Command::of(u"pump"_s, u"on"_s));
        QTRY_VERIFY_WITH_TIMEOUT(stateOf(red).pond->boat(2)->jet != JetTarget::None, patienceMs);
        QCOMPARE(stateOf(red).pond->boat(1)->jet, JetTarget::None);
    }

private slots:
    void theHelmsHalfOfTheExampleAppearsOnATerminal()
    {
        PtyLink terminal;
        LineEnd radio(terminal);
        const auto device = connectTo(u"helm+serial:%1?number=3&practice=0&setup=0"_s.arg(terminal.path()));

        device->submit(Command::of(u"key"_s, u"C52B"_s));
        for (int beat = 0; beat < 2; ++beat)
            QVERIFY(radio.awaitsSending(u"FF FF"_s, u"01 C5 2B"_s));
        radio.write("81 AF05 28 00 080001");
        QVERIFY(radio.awaits(u"7E 00 08 01 01 AF 05 00 02 88 00 BF"_s));
        radio.write("81 BCFF 28 02 040002");
        QVERIFY(radio.awaitsSending(u"BC FF"_s, u"80 04 02"_s));

        QTimer hand;
        hand.callOnTimeout([&device] { device->submit(Command::of(u"steer"_s, 1, 0)); });
        hand.start(50ms);
        device->submit(Command::of(u"pump"_s, u"on"_s));
        QVERIFY(radio.awaitsSending(u"AF 05"_s, u"02 F8 0F"_s));
        radio.write("81 AF05 28 00 080002");
        QVERIFY(radio.awaitsSending(u"AF 05"_s, u"80 08 02"_s));
        QVERIFY(radio.awaitsSending(u"AF 05"_s, u"02 88 00"_s));
        radio.write("81 BCFF 28 00 040080");
        QVERIFY(radio.awaitsSending(u"BC FF"_s, u"10 04 05"_s));
    }

    void theBoatsHalfOfTheExampleAppearsOnATerminal()
    {
        PtyLink terminal;
        const SimulatorServer server(pondWith(u"key=C52B"_s), terminal);
        terminal.open();
        SerialLink port(terminal.path(), 9600);
        LineEnd host(port);

        host.write("08 00 4D59 BC03");
        host.write("01 00 FFFF 00 01C52B");
        for (int beat = 0; beat < 2; ++beat)
            QVERIFY(host.awaitsHearing(u"AF 05"_s, u"08 00 01"_s));
        host.write("01 01 AF05 00 028800");
        QVERIFY(host.awaits(u"7E 00 03 89 01 00 75"_s));
        host.write("08 00 4D59 AFFF");
        host.write("01 00 AF05 00 040001");
        QVERIFY(host.awaitsHearing(u"AF 05"_s, u"80 04 01"_s));
        host.write("08 00 4D59 BC03");
        QVERIFY(host.awaitsHearing(u"AF 05"_s, u"08 00 02"_s));
    }

    void twoStationsShareAServedMatch()
    {
        TcpServerLink listener(QHostAddress::LocalHost, 0);
        const SimulatorServer server(pondWith(u"boats=1&guests=2&countdown=0"_s), listener);
        listener.open();
        const QString address = u"helm+tcp://127.0.0.1:%1"_s.arg(listener.port());
        checkBothPlay(*connectTo(address), *connectTo(address));
    }

    void aGuestJoinsAHostingStation()
    {
        TcpServerLink freePort(QHostAddress::LocalHost, 0);
        freePort.open();
        const quint16 port = freePort.port();
        freePort.close();
        const auto host = connectTo(u"helm+sim:?boats=1&guests=2&countdown=0&host=%1"_s.arg(port));
        checkBothPlay(*host, *connectTo(u"helm+tcp://127.0.0.1:%1"_s.arg(port)));
    }
};

BINNACLE_TEST(HelmLiveTest)

} // namespace binnacle::test

#include "live_test.moc"
