#include "tests/core/families/helm/helm_rig.h"

namespace binnacle::test {

using namespace helm;

class HelmDriverTest : public QObject {
    Q_OBJECT

    static Controls boatOutputs(HelmRig &bench) { return bench.simulator().fleet().boats().front().boat.outputs(); }

private slots:
    void pairsSteersAndPumps_data()
    {
        QTest::addColumn<QString>("options");
        for (const char *options : {"api=1", "api=2", "key=C52B", "pairing=boat", "pairing=boat&key=C52B",
                                    "pairing=both", "pairing=both&loss=0.3", "api=2&fault=factory-radio"})
            QTest::newRow(options) << toQString(options);
    }

    void pairsSteersAndPumps()
    {
        QFETCH(QString, options);
        HelmRig bench(options + u"&number=3"_s);
        PERFORM(bench, "key 66000000FBC52B01; wait-paired; steer 1 0");
        const std::vector<Field> status{{"state", 3}, {"phase", "playing"}, {"team", "red"}, {"boat", 5}};
        QCOMPARE(bench.rig.recordsOf("status").back().fields, status);
        QVERIFY(bench.rig.runUntil(
            [&] { return bench.state().ownBoat() && bench.state().ownBoat()->pose.position.x > 3; }));
        PERFORM(bench, "steer 0 0; pump on");
        QVERIFY(bench.rig.runUntil([&] { return bench.state().pond->score[Team::Red] > 10; }));
        QCOMPARE(bench.state().radio.setting("MY"), 0xBC03U);
        QVERIFY(bench.rig.replaysExactly());
    }

    void theGuardHoldsABeatAtRestOnlyWhileTheBoatMoves()
    {
        HelmRig bench;
        PERFORM(bench, "key C52B; wait-paired");
        QVERIFY(bench.rig.emergencyStop.empty());
        PERFORM(bench, "steer 1 0; pump on");
        QCOMPARE(bench.rig.emergencyStop, StopSequence{{hex("7E 0008 01 00 AF05 00 028800 C0")}});
        VERIFY_CONTAINS(bench.perform(u"radio save"_s), u"Stop the boat"_s);
        PERFORM(bench, "stop");
        QVERIFY(bench.rig.emergencyStop.empty());
    }

    void anotherKeyFindsNoBoat()
    {
        HelmRig bench(u"key=1234"_s);
        VERIFY_CONTAINS(bench.perform(u"wait-paired"_s), u"key first"_s);
        VERIFY_CONTAINS(bench.perform(u"key C52B; wait-paired 5"_s), u"No boat answered"_s);
        VERIFY_CONTAINS(bench.perform(u"key 1234"_s), u"already"_s);
        PERFORM(bench, "unpair; key 1234; wait-paired");
        QCOMPARE(bench.state().team(), Team::Blue);
    }

