#include "core/families/roomba/protocol/sensor_names.h"
#include "tests/core/families/roomba/bench.h"

namespace binnacle::test {

/// Finding the robot, and reading it over a line that misbehaves.
class RoombaLinkTest : public QObject {
    Q_OBJECT

    static double rateOf(const RoombaBench &bench, PacketId request)
    {
        return bench.state().requests.at(request).rate.perSecond(bench.rig.now());
    }

private slots:
    void modelAndBaudAreDetected_data() { addModelRows(); }
    void modelAndBaudAreDetected()
    {
        QFETCH(const QString, model);
        for (const char *options : {"", "&fault=baud=19200", "&fault=old-stream", "&ready=0", "&fault=boot-text"}) {
            RoombaBench bench(u"simulate="_s + model.mid(6) + toQString(options));
            VERIFY_OK(bench.run());
            QCOMPARE(nameOf(bench.state().model.value()), model.mid(6));
            QCOMPARE(bench.state().baud, bench.simulator().transmitter().line().baud());
            QCOMPARE(bench.robot().mode(), Mode::Passive);
            QVERIFY(!bench.state().odometry.isDegraded());
            // With the request for a stream, if that has gone out.
            QCOMPARE_LE(bench.rig.sentBytes().size(), 30 + 2 + bench.rig.tracker<RoombaTracker>().streamList().size());
            QVERIFY(bench.rig.replaysExactly());
        }
    }

    void aRemoteInViewDoesNotMisleadDetection_data() { addModelRows(); }
    void aRemoteInViewDoesNotMisleadDetection()
    {
        QFETCH(const QString, model);
        RoombaBench bench(u"simulate="_s + model.mid(6));
        QVERIFY(bench.rig.runUntil([&] {
            return bench.rig.simulator<Simulator>().act(bench.rig.now(), {u"remote"_s, u"spot"_s})
                && bench.state().model;
        }));
        QCOMPARE(nameOf(*bench.state().model), model.mid(6));
    }

    void theModelCanBeOverridden()
    {
        RoombaBench bench(u"simulate=oi"_s);
        VERIFY_OK(bench.run(u"model create1"_s));
        VERIFY_OK(bench.run(u"mode safe;go 100"_s));
        QCOMPARE(bench.state().model, Model::Create1);
        QVERIFY(!bench.state().odometry.usesEncoders());
    }

    void anSciRobotHearsOnlyItsOwnOpcodes()
    {
        RoombaBench bench(u"ready=0&fault=lost-byte"_s);
        VERIFY_OK(bench.run(u"mode full;wheels -100 300;stop;brushes on off on;leds 1 2 max;play c,d;turn 20;poll all;"
                            "baud 19200;spot;max;dock;stop;poll stream;power"_s));
        bench.rig.run(3s);
        VERIFY_OK(bench.rig.perform(u"mode on"_s));
        for (const QString &command : {u"digits AB"_s, u"clock"_s, u"schedule off"_s, u"press clean"_s, u"demo spot"_s})
            QVERIFY(!bench.run(command));
        bench.rig.controller().shutDown(bench.rig.now());
        bench.rig.run(1s);
        for (const OwnedPacket &packet : bench.rig.packets)
            QVERIFY(packet.kind != PacketKind::Sent || (packet.bytes[0] >= 128 && packet.bytes[0] <= 143));
    }

    void everyWiringWakesIt()
    {
        for (const QString &wiring : u"rts-set rts-cleared dtr-set dtr-cleared"_s.split(u' ')) {
            const QString named = u"&wake=%1&wake-level=%2"_s.arg(wiring.left(3), wiring.mid(4));
            for (const QString &options : {QString(), named}) {
                RoombaBench bench(u"model=sci&ready=0&fault=wiring="_s + wiring + options);
                VERIFY_OK(bench.run(u"power"_s));
                VERIFY_OK(bench.rig.perform(u"mode passive"_s));
            }
        }
        RoombaBench wrongLine(u"ready=0&fault=wiring=dtr-set&wake=rts"_s);
        QVERIFY(!wrongLine.rig.runUntilReady());
    }

