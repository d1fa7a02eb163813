#include "core/families/mavlink/sim/flight.h"
#include "tests/core/families/mavlink/mavlink_bench.h"
#include "tests/support/rig.h"

namespace binnacle::test {

using namespace mavlink;

namespace {

Rig vehicleRig(const QString &options = {})
{
    return {mavlink::family(), u"mavlink+sim:?"_s + options};
}

/// As the console shows them.
QStringList sentLines(const Rig &rig, const QString &part = {})
{
    QStringList lines;
    for (const OwnedPacket &packet : rig.packets) {
        if (packet.kind == PacketKind::Sent)
            lines << mavlink::family().describeSent(rig.tracker(), packet.bytes);
    }
    return lines.filter(part);
}

/// In the place of a simulator that is silent.
void speakAsVehicle(Rig &rig, const Message &message)
{
    rig.controller().receive({rig.now(), PacketKind::Received, PeerId::Any, FrameWriter({1, 1}).write(message)});
}

} // namespace

class MavlinkDriverTest : public QObject {
    Q_OBJECT

private slots:
    void aHeartbeatGoesOutEachSecondUnderTheChosenIdentity()
    {
        for (const auto &[options, identity] :
             {std::pair(u""_s, ComponentId{250, 190}), {u"&sysid=200&compid=25"_s, {200, 25}}}) {
            Rig rig = vehicleRig(u"model=px4"_s + options);
            rig.run(9500ms);
            QCOMPARE(sentLines(rig), QStringList(10, u"HEARTBEAT autopilot=INVALID mavlink_version=3"_s));
            QVERIFY(FrameView{rig.sentBytes()}.sender() == identity);
        }
    }

    void ardupilotIsSilentUntilAskedAndAListenerNeverAsks()
    {
        Rig listener = vehicleRig(u"listen=1"_s);
        listener.run(10s);
        VERIFY_CONTAINS(errorText(listener.perform(u"rate ATTITUDE 5"_s)), u"only listens"_s);
        QVERIFY(listener.sentBytes().empty() && listener.recordsOf("SYS_STATUS").empty());

        Rig rig = vehicleRig();
        QVERIFY(rig.runUntilReady());
        rig.run(12s);
        VERIFY_NEAR(rig.recordsOf("SYS_STATUS").size(), 20, 1);
        QCOMPARE(sentLines(rig, u"COMMAND_LONG"_s).size(), 3);
        QCOMPARE(
            sentLines(rig, u"COMMAND_LONG"_s)[0],
            u"COMMAND_LONG target_system=1 target_component=1 command=SET_MESSAGE_INTERVAL param1=1 param2=500000"_s);
    }

    void oldFirmwareGetsThreeTriesAndThenTheOldRequestInVersion1()
    {
        Rig rig = vehicleRig(u"fault=old-firmware"_s);
        rig.run(8s);
        QCOMPARE(sentLines(rig, u"COMMAND_LONG"_s).size(), 3);
        VERIFY_CONTAINS(sentLines(rig, u"COMMAND_LONG"_s)[2], u"confirmation=2"_s);
        VERIFY_CONTAINS(sentLines(rig, u"REQUEST_DATA_STREAM"_s).value(0), u"req_message_rate=2 start_stop=1"_s);
        QVERIFY(!rig.recordsOf("SYS_STATUS").empty());
        rig.forget();
        rig.run(1s);
        QCOMPARE(rig.sentBytes().at(0), startByteV1);
    }

    void anotherStationsAnswerIsNotOurs()
    {
        Rig rig = vehicleRig(u"fault=silent"_s);
        for (const Duration pause : {1000ms, 1000ms, 200ms}) {
            speakAsVehicle(rig, heartbeatOf(Autopilot::ArduPilot));
            rig.run(pause);
        }
        speakAsVehicle(rig, messageOf("COMMAND_ACK", {{"command", 511}, {"target_system", 255}}));
        speakAsVehicle(rig, messageOf("COMMAND_ACK", {{"command", 400}}));
        rig.run(1s);
        QCOMPARE(sentLines(rig, u"param1=1 "_s).size(), 2);
        QCOMPARE(sentLines(rig, u"param1=24 "_s).size(), 0);
        speakAsVehicle(rig, messageOf("COMMAND_ACK", {{"command", 511}}));
        rig.run(200ms);
        QCOMPARE(sentLines(rig, u"param1=24 "_s).size(), 1);
    }

