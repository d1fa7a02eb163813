#include "tests/core/families/mavlink/fake_vehicle.h"

namespace binnacle::test {

using namespace mavlink;

namespace {

/// A vehicle whose pilot's station has set its streams up.
struct StreamingVehicle : FakeVehicle {
    explicit StreamingVehicle(Autopilot autopilot = Autopilot::ArduPilot)
    {
        stream(heartbeatOf(autopilot), 1s);
        stream(messageOf("SYS_STATUS"), 1s);
        stream(messageOf("GLOBAL_POSITION_INT"), 200ms);
    }
};

} // namespace

class RateRequestsTest : public QObject {
    Q_OBJECT

private slots:
    void aDropoutIsNoReasonToAsk()
    {
        for (const Duration dropout : {2500ms, 4500ms, 15000ms}) {
            StreamingVehicle vehicle;
            vehicle.run(5s);
            VERIFY_OK(vehicle.perform(u"rate ATTITUDE 10"_s));
            vehicle.stream(messageOf("ATTITUDE"), 100ms);
            vehicle.run(5s);
            vehicle.isOutOfRange = true;
            vehicle.run(dropout);
            vehicle.isOutOfRange = false;
            vehicle.run(20s);
            QCOMPARE(vehicle.requests(), QStringList{u"message 30 100000"_s});
        }
    }

    void aHeartbeatThatComesBeforeTheFirstStatusIsNoReasonToAsk()
    {
        StreamingVehicle vehicle;
        vehicle.streams.erase("SYS_STATUS");
        vehicle.run(4s);
        vehicle.stream(messageOf("SYS_STATUS"), 1s);
        vehicle.run(20s);
        QCOMPARE(vehicle.requests(), QStringList());
    }

    void onlyWhatStayedAbsentForFiveSecondsIsAskedFor()
    {
        StreamingVehicle vehicle;
        vehicle.streams.erase("SYS_STATUS");
        vehicle.run(8s);
        QCOMPARE(vehicle.requests(), (QStringList{u"message 1 500000"_s, u"message 24 1000000"_s}));
        VERIFY_NEAR(toSeconds(vehicle.heardOf("COMMAND_LONG").at(0).time), 5.1, 0.1);
    }

    void whereOnlyHeartbeatsComeTheWaitIsTwoSecondsAndAnArrivalEndsARequest()
    {
        FakeVehicle vehicle;
        vehicle.commandResult.reset();
        vehicle.stream(heartbeatOf(Autopilot::ArduPilot), 1s);
        vehicle.run(2500ms);
        VERIFY_NEAR(toSeconds(vehicle.heardOf("COMMAND_LONG").at(0).time), 2.1, 0.1);
        for (const char *name : {"SYS_STATUS", "GPS_RAW_INT", "GLOBAL_POSITION_INT"})
            vehicle.stream(messageOf(name), 200ms);
        vehicle.run(20s);
        QCOMPARE(vehicle.requests(), QStringList{u"message 1 500000"_s});
    }

    void theOldRequestSparesAGroupThatIsStreaming()
    {
        StreamingVehicle vehicle;
        vehicle.streams.erase("SYS_STATUS");
        vehicle.commandResult = 3;
        vehicle.run(8s);
        QCOMPARE(vehicle.requests(), (QStringList{u"message 1 500000"_s, u"group 2 2"_s}));
    }

    void theUsersRatesAreRestoredAfterAReboot_data()
    {
        QTest::addColumn<int>("missedFrames");
        QTest::addColumn<bool>("showsUptime");
        QTest::addColumn<bool>("losesLink");
        QTest::newRow("seen in the sequence") << 0 << false << false;
        QTest::newRow("seen in the uptime") << 40 << true << false;
        QTest::newRow("seen only in the stream's end") << 40 << false << false;
        QTest::newRow("on USB, which goes down with it") << 5 << false << true;
    }

    void theUsersRatesAreRestoredAfterAReboot()
    {
        QFETCH(int, missedFrames);
        QFETCH(bool, showsUptime);
        QFETCH(bool, losesLink);
        StreamingVehicle vehicle;
        vehicle.run(2s);
        VERIFY_OK(vehicle.perform(u"rate ATTITUDE 10"_s));
        vehicle.stream(messageOf("ATTITUDE"), 100ms);
        vehicle.run(10s);
        vehicle.heard.clear();
        if (losesLink) {
            vehicle.rig.pullCable();
            vehicle.rig.plugCable();
        }
        vehicle.reboot(missedFrames);
        vehicle.stream(messageOf("SYS_STATUS"), 1s);
        if (showsUptime)
            vehicle.stream(messageOf("GLOBAL_POSITION_INT"), 200ms);
        const bool isNoticed = missedFrames < 16 || showsUptime;
        vehicle.run(isNoticed ? 4s : 7s);
        QCOMPARE(vehicle.requests(), QStringList{u"message 30 100000"_s});
        vehicle.run(30s);
        QCOMPARE(vehicle.requests().size(), 1);
    }

    void anUnsupportedRateFallsBackOnItsStreamGroup()
    {
        StreamingVehicle vehicle;
        vehicle.commandResult = 3;
        vehicle.run(1s);
        VERIFY_CONTAINS(vehicle.perform(u"rate ATTITUDE 10"_s).value_or(QString()), u"stream group 10"_s);
        VERIFY_OK(vehicle.perform(u"rate VFR_HUD 0"_s));
        QCOMPARE(vehicle.requests().filter(u"group"_s), (QStringList{u"group 10 10"_s, u"group 11 0"_s}));
        QCOMPARE(vehicle.heardOf("REQUEST_DATA_STREAM")[0].message.number("start_stop"), 1);
        QCOMPARE(vehicle.heardOf("REQUEST_DATA_STREAM")[1].message.number("start_stop"), 0);

        VERIFY_CONTAINS(errorText(vehicle.perform(u"rate ATTITUDE default"_s)), u"refused"_s);
        VERIFY_CONTAINS(errorText(vehicle.perform(u"rate ODOMETRY 1"_s)), u"refused"_s);
        vehicle.commandResult = 2;
        VERIFY_CONTAINS(errorText(vehicle.perform(u"rate ATTITUDE 5"_s)), u"refused"_s);
        vehicle.commandResult.reset();
        VERIFY_CONTAINS(errorText(vehicle.perform(u"rate ATTITUDE 5"_s)), u"did not answer"_s);
        QCOMPARE(vehicle.requests().filter(u"group"_s).size(), 2);
    }

    void px4HasNoStreamGroupsToFallBackOn()
    {
        StreamingVehicle vehicle(Autopilot::Px4);
        vehicle.commandResult = 3;
        vehicle.run(1s);
        VERIFY_CONTAINS(errorText(vehicle.perform(u"rate ATTITUDE 10"_s)), u"refused"_s);
    }
};

BINNACLE_TEST(RateRequestsTest)

} // namespace binnacle::test

#include "rate_requests_test.moc"
