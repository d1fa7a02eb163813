#include "core/device/api/schema.h"
#include "core/flight/health/health_report.h"
#include "tests/core/families/mavlink/mavlink_bench.h"
#include "tests/support/played_log.h"

namespace binnacle::test {

using namespace mavlink;

namespace {

using Severities = std::vector<Event::Severity>;
constexpr auto infoEvent = Event::Severity::Info;
constexpr auto warningEvent = Event::Severity::Warning;
constexpr auto faultEvent = Event::Severity::Fault;

Severities severitiesOf(const std::vector<Event> &events, std::string_view code)
{
    Severities found;
    for (const Event &event : events) {
        if (event.code == code)
            found.push_back(event.severity);
    }
    return found;
}

HealthReport::Vehicle healthOf(const MavlinkBench &bench)
{
    return valueOf(HealthReport::of(openMavlinkLog(bench.saveTlog()))).vehicles.at(0);
}

int changeCountOf(const QList<Sample> &samples)
{
    int count = 0;
    for (qsizetype i = 1; i < samples.size(); ++i)
        count += int(samples[i].value != samples[i - 1].value);
    return count;
}

void runVehicle(MavlinkBench &bench, Duration uptime, int seconds, bool isArmed)
{
    for (int second = 0; second < seconds; ++second) {
        bench.hear(heartbeatOf(Autopilot::ArduPilot, isArmed));
        bench.hear(masksOf(0x2F, 0x2F, 0x2F));
        bench.wait(500ms);
        for (const char *name : {"ATTITUDE", "GLOBAL_POSITION_INT"})
            bench.hear(messageOf(name, {{"time_boot_ms", 1000 * (toSeconds(uptime) + second)}}));
        bench.wait(500ms);
    }
}

/// A vehicle boots, arms at 3 s, and has a compass fault from 20 s to 25 s and again from 55 s. A router merges what
/// two links bring of that.
struct MergedLinks : MavlinkBench {
    MergedLinks(Duration lag, int attitudesPerSecond, bool sharesNumbers, int lostEvery = 0)
    {
        std::multimap<Timestamp, Bytes> arrivals;
        FrameWriter first({1, 1});
        FrameWriter second({1, 1});
        for (int skipped = 0; !sharesNumbers && skipped < 100; ++skipped)
            second.write(messageOf("ATTITUDE"));
        int count = 0;
        const auto send = [&](Duration time, const Message &message) {
            const Bytes frame = first.write(message);
            if (lostEvery == 0 || ++count % lostEvery != 0)
                arrivals.emplace(benchStart + time, frame);
            // With numbers of its own, nothing tells the second link's last seconds from news.
            if (sharesNumbers || time + lag < 60s)
                arrivals.emplace(benchStart + time + lag, second.write(message));
        };
        for (Duration time = 0s; time < 60s; time += 1s) {
            send(time, heartbeatOf(Autopilot::ArduPilot, time >= 3s));
            send(time + 1ms, masksOf(0x2F, 0x2F, (time >= 20s && time < 25s) || time >= 55s ? 0x2B : 0x2F));
            if (time == 20s && sharesNumbers)
                send(time + 2ms, messageOf("STATUSTEXT").setText("text", "Bad compass"));
            for (int i = 0; i < attitudesPerSecond; ++i) {
                const Duration sent = time + 3ms + i * 900ms / attitudesPerSecond;
                send(sent, messageOf("ATTITUDE", {{"time_boot_ms", 1000 * toSeconds(sent)}}));
            }
        }
        for (const auto &[time, frame] : arrivals) {
            wait(time - now);
            hear(frame);
        }
    }
};

} // namespace

class OddFlightsTest : public QObject {
    Q_OBJECT

private slots:
    void aRestartIsOneEventAndLosesNoFrames()
    {
        struct Case {
            bool isArmed;
            Duration silence;
            Event::Severity severity;
        };
        for (const Case &each : {Case{true, 2s, faultEvent}, Case{true, 0s, faultEvent}, Case{true, 20s, faultEvent},
                                 Case{false, 2s, infoEvent}, Case{true, 10min, warningEvent}}) {
            MavlinkBench bench;
            runVehicle(bench, 490s, 10, true);
            runVehicle(bench, 500s, 20, each.isArmed);
            bench.wait(each.silence);
            bench.writers.clear();
            runVehicle(bench, 1s, 10, false);
            QCOMPARE(severitiesOf(bench.results.events, "restarted"), Severities{each.severity});
            QCOMPARE(severitiesOf(PlayedLog(bench.tlog, mavlink::family()).events, "restarted"),
                     Severities{each.severity});
            QCOMPARE(healthOf(bench).frames->lost, 0U);
        }
    }