    void aSilentRobotIsNeverCalledConnected()
    {
        RoombaBench bench(u"fault=silent"_s);
        VERIFY_CONTAINS(errorText(bench.rig.perform(u"mode safe"_s)), u"press Clean"_s);
        QCOMPARE(bench.rig.tracker().summary(bench.rig.now()).contact, Summary::Contact::Waiting);
        QVERIFY(bench.rig.results.records.empty());
    }

    void aSleeperWithNoWakeLineResumesAfterClean()
    {
        RoombaBench bench(u"model=oi&fault=wiring=none"_s);
        VERIFY_OK(bench.run());
        QVERIFY(bench.rig.runUntil([&] { return bench.rig.forget(), !bench.state().isAnswering(); }, 302s));
        bench.rig.run(10s);
        QCOMPARE(bench.robot().mode(), Mode::Sleep);
        const Summary summary = bench.rig.tracker().summary(bench.rig.now());
        QCOMPARE(summary.contact, Summary::Contact::Stale);
        VERIFY_CONTAINS(summary.advice, u"Press Clean on the robot itself"_s);
        VERIFY_OK(bench.rig.perform(u"sim press clean"_s));
        bench.rig.run(8s);
        VERIFY_NEAR(rateOf(bench, streamRequest), 66.7, 1);
        QVERIFY(!bench.state().odometry.isDegraded());
    }

    void pulsesKeepItAwake()
    {
        for (const bool keepsAwake : {true, false}) {
            RoombaBench bench(u"model=oi&poll=all&fault=sleep-after=70&keep-awake=%1"_s.arg(int(keepsAwake)));
            VERIFY_OK(bench.run());
            QCOMPARE(bench.rig.runUntil([&] { return bench.robot().mode() == Mode::Sleep; }, 150s), !keepsAwake);
        }
    }

    void theInterfaceCanBeStoppedAndReset()
    {
        RoombaBench bench(u"model=oi&fault=boot-text,encoders=30000"_s);
        VERIFY_OK(bench.run(u"mode on"_s));
        bench.rig.run(5s);
        QCOMPARE(bench.robot().mode(), Mode::On);
        QCOMPARE(bench.state().knownMode(), Mode::On);
        VERIFY_OK(bench.rig.perform(u"mode safe"_s));
        VERIFY_OK(bench.run(u"raw 07"_s));
        bench.rig.run(8s);
        QVERIFY(bench.state().isAnswering());
        QCOMPARE(bench.state().firmware, u"3.8.2"_s);
        QCOMPARE(bench.state().odometry.pose(), world::Pose());
    }

    void anOffsetModePacketGivesTheRightModes()
    {
        RoombaBench bench(u"simulate=oi&fault=mode-offset"_s);
        for (const auto &[mode, raw] : {std::pair{Mode::Passive, 2}, {Mode::Safe, 3}, {Mode::Full, 4}}) {
            VERIFY_OK(bench.run(u"mode "_s + nameOf(mode)));
            QCOMPARE(bench.state().sensors[PacketId::InterfaceMode], raw);
            QCOMPARE(bench.state().mode, mode);
            QVERIFY(!bench.state().isModeAssumed);
        }
    }

    void aRobotThatStaysSafeOnItsDockIsShownSo()
    {
        RoombaBench bench(u"model=oi&fault=safe-on-dock"_s);
        VERIFY_OK(bench.run(u"sim place dock;mode safe"_s));
        bench.rig.run(1s);
        QCOMPARE(bench.state().mode, Mode::Safe);
        QVERIFY(bench.rig.hasEvent(u"does not charge in Safe"_s));
    }