    void itAsksAgainAfterARebootButNotForWhatTheUserStopped()
    {
        Rig rig = vehicleRig();
        rig.run(3s);
        VERIFY_OK(rig.perform(u"sim reboot"_s));
        rig.forget();
        QVERIFY(rig.runUntil([&rig] { return !rig.recordsOf("SYS_STATUS").empty(); }, 12s));

        VERIFY_OK(rig.perform(u"rate SYS_STATUS 0"_s));
        rig.forget();
        rig.run(30s);
        QVERIFY(rig.recordsOf("SYS_STATUS").empty());
    }

    void anyMessagesRateCanBeSetOnAnyVehicle()
    {
        Rig rig = vehicleRig(u"vehicles=3"_s);
        QVERIFY(rig.runUntilReady());
        VERIFY_OK(rig.perform(u"rate attitude 25 2"_s));
        rig.forget();
        rig.run(4s);
        VERIFY_NEAR(rig.recordsOf("ATTITUDE").size(), 100, 1);
        QCOMPARE(rig.recordsOf("ATTITUDE")[0].origin.label(), "2/1");

        VERIFY_CONTAINS(errorText(rig.perform(u"rate 42000 1"_s)), u"refused"_s);
        VERIFY_CONTAINS(errorText(rig.perform(u"rate ATTITOOD 1"_s)), u"No message is called ATTITOOD"_s);
        VERIFY_CONTAINS(errorText(rig.perform(u"rate ATTITUDE -1"_s)), u"HZ"_s);
        VERIFY_CONTAINS(errorText(rig.perform(u"rate ATTITUDE 1 9"_s)), u"No such vehicle"_s);
    }

    void vehiclesAreWatchedAndNeverFlown()
    {
        Rig rig = vehicleRig(u"model=px4"_s);
        QVERIFY(rig.runUntilReady());
        rig.forget();
        QVERIFY(!rig.perform(u"raw FD00"_s));
        VERIFY_CONTAINS(errorText(rig.controller().stopAll(rig.now())), u"never flown"_s);
        QCOMPARE(sentLines(rig), sentLines(rig, u"HEARTBEAT"_s));
    }

    void aVehicleThatDemandsSignaturesAnswersOurs()
    {
        const ScratchFolder folder;
        Rig rig = vehicleRig(u"key-file="_s + folder.put(u"key"_s, "open sesame"));
        QVERIFY(rig.runUntil([&rig] { return !rig.recordsOf("SYS_STATUS").empty(); }));
        QCOMPARE(rig.tracker<MavlinkTracker>().vehicles().at(0)->signature, Signature::Good);
    }

    void theFlightDrainsItsBatteryAndHasItsFaults()
    {
        Rig rig = vehicleRig();
        QVERIFY(rig.runUntilReady());
        VERIFY_OK(rig.perform(u"rate SYS_STATUS 2"_s));
        rig.run(FlightScript::demoLength - 2s);
        const std::vector<Record> reports = rig.recordsOf("SYS_STATUS");
        VERIFY_NEAR(*binnacle::toDouble(*reports.front().find("voltage_battery")), 16700, 200);
        VERIFY_NEAR(*binnacle::toDouble(*reports.back().find("voltage_battery")), 14000, 200);
        for (const QString &text : {u"Armed"_s, u"Compass: not healthy"_s, u"GPS: healthy"_s, u"Mode: RTL"_s,
                                    u"ends here and the vehicle returns to launch"_s, u"Disarmed"_s})
            QVERIFY2(rig.hasEvent(text), qPrintable(text));
    }

    void aBadLinkShowsItsLossAndReplaysExactly()
    {
        Rig rig = vehicleRig(u"model=px4&fault=loss=0.1,corrupt=0.1"_s);
        rig.run(60s);
        VERIFY_NEAR(rig.tracker<MavlinkTracker>().vehicles().at(0)->loss.lostPercent(), 19, 4);
        QVERIFY(rig.hasEvent(u"RC receiver: required but missing"_s));
        QVERIFY(rig.replaysExactly());
    }
};

BINNACLE_TEST(MavlinkDriverTest)

} // namespace binnacle::test

#include "driver_test.moc"
