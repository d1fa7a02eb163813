#include "core/families/helm/game/match_result.h"
#include "tests/core/families/helm/helm_rig.h"

namespace binnacle::test {

using namespace helm;

/// The computer's helms are 12, 11, ... with boats 1, 2, ...
class HelmAdmiralTest : public QObject {
    Q_OBJECT

    struct Bench : HelmRig {
        explicit Bench(const QString &options = {})
            : HelmRig(u"role=admiral&boats=1&"_s + options)
        {
            rig.run(1s);
        }

        [[nodiscard]] const SimulatedBoat &entry(int boat) { return simulator().fleet().boats().at(boat - 1); }
        [[nodiscard]] Standing standing() const { return *Standing::of(state(), rig.now()); }

        [[nodiscard]] std::vector<Timestamp> timesOf(const QString &text) const
        {
            std::vector<Timestamp> times;
            for (const Sent &packet : sent()) {
                if (packet.text == text)
                    times.push_back(packet.time);
            }
            return times;
        }
    };

private slots:
    void findsThePairsAndRunsAGameByTheClock()
    {
        Bench bench(u"length=25&switch=10"_s);
        PERFORM(bench, "wait-ready; start");
        QCOMPARE(bench.state().admiral.pairs(),
                 (std::vector<Pair>{{11, 2, false, Team::Blue}, {12, 1, false, Team::Red}}));
        bench.rig.run(1s);
        const Team first = bench.entry(1).helm.activeGoal().value();
        bench.rig.run(10s);
        QCOMPARE(bench.entry(2).helm.activeGoal(), opponentOf(first));
        bench.rig.run(15s);
        QCOMPARE(bench.entry(1).helm.phase(), HelmPhase::GameOver);
        QCOMPARE(bench.timesOf(u"FF FF 04 00 04"_s).at(0) - bench.timesOf(u"FF FF 04 00 02"_s).at(0), 25s);
        QCOMPARE(bench.timesOf(u"FF FF 04 00 08"_s).size() + bench.timesOf(u"FF FF 04 00 10"_s).size(), 25U);
        VERIFY_CONTAINS(bench.perform(u"start"_s), u"field stop"_s);
        QVERIFY(bench.rig.replaysExactly());
    }

    void aStartIsRefusedWithEveryReason()
    {
        Bench bench;
        PERFORM(bench, "wait-ready; pair 3 5 red; pair 11 7; sim boat-off 1");
        bench.rig.run(10s);
        QCOMPARE(bench.perform(u"start"_s),
                 u"The game cannot start: Helm 3 has not answered; Helm 11 is paired with boat 2; Boat 1 is lost"_s);
        PERFORM(bench, "unlist 3; pair 11 any; bypass 12 on; wait-ready; start");
        QCOMPARE(bench.entry(2).helm.phase(), HelmPhase::Playing);
        QVERIFY(bench.rig.replaysExactly());
    }

    void aCommandIsTriedFiveTimesAndItsFailureShown()
    {
        Bench bench;
        PERFORM(bench, "wait-ready; start; soft-reset 1; sim boat-off 2");
        QCOMPARE(bench.timesOf(u"AF 01 04 00 20"_s).size(), 1U);
        QCOMPARE(bench.perform(u"stand-down 2"_s), u"Boat 2 did not acknowledge STAND_DOWN"_s);
        const std::vector<Timestamp> tries = bench.timesOf(u"AF 02 04 00 01"_s);
        QCOMPARE(tries.size(), 5U);
        QCOMPARE(tries.back() - tries.front(), 800ms);
        QCOMPARE(bench.state().admiral.contact({Role::Boat, 2}).failedCommand, Message::StandDown);
    }

    void aBoatLostInTheGameIsOneAlert()
    {
        Bench bench;
        PERFORM(bench, "wait-ready; start; sim boat-off 2");
        bench.rig.run(20s);
        QCOMPARE(std::ranges::count(bench.rig.results.events, Event::Severity::Fault, &Event::severity), 1);
        QVERIFY(bench.rig.hasEvent(u"Boat 2 no longer answers"_s));
    }