    void theBaudRateCanBeChanged_data() { addModelRows(); }
    void theBaudRateCanBeChanged()
    {
        QFETCH(const QString, model);
        RoombaBench bench(model);
        for (const int baud : {9600, 300, 38400, 57600}) {
            VERIFY_OK(bench.run(u"baud %1"_s.arg(baud)));
            QCOMPARE(bench.simulator().transmitter().line().baud(), baud);
            const std::uint64_t before = bench.state().totals().accepted;
            bench.rig.run(5s);
            QCOMPARE_GT(bench.state().totals().accepted, before + 4);
        }
        QCOMPARE(bench.state().totals().dropped, 0U);
        QCOMPARE(bench.state().isStreaming || bench.state().model == Model::Create1, bench.state().model != Model::Sci);
        QVERIFY(!bench.rig.hasEvent(u"stopped answering"_s));
    }

    void eachGroupKeepsItsRateAndShowsItsLatency()
    {
        RoombaBench bench(u"model=sci"_s);
        VERIFY_OK(bench.run(u"poll groups 10 2 1"_s));
        bench.rig.run(30s);
        const std::map<PacketId, std::pair<double, double>> hzAndMs{
            {PacketId::External, {10, 1}}, {PacketId::Chassis, {2, 6}}, {PacketId::Internal, {1, 13}}};
        for (const auto &[group, expected] : hzAndMs) {
            VERIFY_NEAR(rateOf(bench, group), expected.first, 0.03 * expected.first);
            VERIFY_NEAR(bench.state().requests.at(group).latencyMs.value(), expected.second, 0.3);
        }
    }

    void everyPacketIsRead_data() { addModelRows(); }
    void everyPacketIsRead()
    {
        QFETCH(const QString, model);
        for (const char *options : {"", "&poll=groups", "&poll=all", "&fault=old-checksum"}) {
            RoombaBench bench(model + toQString(options));
            bench.rig.run(8s);
            const Model dialect = *bench.state().model;
            const std::vector<Record> values = latestValuesOf(bench.rig.tracker());
            const Record &sensors = *std::ranges::find(values, "sensors", &Record::topic);
            QVERIFY(sensors.find("bump_left") && sensors.find("distance_mm") && sensors.find("voltage_mv"));
            for (PacketId id = PacketId::BumpsAndDrops; id <= PacketId::Stasis; id = id + 1) {
                SensorValues one;
                one.set(id, 0);
                const bool isThere =
                    (id <= PacketId::Capacity || hasPacket(dialect, id)) && !fieldsOf(one, dialect).empty();
                QVERIFY2(!isThere || bench.state().isFresh(id, bench.rig.now()), QByteArray::number(int(id)) + options);
            }
        }
    }

    void textNeverBecomesValues_data() { addModelRows(); }
    void textNeverBecomesValues()
    {
        QFETCH(const QString, model);
        RoombaBench bench(model + u"&fault=charging-text,flash-text=0.37"_s);
        VERIFY_OK(bench.run(u"sim plug-in"_s));
        bench.rig.run(20s);
        QVERIFY(bench.rig.hasEvent(u"Flash CRC successful"_s));
        VERIFY_NEAR(double(bench.rig.recordsOf("charging").size()), 20, 1);
        QCOMPARE(numberIn(bench.rig.recordsOf("charging").back(), "current_ma"), 1200);
        for (const Record &record : bench.rig.recordsOf("sensors")) {
            QVERIFY(!record.find("capacity_mah") || numberIn(record, "capacity_mah") == 2700);
            QVERIFY(!record.find("distance_mm") || numberIn(record, "distance_mm") == 0);
        }
        QVERIFY(!bench.rig.hasEvent(u"stopped answering"_s));
        QVERIFY(bench.rig.replaysExactly());
    }

    void aLateExternalReplyIsNotTakenForTheBattery()
    {
        RoombaTape tape(Model::Sci);
        tape.exchange({142, 1}, {});
        tape.exchange({142, 3}, hex("01 01 00 00 00 00 00 00 20 20"));
        QVERIFY(tape.recordsOf("sensors").empty());
    }

    void oneInAHundredDamagedNeverShowsAWrongValue_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("replies");
        QTest::newRow("polled") << u"model=sci&poll=groups,40,40,40"_s << 100'000;
        QTest::newRow("streamed") << u"model=oi"_s << 10'000;
    }

