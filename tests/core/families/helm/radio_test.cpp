#include "tests/core/families/helm/fake_xbee.h"
#include "tests/core/families/helm/helm_rig.h"

namespace binnacle::test {

using namespace helm;

class RadioTest : public QObject {
    Q_OBJECT

    static bool becomesReady(FakeXBee &radio)
    {
        return radio.runUntil([&] { return radio.rig.controller().isReady(); });
    }

    /// The frame data of what a simulated radio answers at once.
    static QString answerTo(HelmRig &bench, const char *frameData)
    {
        bench.rig.forget();
        bench.rig.submit(Command::of(u"raw"_s, toHex(wrapFrame(hex(frameData), ApiMode::Plain))));
        QStringList answers;
        for (const OwnedPacket &packet : bench.rig.packets) {
            if (packet.kind != PacketKind::Received)
                continue;
            for (const Bytes &data : FrameReader(ApiMode::Plain).read({}, packet.bytes))
                answers << toHex(data).remove(u' ');
        }
        return answers.join(u' ');
    }

private slots:
    void anotherHostsFramesAreNoAnswer()
    {
        for (const char *overheard : {"7E0004 08014150 65", "7E0008 0100FFFF0001C52B 10"}) {
            FakeXBee radio(u"number=3"_s, 0);
            radio.overheard = hex(overheard);
            radio.run(1s);
            QCOMPARE(radio.rig.tracker().summary(radio.rig.now()).contact, Summary::Contact::Waiting);
            QVERIFY(becomesReady(radio));
            QCOMPARE(radio.settings["AP"], hex("01"));
            QCOMPARE(radio.settings["MY"], hex("BC03"));
            QVERIFY(radio.rig.results.events.empty());
        }
    }

    void aSilentResetIsNoticed_data()
    {
        QTest::addColumn<int>("savedApi");
        QTest::addColumn<bool>("isPairing");
        QTest::newRow("transparent, pairing") << 0 << true;
        QTest::newRow("transparent, idle") << 0 << false;
        QTest::newRow("API mode, pairing") << 1 << true;
        QTest::newRow("API mode, idle") << 1 << false;
    }

    void aSilentResetIsNoticed()
    {
        QFETCH(const int, savedApi);
        QFETCH(const bool, isPairing);
        FakeXBee radio(u"number=3&channel=0D"_s, savedApi);
        QVERIFY(becomesReady(radio));
        if (isPairing)
            QCOMPARE(radio.perform(u"key C52B"_s), QString());
        radio.run(20s);
        QVERIFY(!radio.rig.hasEvent(u"restarted"_s));
        radio.powerUp();
        QVERIFY(radio.runUntil([&] { return radio.settings["CH"] == hex("0D"); }, 7s));
        QVERIFY(radio.rig.hasEvent(u"The radio restarted"_s));
        radio.onAir.clear();
        radio.run(1s);
        QCOMPARE(radio.onAir.contains(u"BC 03 > FF FF: 01 C5 2B"_s), isPairing);
        QVERIFY(radio.rig.replaysExactly());
    }

    void aRefusedChannelIsAnAlertAndSpoilsNoLaterCommand()
    {
        FakeXBee radio(u"channel=1A"_s, 1);
        QVERIFY(becomesReady(radio));
        QCOMPARE(radio.rig.results.events.size(), 1U);
        QCOMPARE(radio.rig.results.events[0].severity, Event::Severity::Fault);
        QCOMPARE(radio.rig.results.events[0].text(), u"The radio refused channel 1A (bad value), and keeps C"_s);
        VERIFY_CONTAINS(radio.perform(u"radio set CH B"_s), u"refused CH");
        QCOMPARE(radio.perform(u"radio set ID 1234"_s), QString());
        QCOMPARE(radio.rig.results.events.size(), 1U);
    }

