#include "core/flight/health/health_report.h"
#include "tests/core/families/mavlink/fake_vehicle.h"

namespace binnacle::test {

using namespace mavlink;

/// How we behave on a link that a pilot's station and other equipment use too.
class SharedLinkTest : public QObject {
    Q_OBJECT

private slots:
    void px4TakesUsForAStationOnlyWhenToldTo()
    {
        for (const bool isStation : {false, true}) {
            FakeVehicle px4(isStation ? u"station=1"_s : QString());
            px4.stream(heartbeatOf(Autopilot::Px4), 1s);
            px4.run(9500ms);
            QCOMPARE(px4.heardOf("HEARTBEAT").size(), 10U);
            for (const FakeVehicle::Heard &each : px4.heardOf("HEARTBEAT"))
                QCOMPARE(each.message.number("type"), isStation ? 6 : 0);
            QCOMPARE(px4.rig.results.events.size(), isStation ? 0U : 1U);
            QCOMPARE(px4.rig.hasEvent(u"station=1"_s), !isStation);
        }
    }

    void aVersion1VehicleIsOfferedVersion2WithNoStrayStartByte()
    {
        FakeVehicle vehicle;
        vehicle.run(3s);
        vehicle.heard.clear();
        vehicle.writer.setVersion2(false);
        vehicle.stream(heartbeatOf(Autopilot::ArduPilot), 1s);
        vehicle.run(20s);
        int offerCount = 0;
        for (const FakeVehicle::Heard &each : vehicle.heard) {
            const FrameView frame{each.frame};
            QCOMPARE(frame.sender().system, 250);
            QVERIFY(!frame.isVersion2() || std::ranges::count(each.frame, 0xFE) == 0);
            offerCount += int(frame.isVersion2() && each.time > 3s);
        }
        QCOMPARE(offerCount, 3);

        vehicle.writer.setVersion2(true);
        vehicle.run(2s);
        QVERIFY(FrameView{vehicle.heard.back().frame}.isVersion2());
    }

    void ourSigningTimeFollowsAVehicleThatIsAhead()
    {
        const ScratchFolder folder;
        FakeVehicle vehicle(u"key-file="_s + folder.put(u"key"_s, QByteArray(64, '0')));
        vehicle.stream(heartbeatOf(Autopilot::ArduPilot), 1s);
        const auto leadSeconds = [&vehicle] {
            const FakeVehicle::Heard &last = vehicle.heard.back();
            const std::uint64_t steps = readLittleEndian<std::uint64_t>(last.frame, last.frame.size() - 14) >> 16;
            return double(steps) / 1e5 + 1'420'070'400 - toSeconds((vehicle.startTime + last.time).time_since_epoch());
        };
        vehicle.writer = FrameWriter({1, 1}, SigningKey{1});
        vehicle.clockLead = 1h;
        vehicle.run(3s);
        VERIFY_NEAR(leadSeconds(), 0, 0.01);
        vehicle.writer = FrameWriter({1, 1}, SigningKey{});
        vehicle.clockLead = 2min;
        vehicle.run(3s);
        VERIFY_NEAR(leadSeconds(), 120, 0.01);
    }

    void equipmentThatNamesAnAutopilotIsNoVehicle()
    {
        for (const int type : {18, 26, 27, 30, 36, 41}) {
            FakeVehicle unit;
            unit.stream(messageOf("HEARTBEAT", {{"type", type}, {"autopilot", 0}}), 1s);
            unit.run(15s);
            QVERIFY(unit.tracker().vehicles().empty() && !unit.rig.controller().isReady());
            QCOMPARE(unit.requests(), QStringList());
        }
    }

    void aHighLatencyVehicleIsShownAndSentNothing()
    {
        FakeVehicle vehicle;
        vehicle.stream(messageOf("HIGH_LATENCY2", {{"type", 1}, {"autopilot", 12}}), 20s);
        vehicle.run(100ms);
        vehicle.heard.clear();
        vehicle.run(55s);
        QVERIFY(vehicle.rig.controller().isReady());
        QCOMPARE(vehicle.tracker().summary(vehicle.rig.now()).text, u"PX4 1, high latency"_s);
        VERIFY_CONTAINS(errorText(vehicle.perform(u"rate ATTITUDE 1"_s)), u"high-latency"_s);
        QCOMPARE(vehicle.heard.size(), 0U);

        vehicle.stream(heartbeatOf(Autopilot::Px4), 1s);
        vehicle.run(10s);
        VERIFY_NEAR(vehicle.heardOf("HEARTBEAT").size(), 9, 1);
    }