    void aMissedStartIsRepeatedToEachHelm()
    {
        Bench bench;
        PERFORM(bench, "wait-ready; sim loss 1");
        const CommandId start = bench.rig.submit({u"start"_s});
        bench.rig.run(100ms);
        PERFORM(bench, "sim loss 0");
        VERIFY_OK(bench.rig.outcomeOf(start).value());
        QCOMPARE(bench.timesOf(u"BC 0C 04 00 02"_s).size(), 1U);
        QCOMPARE(bench.entry(1).helm.phase(), HelmPhase::Playing);
    }

    void scoresAndFoulsAreUndone()
    {
        Bench bench(u"switch=0"_s);
        VERIFY_CONTAINS(bench.perform(u"score red 5"_s), u"No game"_s);
        PERFORM(bench, "wait-ready; start; goal blue; score red 5; score blue 7; score red -9; foul 2");
        QCOMPARE(bench.standing().score, (Score{{0, 7}}));
        bench.rig.run(500ms);
        QCOMPARE(bench.entry(2).helm.phase(), HelmPhase::StandingDown);
        QCOMPARE(bench.state().admiral.foulsOf(2), 1);
        PERFORM(bench, "undo; undo; undo");
        QCOMPARE(bench.state().admiral.foulsOf(2), 0);
        QCOMPARE(bench.standing().score, (Score{{5, 0}}));
        PERFORM(bench, "end");
        QCOMPARE(bench.standing().headline(), u"Red wins"_s);
        QCOMPARE(MatchResult::fromJson(MatchResult::of(bench.state())->toJson()), MatchResult::of(bench.state()));
        QVERIFY(bench.rig.replaysExactly());
    }

    void onlyTheFieldStopHaltsEveryone()
    {
        Bench bench;
        PERFORM(bench, "wait-ready; start");
        bench.rig.run(4s);
        VERIFY_CONTAINS(errorText(bench.rig.controller().stopAll(bench.rig.now())), u"Field stop"_s);
        QVERIFY(bench.entry(1).boat.outputs().isSteering());
        PERFORM(bench, "field-stop");
        QCOMPARE(bench.timesOf(u"FF FF 04 00 40"_s).size(), 3U);
        QCOMPARE(bench.entry(1).boat, BoatMachine());
        QCOMPARE(bench.entry(2).helm.state(), PairingState::NoKey);
        bench.rig.controller().unlatch();
        PERFORM(bench, "wait-ready; start");
    }

    void oneResetPairRejoinsTheGame()
    {
        Bench bench;
        PERFORM(bench, "wait-ready; start; hard-reset boat 1; hard-reset helm 12; ping helm 12");
        bench.rig.run(4s);
        QCOMPARE(bench.entry(1).helm.phase(), HelmPhase::WaitingForStart);
        PERFORM(bench, "start 12");
        QCOMPARE(bench.entry(1).helm.phase(), HelmPhase::Playing);
    }

    void aStrictAdmiralSpeaksToBoatsFromTheirOwnAddress()
    {
        Bench bench(u"strict=1"_s);
        PERFORM(bench, "wait-ready; start; stand-down 1; field-stop");
        std::uint64_t own = 0;
        int toBoats = 0;
        for (const OwnedPacket &packet : bench.rig.packets) {
            if (packet.kind != PacketKind::Sent)
                continue;
            const Frame frame = Frame::parse(ByteView(packet.bytes).subspan(3, packet.bytes.size() - 4)).value();
            if (frame.command == "MY" && !frame.data.empty())
                own = toNumber(frame.data);
            if (frame.isSend() && frame.peer() != RadioAddress::Broadcast)
                QCOMPARE(own, std::uint64_t(frame.peer()) | 0xFF);
            toBoats += frame.isSend() && own == 0xAFFF;
        }
        QCOMPARE_GT(toBoats, 5);
    }

    void eachRoleRefusesTheOthersCommands()
    {
        VERIFY_CONTAINS(Bench().perform(u"steer 1 0"_s), u"for a helm"_s);
        VERIFY_CONTAINS(HelmRig().perform(u"start"_s), u"role=admiral"_s);
    }
};

BINNACLE_TEST(HelmAdmiralTest)

} // namespace binnacle::test

#include "admiral_test.moc"