    // The robot cleans meanwhile, so that the values change. Each accepted record must be what it really sent.
    void oneInAHundredDamagedNeverShowsAWrongValue()
    {
        QFETCH(const QString, options);
        QFETCH(const int, replies);
        RoombaBench bench(options + u"&seed=6&fault=lost-byte=0.005,stray-byte=0.005"_s);
        VERIFY_OK(bench.run(u"max"_s));
        const Model dialect = *bench.state().model;
        const Transmitter &robot = bench.simulator().transmitter();
        const RequestStats before = bench.state().totals();
        std::deque<Transmitter::Answer> sent{robot.lastAnswer()};
        const auto wasSent = [&](const Record &record) {
            return std::ranges::any_of(sent, [&](const Transmitter::Answer &answer) {
                std::optional<SensorValues> values = decodeReply(answer.request, answer.bytes, dialect);
                if (StreamReader reader(answer.request, dialect);
                    bench.state().isStreaming && reader.receive(answer.bytes).empty())
                    values = reader.flush().at(0).frame;
                return values && fieldsOf(*values, dialect) == record.fields;
            });
        };
        int accepted = 0;
        int wrong = 0;
        Duration longestGap{};
        Timestamp lastAt = bench.rig.now();
        const std::uint64_t firstAnswer = robot.answerCount();
        std::uint64_t seenAnswers = firstAnswer;
        bench.rig.forget();
        QVERIFY(bench.rig.runUntil(
            [&] {
                for (const Record &record : bench.rig.results.records) {
                    if (record.topic != "sensors")
                        continue;
                    ++accepted;
                    wrong += wasSent(record) ? 0 : 1;
                    longestGap = std::max(longestGap, record.time - std::exchange(lastAt, record.time));
                }
                bench.rig.forget();
                if (std::exchange(seenAnswers, robot.answerCount()) != robot.answerCount())
                    sent.push_back(robot.lastAnswer());
                if (sent.size() > (bench.state().isStreaming ? 2U : 1U))
                    sent.pop_front();
                return seenAnswers - firstAnswer >= std::uint64_t(replies);
            },
            2h));
        qInfo("%d replies, %d damaged: %d accepted, %d wrong, longest gap %d ms", replies, int(robot.damagedCount()),
              accepted, wrong, int(longestGap / 1ms));
        QCOMPARE(wrong, 0);
        VERIFY_NEAR(double(robot.damagedCount()), replies / 100.0, replies / 400.0);
        QCOMPARE_GE(accepted, replies * 97 / 100);
        QCOMPARE_LT(longestGap / 1ms, 500);
        VERIFY_NEAR(double(bench.state().totals().dropped - before.dropped), double(robot.damagedCount()),
                    replies / 1000.0);
    }

    void noiseOfAnyKindIsBoundedAndHarmless()
    {
        world::Dice dice(3);
        for (const Model dialect : {Model::Sci, Model::Create1, Model::Oi}) {
            RoombaTape tape(dialect);
            RoombaTracker whole({dialect});
            RecordList wholeOut;
            RoombaWire wire(u"model="_s + nameOf(dialect));
            for (int round = 0; round < 1500; ++round) {
                Bytes noise(dice.below(round % 50 == 0 ? 900 : 20));
                std::ranges::generate(noise, [&] { return dice.chance(0.3) ? 128 + dice.below(46) : dice.below(60); });
                const PacketKind kind = dice.chance(0.5) ? PacketKind::Sent : PacketKind::Received;
                whole.consume({tape.now, kind, PeerId::Any, noise}, wholeOut);
                if (kind == PacketKind::Sent)
                    tape.send(noise);
                else
                    tape.receive(noise);
                wire.exchange(noise, 15ms);
                family().describeSent(whole, noise);
                tape.wait(Duration(1ms) * dice.below(60));
            }
            whole.advance(tape.now, wholeOut);
            QCOMPARE(wholeOut.records, tape.out.records);
        }
    }
};

BINNACLE_TEST(RoombaLinkTest)

} // namespace binnacle::test

#include "link_test.moc"