    void nothingIsSentWhileTheFlashIsWrittenSoTheBoatMustBeAtRest()
    {
        FakeXBee radio(u"number=3"_s, 1);
        QVERIFY(becomesReady(radio));
        QCOMPARE(radio.perform(u"key C52B"_s), QString());
        radio.frameToHost(hex("81 AF05 28 00 080001"));
        QCOMPARE(radio.perform(u"steer 1 0"_s), QString());
        radio.run(1s);
        QCOMPARE(radio.onAir.last(), u"BC 03 > AF 05: 02 F8 00"_s);
        VERIFY_CONTAINS(radio.perform(u"radio save"_s), u"Stop the boat");
        radio.rig.controller().release(radio.rig.now());
        const CommandId save = radio.rig.submit(Command::of(u"radio"_s, u"save"_s));
        radio.run(450ms);
        radio.onAir.clear();
        QVERIFY(radio.runUntil([&] { return !radio.flashDoneAt; }));
        QCOMPARE(radio.bytesSentDuringFlash, 0U);
        radio.run(10ms);
        QCOMPARE(radio.onAir, QStringList{u"BC 03 > AF 05: 02 88 00"_s});
        VERIFY_CONTAINS(valueOf(radio.rig.outcomeOf(save).value()), u"MY=BC03");
    }

    void anAdmiralKeepsQuietWhileTheFlashIsWritten()
    {
        FakeXBee radio(u"role=admiral"_s, 1);
        QVERIFY(becomesReady(radio));
        QCOMPARE(radio.perform(u"radio save"_s), QString());
        QCOMPARE(radio.bytesSentDuringFlash, 0U);
        radio.onAir.clear();
        QVERIFY(radio.runUntil([&] { return !radio.onAir.isEmpty(); }));
    }

    void aRestartBeforeTheFlashIsWrittenFailsTheSave()
    {
        FakeXBee radio({}, 1);
        QVERIFY(becomesReady(radio));
        const CommandId save = radio.rig.submit(Command::of(u"radio"_s, u"save"_s));
        radio.frameToHost(hex("8A 00"));
        VERIFY_CONTAINS(errorText(radio.rig.outcomeOf(save).value()), u"restarted");
    }

    void theSimulatorHasTheSameFaults()
    {
        HelmRig crowded(u"fault=factory-neighbour"_s);
        QVERIFY(std::ranges::any_of(crowded.rig.packets, [](const OwnedPacket &packet) {
            return packet.kind == PacketKind::Received && packet.bytes == hex("7E0004 08014150 65");
        }));
        PERFORM(crowded, "key C52B; wait-paired");

        HelmRig reset(u"fault=reset-in-pairing&number=3"_s);
        PERFORM(reset, "key C52B; wait-paired 15");
        QVERIFY(reset.rig.hasEvent(u"The radio restarted"_s));

        QVERIFY(HelmRig(u"fault=pro-radio&channel=0B"_s).rig.hasEvent(u"refused channel B"_s));

        HelmRig slow(u"fault=slow-flash"_s);
        PERFORM(slow, "radio save");
        QCOMPARE(answerTo(slow, "08 05 5752"), QString());
        QCOMPARE(answerTo(slow, "08 06 4150"), QString());
    }

    void theSimulatorAnswersWhatDigisLibraryAsks()
    {
        HelmRig bench;
        QCOMPARE(answerTo(bench, "08 05 4856"), u"88054856001744"_s);
        QCOMPARE(answerTo(bench, "08 05 4345"), u"880543450000"_s);
        QCOMPARE(answerTo(bench, "08 05 534D"), u"8805534D0000"_s);
        QCOMPARE(answerTo(bench, "08 05 4E49"), u"88054E490020"_s);
        QCOMPARE(answerTo(bench, "08 05 4E49 48656C6D206E756D6265722031"), u"88054E4900"_s);
        QCOMPARE(answerTo(bench, "08 05 4E49"), u"88054E490048656C6D206E756D6265722031"_s);

        // Boat 5 answers to either of its addresses, keeps its channel, and there is no boat 6.
        QCOMPARE(answerTo(bench, "17 07 FFFFFFFFFFFFFFFF AF05 02 4D59"), u"97070013A2004100AF05AF054D5900AF05"_s);
        QCOMPARE(answerTo(bench, "17 07 0013A2004100AF05 FFFE 02 4E49 41"), u"97070013A2004100AF05AF054E4900"_s);
        QCOMPARE(answerTo(bench, "17 07 000000000000FFFF FFFE 02 4E49"), u"97070013A2004100AF05AF054E490041"_s);
        QCOMPARE(answerTo(bench, "17 07 FFFFFFFFFFFFFFFF AF05 02 4348 0D"), u"97070013A2004100AF05AF05434801"_s);
        QCOMPARE(answerTo(bench, "17 07 FFFFFFFFFFFFFFFF AF06 02 4D59"), u"9707FFFFFFFFFFFFFFFFAF064D5904"_s);
    }
};

BINNACLE_TEST(RadioTest)

} // namespace binnacle::test

#include "radio_test.moc"