    void anArmedVehiclesSilenceAndReturnAreBothAlerts()
    {
        for (const QString &options : {u""_s, u"listen=1"_s}) {
            FakeVehicle vehicle(options);
            vehicle.stream(heartbeatOf(Autopilot::ArduPilot, true), 1s);
            vehicle.run(10100ms);
            vehicle.streams.clear();
            vehicle.run(30s);
            const std::vector<Event> &events = vehicle.rig.results.events;
            QCOMPARE(events.size(), 2U);
            QCOMPARE(events[1].text(), u"ArduCopter 1 has gone silent while armed"_s);
            QCOMPARE(events[1].severity, Event::Severity::Fault);
            VERIFY_NEAR(toSeconds(events[1].time - vehicle.startTime), 14.5, 0.4);

            vehicle.say(messageOf("ATTITUDE"));
            QCOMPARE(events.back().text(), u"ArduCopter 1 is heard again, after 30 s of silence"_s);
            QVERIFY(events.back().endsFault && events.back().severity == Event::Severity::Warning);
            vehicle.run(5s);
            QCOMPARE(events.back().text(), events[1].text());
            QVERIFY(vehicle.rig.replaysExactly());
        }
    }

    void aDisarmedVehicleOrAClosedLinkRaisesNoSuchAlert()
    {
        for (const bool isArmed : {false, true}) {
            FakeVehicle vehicle;
            vehicle.say(heartbeatOf(Autopilot::ArduPilot, isArmed));
            if (isArmed)
                vehicle.rig.controller().linkClosed(vehicle.rig.now());
            vehicle.run(20s);
            QVERIFY(!vehicle.rig.hasEvent(u"silent"_s));
        }
    }

    void framesOfAnyKindShowThatTheLinkIsUp()
    {
        MessageDefinition unknown{.id = 42000, .name = "UNKNOWN", .fields = {{.name = "x"}}};
        unknown.layOut();
        for (const Message &other : {messageOf("ATTITUDE"), Message(unknown)}) {
            MavlinkBench bench;
            for (int second = 0; second <= 40; ++second, bench.wait(1s)) {
                bench.hear(second < 10 || second > 30 ? heartbeatOf(Autopilot::ArduPilot, true) : other);
                if (second == 0)
                    bench.hear(masksOf(1, 1, 1));
            }
            QCOMPARE(bench.eventTexts(Event::Severity::Warning), QStringList());
            const HealthReport report = valueOf(HealthReport::of(openMavlinkLog(bench.saveTlog())));
            QVERIFY(report.vehicles.at(0).outages.empty());
            QCOMPARE(report.vehicles.at(0).armedTime, 40s);
        }
    }

    void aRestartOfTheVehicleLosesNoFrames()
    {
        // Late frames leave only the uptime to tell the restart by.
        for (const int missedFrames : {0, 40}) {
            FakeVehicle vehicle(u"listen=1"_s);
            vehicle.stream(messageOf("ATTITUDE"), 100ms);
            vehicle.run(10s);
            vehicle.writer.write(messageOf("ATTITUDE"));
            vehicle.run(10s);
            vehicle.reboot(missedFrames);
            vehicle.say(heartbeatOf(Autopilot::ArduPilot));
            if (missedFrames > 0)
                vehicle.say(messageOf("ATTITUDE"));
            QCOMPARE(vehicle.tracker().components().at(0).loss.lost(), 1U);
        }
    }

    void aRestartOfTheLinkLosesNoFramesButADropoutDoes()
    {
        for (const bool reconnects : {false, true}) {
            FakeVehicle vehicle(u"listen=1"_s);
            vehicle.stream(messageOf("ATTITUDE"), 100ms);
            vehicle.run(10s);
            vehicle.isOutOfRange = true;
            if (reconnects)
                vehicle.rig.pullCable();
            vehicle.run(5s);
            if (reconnects)
                vehicle.rig.plugCable();
            vehicle.isOutOfRange = false;
            vehicle.run(1s);
            QCOMPARE(vehicle.tracker().components().at(0).loss.lost(), reconnects ? 0U : 50U);
        }
    }

    void theAdviceFitsTheLink()
    {
        const auto adviceFor = [](const QString &address) {
            const DeviceSettings settings{valueOf(Address::parse(u"mavlink+"_s + address))};
            return valueOf(mavlink::family().makeTracker(settings))->summary(benchStart).advice;
        };
        VERIFY_CONTAINS(adviceFor(u"udpin://127.0.0.1:14551"_s), u"\"The network\" in the Connect dialog"_s);
        VERIFY_CONTAINS(adviceFor(u"udpin://0.0.0.0:14551"_s), u"sends to UDP port 14551"_s);
        VERIFY_CONTAINS(adviceFor(u"tcp://127.0.0.1:5760"_s), u"127.0.0.1:5760"_s);
        VERIFY_CONTAINS(adviceFor(u"serial:/dev/ttyUSB0"_s), u"baud"_s);
    }
};

BINNACLE_TEST(SharedLinkTest)

} // namespace binnacle::test

#include "shared_link_test.moc"