    void joinedLogsAreNoRestart()
    {
        MavlinkBench bench;
        runVehicle(bench, 500s, 20, true);
        bench.now -= 5min;
        runVehicle(bench, 1s, 20, false);
        QCOMPARE(severitiesOf(PlayedLog(bench.tlog, mavlink::family()).events, "restarted"), Severities());
    }

    void onlyOneRealLogHasARestart_data() { addRealLogRows(); }
    void onlyOneRealLogHasARestart()
    {
        QFETCH(QString, path);
        // That vehicle was switched off and on after it had landed.
        QCOMPARE(severitiesOf(PlayedLog(path, FamilyList({&mavlink::family()})).events, "restarted"),
                 path.contains(u"px4_quad") ? Severities{infoEvent} : Severities());
    }

    void aLateSecondLinkChangesNothing_data()
    {
        QTest::addColumn<int>("lagMs");
        QTest::addColumn<int>("rate");
        QTest::addColumn<bool>("sharesNumbers");
        QTest::addColumn<int>("lostEvery");
        QTest::newRow("heartbeats and status") << 10'400 << 0 << true << 0;
        QTest::newRow("a little late") << 1'500 << 4 << true << 0;
        QTest::newRow("hardly late") << 20 << 10 << true << 0;
        QTest::newRow("over 256 frames late") << 30'250 << 10 << true << 0;
        QTest::newRow("the first link loses frames") << 10'400 << 4 << true << 7;
        QTest::newRow("each has its own numbers") << 2'400 << 4 << false << 0;
    }
    void aLateSecondLinkChangesNothing()
    {
        QFETCH(int, lagMs);
        QFETCH(int, rate);
        QFETCH(bool, sharesNumbers);
        QFETCH(int, lostEvery);
        const MergedLinks bench(lagMs * 1ms, rate, sharesNumbers, lostEvery);
        const HealthReport::Vehicle vehicle = healthOf(bench);
        if (lostEvery == 0) {
            QCOMPARE(vehicle.faults.size(), 2U);
            QCOMPARE(vehicle.faults[0].range, (TimeRange{benchStart + 20'001ms, benchStart + 25'001ms}));
        } else {
            // Once the first link has ended, a frame that it lost cannot be told from news.
            QCOMPARE(std::ranges::count_if(vehicle.faults,
                                           [](const auto &fault) { return fault.range.from < benchStart + 60s; }),
                     2);
        }
        const PlayedLog played(bench.tlog, mavlink::family());
        QCOMPARE(changeCountOf(played.series(u"flight.armed"_s)), 1);
        QCOMPARE(changeCountOf(played.series(u"flight.sensors_healthy"_s)), int(2 * vehicle.faults.size() - 1));
        QCOMPARE(severitiesOf(played.events, "text").size(), std::size_t(sharesNumbers));
        QCOMPARE(severitiesOf(played.events, "restarted"), Severities());
    }

    void aSingleLinkThatLosesFramesIsBelievedAtOnce()
    {
        // With 32 frames a second, each report is byte for byte the one of 8 s before.
        MavlinkBench bench;
        FrameWriter writer({1, 1});
        for (int second = 0; second < 60; ++second) {
            bench.hear(writer.write(masksOf(0x2F, 0x2F, second % 10 == 5 ? 0x2B : 0x2F)));
            for (int i = 1; i < 32; ++i, bench.wait(32ms)) {
                if (const Bytes frame = writer.write(messageOf("ATTITUDE")); i < 24)
                    bench.hear(frame);
            }
        }
        const HealthReport::Vehicle vehicle = healthOf(bench);
        QCOMPARE(vehicle.faults.size(), 6U);
        for (const HealthReport::Fault &fault : vehicle.faults)
            QCOMPARE(fault.range.length(), 992ms);
    }

    void aControlLoopFailsOnlyAfterItWasHealthy()
    {
        constexpr std::uint32_t loops = 0x7C00;
        const auto faultyBitsOf = [](std::initializer_list<std::uint32_t> healths) {
            MavlinkBench bench;
            for (const std::uint32_t health : healths) {
                bench.hear(heartbeatOf(Autopilot::ArduPilot, true));
                bench.hear(masksOf(loops | 0x2F, loops | 0x2F, health));
                bench.wait(1s);
            }
            std::vector<int> bits;
            for (const HealthReport::Fault &fault : healthOf(bench).faults)
                bits.push_back(fault.bit);
            return std::pair(bits, bench.eventTexts(faultEvent));
        };
        QCOMPARE(faultyBitsOf({0x1C2F, 0x1C2F}), std::pair(std::vector<int>(), QStringList()));
        QCOMPARE(faultyBitsOf({0x2F, 0x2B}), std::pair(std::vector{2}, QStringList{u"Compass: not healthy"_s}));
        QCOMPARE(faultyBitsOf({0x7C2F, 0x3C2F, 0x3C2F}),
                 std::pair(std::vector{14}, QStringList{u"Position control: not healthy"_s}));
    }