    void theBeatIsExactAndAStopIsOneExtraPacket()
    {
        HelmRig bench;
        PERFORM(bench, "key C52B; wait-paired; steer 1 0; pump on; special 2 on");
        bench.rig.run(10'070ms);
        QCOMPARE(bench.sent().back().text, u"AF 05 02 F8 2F"_s);
        const Timestamp stoppedAt = bench.rig.now();
        VERIFY_OK(bench.rig.controller().stopAll(stoppedAt));
        QCOMPARE(bench.sent().back().text, u"AF 05 02 88 00"_s);
        bench.rig.run(10s);
        QCOMPARE(boatOutputs(bench), Controls());

        std::vector<HelmRig::Sent> beats = bench.sent();
        QCOMPARE(std::erase_if(beats, [stoppedAt](const HelmRig::Sent &sent) { return sent.time == stoppedAt; }), 1U);
        QCOMPARE_GT(beats.size(), 100U);
        for (std::size_t beat = 0; beat < beats.size(); ++beat)
            QCOMPARE(beats[beat].time, beats[0].time + beat * 200ms);
    }

    void aTapBetweenTwoBeatsIsSentOnceUnlessStopped()
    {
        HelmRig bench;
        PERFORM(bench, "key C52B; wait-paired");
        for (const bool isStopped : {false, true}) {
            bench.rig.forget();
            for (const QString &position : {u"on"_s, u"off"_s})
                bench.rig.submit(Command::of(u"special"_s, 2, position));
            if (isStopped)
                bench.rig.submit({u"stop"_s});
            bench.rig.run(1s);
            QCOMPARE(std::ranges::count(bench.sent(), u"AF 05 02 88 20"_s, &HelmRig::Sent::text), isStopped ? 0 : 1);
        }
    }

    void aFrozenWindowCentresTheControls()
    {
        HelmRig bench;
        PERFORM(bench, "key C52B; wait-paired; sensors 5 2");
        bench.rig.run(1s);
        QCOMPARE(bench.sent().back().text, u"AF 05 02 BF 00"_s);
        bench.rig.setFrozen(true);
        bench.rig.run(320ms);
        QCOMPARE(boatOutputs(bench), Controls());
    }

    void aPulledCableNeverResumesMotion()
    {
        HelmRig bench;
        PERFORM(bench, "key C52B; wait-paired; steer 1 0; pump on");
        bench.rig.run(1s);
        bench.rig.pullCable();
        QVERIFY(bench.rig.controller().mayStillBeMoving());
        VERIFY_CONTAINS(bench.sentence(), u"lost"_s);
        bench.rig.run(500ms);
        bench.rig.plugCable();
        bench.rig.run(20ms);
        QCOMPARE(boatOutputs(bench), Controls());
        bench.rig.run(2s);
        QCOMPARE(bench.sent().back().text, u"AF 05 02 88 00"_s);
        QVERIFY(bench.rig.replaysExactly());
    }

    void theSentenceFollowsTheCause()
    {
        VERIFY_CONTAINS(HelmRig(u"fault=silent"_s).sentence(), u"Waiting for the radio"_s);
        HelmRig bench(u"practice=0"_s);
        VERIFY_CONTAINS(bench.sentence(), u"touch a key"_s);
        PERFORM(bench, "key C52B; wait-paired; steer 1 1");
        VERIFY_CONTAINS(bench.sentence(), u"until the match starts"_s);
        PERFORM(bench, "practice on");
        bench.rig.run(1s);
        VERIFY_CONTAINS(bench.sentence(), u"100 % ahead, turning to starboard"_s);
        PERFORM(bench, "sim boat-off 5");
        bench.rig.run(6s);
        VERIFY_CONTAINS(bench.sentence(), u"Boat 5 does not acknowledge"_s);
        QCOMPARE(bench.state().radio.deliveryShare(), 0.0);
    }

    void aBoatThatFallsSilentIsOneAlertAndAPoorChannelNone()
    {
        HelmRig bench(u"loss=0.3"_s);
        const auto alertCount = [&bench] {
            return std::ranges::count(bench.rig.results.events, Event::Severity::Fault, &Event::severity);
        };
        PERFORM(bench, "key C52B; wait-paired");
        bench.rig.run(60s);
        QCOMPARE(alertCount(), 0);
        PERFORM(bench, "sim loss 1");
        bench.rig.run(10s);
        QCOMPARE(alertCount(), 1);
        QVERIFY(bench.rig.hasEvent(u"Boat 5 has not acknowledged for 3"_s));
        PERFORM(bench, "sim loss 0");
        QVERIFY(bench.rig.runUntil([&] { return bench.rig.hasEvent(u"Boat 5 acknowledges again"_s); }));
    }

    void everyWriteIsPutInWords()
    {
        HelmRig bench(u"api=2&fault=factory-radio"_s);
        PERFORM(bench, "key C52B; wait-paired; steer 1 0");
        bench.rig.run(1s);
        QStringList lines;
        for (const OwnedPacket &packet : bench.rig.packets) {
            if (packet.kind == PacketKind::Sent)
                lines << family().describeSent(bench.rig.tracker(), packet.bytes);
        }
        QVERIFY(!lines.contains(QString()));
        QCOMPARE(lines.first(3), (QStringList{u"Radio: AT AP"_s, u"+++"_s, u"ATAP2"_s}));
        QCOMPARE(lines.last(), u"Boat 5: NAVIGATION  02 F8 00  ·  speed 1.00, direction 0.00, pump 0.00"_s);
    }

    void theRadioIsSetUpAgainAfterARestart()
    {
        for (const QString &fault : {u""_s, u"factory-radio"_s}) {
            HelmRig bench(u"number=3&fault="_s + fault);
            PERFORM(bench, "key C52B; wait-paired");
            bench.rig.run(6s);
            PERFORM(bench, "sim restart-radio; steer 1 0");
            QVERIFY(bench.rig.runUntil([&] { return boatOutputs(bench).speed == 1; }, 6s));
            QCOMPARE(bench.simulator().radioOf(PeerId::Any).flashWrites(), 0);
        }
    }

    void settingsAreReadSetAndSavedOnRequest()
    {
        HelmRig bench(u"channel=0d&pan=1234"_s);
        VERIFY_CONTAINS(valueOf(bench.rig.perform(u"radio read"_s)), u"AP=1 CH=D ID=1234 MY=BC01"_s);
        VERIFY_CONTAINS(bench.perform(u"key C52B; wait-paired 2"_s), u"channel"_s);
        VERIFY_CONTAINS(bench.perform(u"radio set CH 2"_s), u"from B to 1A"_s);
        PERFORM(bench, "radio set AP 2; radio set CH C; radio set ID 3332; radio set MY BC07; wait-paired; radio save");
        VERIFY_CONTAINS(valueOf(bench.rig.perform(u"radio read"_s)), u"AP=2 CH=C ID=3332 MY=BC07"_s);
        QCOMPARE(bench.simulator().radioOf(PeerId::Any).flashWrites(), 1);
        QVERIFY(bench.rig.replaysExactly());
    }
};

BINNACLE_TEST(HelmDriverTest)

} // namespace binnacle::test

#include "driver_test.moc"
