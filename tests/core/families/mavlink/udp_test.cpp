#include "core/link/udp_link.h"
#include "tests/support/program.h"

#include <QNetworkDatagram>

namespace binnacle::test {

namespace {

/// A `udpout` link that keeps what it hears.
struct UdpCaller {
    UdpCaller(const QString &host, quint16 port)
        : link(UdpLink::Role::Call, host, port)
    {
        QObject::connect(&link, &Link::received, &link, [this](const Packet &packet) {
            heard << toQString(asText(packet.bytes));
            peers << packet.peer;
        });
        link.open();
    }

    void hearFrom(QUdpSocket &sender, const QByteArray &text) const
    {
        sender.writeDatagram(text, QHostAddress::LocalHost, link.localPort());
    }

    UdpLink link;
    QStringList heard;
    QList<PeerId> peers;
};

} // namespace

class UdpAnswerTest : public QObject {
    Q_OBJECT

private slots:
    void everyAnswerToABroadcastIsHeardAsItsOwnPeer()
    {
        QUdpSocket network;
        QUdpSocket first;
        QUdpSocket second;
        QVERIFY(network.bind(QHostAddress(u"127.255.255.255"_s)));
        QVERIFY(first.bind(QHostAddress(u"127.0.0.2"_s)) && second.bind(QHostAddress(u"127.0.0.3"_s)));
        UdpCaller caller(u"127.255.255.255"_s, network.localPort());
        caller.hearFrom(first, "one");
        caller.hearFrom(second, "two");
        QTRY_COMPARE_WITH_TIMEOUT(caller.heard, (QStringList{u"one"_s, u"two"_s}), patienceMs);
        QVERIFY(caller.peers[0] != caller.peers[1]);

        caller.link.write(asBytes("to all"), PeerId::Any);
        caller.link.write(asBytes("to two"), caller.peers[1]);
        QTRY_VERIFY_WITH_TIMEOUT(network.hasPendingDatagrams() && second.hasPendingDatagrams(), patienceMs);
        QCOMPARE(network.receiveDatagram().data(), "to all");
        QCOMPARE(second.receiveDatagram().data(), "to two");
        QVERIFY(!first.hasPendingDatagrams());
    }

    void aHostMayAnswerFromAnotherAddressButStrangersAreIgnored()
    {
        QUdpSocket called;
        QUdpSocket otherAddress;
        QUdpSocket otherPort;
        QUdpSocket latecomer;
        QVERIFY(called.bind(QHostAddress(u"127.0.0.2"_s)));
        QVERIFY(otherAddress.bind(QHostAddress(u"127.0.0.3"_s), called.localPort()));
        QVERIFY(latecomer.bind(QHostAddress(u"127.0.0.4"_s), called.localPort()));
        QVERIFY(otherPort.bind(QHostAddress(u"127.0.0.4"_s)));
        UdpCaller caller(u"127.0.0.2"_s, called.localPort());
        caller.hearFrom(otherPort, "stranger");
        caller.hearFrom(otherAddress, "answer");
        caller.hearFrom(latecomer, "stranger");
        caller.hearFrom(called, "last");
        QTRY_VERIFY_WITH_TIMEOUT(caller.heard.contains(u"last"_s), patienceMs);
        QCOMPARE(caller.heard, (QStringList{u"answer"_s, u"last"_s}));
    }
};

BINNACLE_TEST(UdpAnswerTest)

} // namespace binnacle::test

#include "udp_test.moc"
