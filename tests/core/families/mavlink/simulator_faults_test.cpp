#include "tests/core/families/mavlink/mavlink_bench.h"
#include "tests/support/rig.h"

namespace binnacle::test {

using namespace mavlink;

namespace {

struct FaultyVehicle {
    FaultyVehicle(const QString &options, Duration duration)
        : rig(mavlink::family(), u"mavlink+sim:?"_s + options)
    {
        rig.run(duration);
    }

    [[nodiscard]] const MavlinkTracker &tracker() const { return rig.tracker<MavlinkTracker>(); }
    [[nodiscard]] const Component &vehicle() const { return *tracker().vehicles().at(0); }
    [[nodiscard]] bool sends(std::string_view topic) const { return !rig.recordsOf(topic).empty(); }

    Rig rig;
};

} // namespace

class VehicleFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void textsNeedAStation()
    {
        QVERIFY(!FaultyVehicle(u"model=px4&fault=needs-station"_s, 12s).sends("STATUSTEXT"));
        QVERIFY(FaultyVehicle(u"model=px4&fault=needs-station&station=1"_s, 12s).sends("STATUSTEXT"));
    }

    void aDropoutAndALateStatusCauseNoRequest()
    {
        const FaultyVehicle sim(u"model=px4&fault=dropout,late-status"_s, 40s);
        QVERIFY(sim.rig.hasEvent(u"has gone silent"_s) && sim.rig.hasEvent(u"heard again, after 15 s"_s));
        QCOMPARE(sim.rig.recordsOf("SYS_STATUS").at(0).time - sim.rig.now() + 40s, 3s);
        QVERIFY(!sim.sends("COMMAND_ACK"));
    }

    void aVersion1ParserLosesCommandsBehindSystemId254()
    {
        QVERIFY(FaultyVehicle(u"fault=version1-only"_s, 4s).sends("SYS_STATUS"));
        QVERIFY(!FaultyVehicle(u"fault=version1-only&sysid=254"_s, 4s).sends("SYS_STATUS"));
    }

    void version2WaitsForAnOffer()
    {
        QVERIFY(!FaultyVehicle(u"fault=starts-in-version1&listen=1"_s, 5s).vehicle().hasSpokenVersion2);
        QVERIFY(FaultyVehicle(u"fault=starts-in-version1"_s, 5s).vehicle().hasSpokenVersion2);
    }

    void aGroupsRateComesBackAfterAReboot()
    {
        FaultyVehicle sim(u"fault=no-intervals,reboot=20"_s, 1s);
        VERIFY_CONTAINS(sim.rig.perform(u"rate ATTITUDE 10"_s).value_or(QString()), u"stream group 10"_s);
        sim.rig.run(19500ms);
        sim.rig.forget();
        sim.rig.run(1s);
        QVERIFY(!sim.sends("ATTITUDE"));
        sim.rig.run(8s);
        QVERIFY(sim.sends("ATTITUDE") && sim.sends("SYS_STATUS"));
        QCOMPARE(sim.vehicle().loss.lost(), 0U);
    }

    void aClockThatIsAheadIsFollowed()
    {
        const ScratchFolder folder;
        const FaultyVehicle sim(u"fault=clock-ahead&key-file="_s + folder.put(u"key"_s, "open sesame"), 4s);
        VERIFY_NEAR(toSeconds(sim.tracker().signingClockLead()), 120, 0.01);
        QVERIFY(sim.sends("SYS_STATUS"));
    }

    void peripheralsAreNoVehiclesAndHighLatencyIsOne()
    {
        const FaultyVehicle equipped(u"fault=peripherals"_s, 2s);
        QVERIFY(equipped.tracker().find({1, 154}));
        QCOMPARE(equipped.tracker().vehicles().size(), 1U);

        const FaultyVehicle distant(u"fault=high-latency"_s, 17s);
        QCOMPARE(distant.rig.recordsOf("HIGH_LATENCY2").size(), 3U);
        QCOMPARE(distant.rig.results.records.size(), 3U);
        QCOMPARE(distant.vehicle().name(), u"ArduCopter 1"_s);
    }
};

BINNACLE_TEST(VehicleFaultsTest)

} // namespace binnacle::test

#include "simulator_faults_test.moc"