    void px4sPreArmBitIsNoSensor()
    {
        constexpr std::uint32_t preArm = 1 << 28;
        MavlinkBench bench;
        bench.hear(heartbeatOf(Autopilot::Px4, true));
        bench.hear(masksOf(preArm | 0x2F, preArm | 0x2F, 0x2F));
        QVERIFY(healthOf(bench).faults.empty());
        QCOMPARE(bench.eventTexts(warningEvent), QStringList());
    }

    void highLatencyAloneIsAVehicleWithSensors()
    {
        MavlinkBench bench;
        for (int second = 0; second < 300; second += 10, bench.wait(10s)) {
            bench.hear(messageOf("HIGH_LATENCY2",
                                 {{"type", 1},
                                  {"autopilot", 3},
                                  {"custom_mode", 10},
                                  {"throttle", second >= 50 ? 40 : 0},
                                  {"battery", 60},
                                  {"failure_flags", second >= 150 && second < 200 ? 1 : 0}}));
        }
        const HealthReport::Vehicle vehicle = healthOf(bench);
        QCOMPARE(vehicle.name, u"ArduPlane 1"_s);
        QCOMPARE(vehicle.faults.size(), 1U);
        QCOMPARE(vehicle.faults[0].bit, int(Sensor::Gps));
        QCOMPARE(vehicle.faults[0].range, (TimeRange{benchStart + 150s, benchStart + 200s}));
        QVERIFY(vehicle.faults[0].wasArmed && vehicle.outages.empty());
        QCOMPARE(bench.eventTexts(faultEvent), QStringList{u"GPS: not healthy"_s});
        QCOMPARE(changeCountOf(PlayedLog(bench.tlog, mavlink::family()).series(u"flight.sensors_enabled"_s)), 1);
        const VehicleStatus status = bench.tracker.statusOf(vehicle.origin);
        QCOMPARE(status.mode->text, u"Auto"_s);
        QCOMPARE(status.remainingPercent->value, 60.0);
    }

    void aCriticalStateIsAnAlertWhileArmed()
    {
        const auto after = [](std::initializer_list<std::pair<bool, int>> states) {
            MavlinkBench bench;
            for (const auto &[isArmed, state] : states)
                bench.hear(heartbeatOf(Autopilot::ArduPilot, isArmed).set("system_status", state));
            return severitiesOf(bench.results.events, "critical_state");
        };
        QCOMPARE(after({{true, 4}, {true, 5}, {true, 5}, {false, 5}}), Severities{faultEvent});
        QCOMPARE(after({{true, 5}, {true, 6}, {true, 5}}), (Severities{faultEvent, faultEvent}));
        QCOMPARE(after({{false, 5}, {false, 5}, {true, 5}}), (Severities{warningEvent, faultEvent}));
        QCOMPARE(after({{false, 3}, {true, 4}, {false, 7}}), Severities());
    }

    void aVoltageIsNeitherWrappedNorZero()
    {
        MavlinkBench bench;
        for (int millivolts = 75'000; millivolts >= 63'000; millivolts -= 500, bench.wait(1s)) {
            bench.hear(messageOf("SYS_STATUS", {{"voltage_battery", millivolts % 65'536}}));
            bench.hear(messageOf("BATTERY_STATUS", {{"voltages", 60'000}}).set("voltages", millivolts - 60'000, 1));
            QCOMPARE(bench.tracker.statusOf(ComponentId{1, 1}.origin()).voltageV->value, millivolts / 1000.0);
        }
        QCOMPARE(healthOf(bench).lowestVoltageV->value, 63.0);

        MavlinkBench unmonitored;
        unmonitored.hear(messageOf("SYS_STATUS"));
        const Origin vehicle = ComponentId{1, 1}.origin();
        const VehicleStatus status = unmonitored.tracker.statusOf(vehicle);
        QVERIFY(!status.voltageV && !status.currentA && !status.remainingPercent);
        const SeriesKey plotted = Schema(mavlink::family(), unmonitored.tracker.clone())
                                      .resolve(unmonitored.tracker.statusSeriesOf(vehicle).voltage);
        QVERIFY(std::isnan(plotted.valueIn(unmonitored.results.records.at(0)).value_or(0)));
    }
};

BINNACLE_TEST(OddFlightsTest)

} // namespace binnacle::test

#include "odd_flights_test.moc"
