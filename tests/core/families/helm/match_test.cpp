#include "tests/core/families/helm/helm_rig.h"

namespace binnacle::test {

using namespace helm;

class HelmMatchTest : public QObject {
    Q_OBJECT

    /// A simulator on its own, with what it sends to each peer.
    struct Arena final : SimulatorOutput {
        explicit Arena(const QString &options)
            : owned(valueOf(family().simulatorFor(
                valueOf(family().settingsFor(valueOf(Address::parse(u"helm+sim:?"_s + options)))), now)))
            , simulator(dynamic_cast<HelmSimulator &>(*owned))
        {
        }

        void send(ByteView bytes, PeerId peer) override { append(received[peer], bytes); }
        void note(std::string_view /*text*/) override { QFAIL("A remote player would miss a note"); }
        void run(Duration duration) { simulator.advance(now += duration, *this); }

        /// Whether no boat ever had a helm other than its own, and the match came to its end.
        bool playOut()
        {
            while (simulator.view().stage != Stage::Over && now < Timestamp(1h)) {
                run(simulator.view().stage == Stage::Lobby ? 40ms : 1s);
                if (simulator.view().stage == Stage::Lobby)
                    lobbyTime = now.time_since_epoch();
                if (!std::ranges::all_of(simulator.fleet().boats(), isNotCrossPaired))
                    return false;
            }
            return simulator.view().stage == Stage::Over;
        }

        static bool isNotCrossPaired(const SimulatedBoat &entry)
        {
            const auto helm = RadioAddress(0xBC00 + entry.helmNumber);
            const auto boat = RadioAddress(0xAF00 + entry.number);
            return entry.boat.helm().value_or(helm) == helm && entry.helm.boat().value_or(boat) == boat;
        }

        Timestamp now;
        Duration lobbyTime{};
        std::unique_ptr<Simulator> owned;
        HelmSimulator &simulator;
        std::map<PeerId, Bytes> received;
    };

    struct Tally {
        int redWins = 0;
        int blueWins = 0;
        int bothScored = 0;
        double points = 0;
        double fouls = 0;
    };

    static Tally playMany(const QString &options, int matches)
    {
        Tally tally;
        for (int seed = 1; seed <= matches; ++seed) {
            Arena arena(u"guests=0&%1&seed=%2"_s.arg(options).arg(seed));
            if (!arena.playOut())
                qFatal("The match of seed %d went wrong", seed);
            const PondView end = arena.simulator.view();
            const auto [red, blue] = end.score.points;
            tally.redWins += red > blue;
            tally.blueWins += blue > red;
            tally.bothScored += red > 0 && blue > 0;
            tally.points += double(red + blue) / matches;
            for (const BoatView &boat : end.boats)
                tally.fouls += double(boat.foulCount) / matches;
        }
        qInfo("%s: red won %d and blue %d of %d, both scored in %d; %.0f points and %.1f fouls a match",
              qPrintable(options), tally.redWins, tally.blueWins, matches, tally.bothScored, tally.points, tally.fouls);
        return tally;
    }

    static bool reaches(HelmRig &bench, Stage stage, Duration limit = 30s)
    {
        return bench.rig.runUntil([&] { return bench.state().pond && bench.state().pond->stage == stage; }, limit);
    }

private slots:
    void sixASideSurvivesHeavyLoss()
    {
        Duration longestLobby{};
        for (int seed = 1; seed <= 100; ++seed) {
            const QString form = QStringList{u"helm"_s, u"boat"_s, u"both"_s}.at(seed % 3);
            Arena arena(u"boats=6&guests=0&loss=0.3&pairing=%1&seed=%2"_s.arg(form).arg(seed));
            QVERIFY2(arena.playOut(), qPrintable(QString::number(seed)));
            arena.run(5s);
            QCOMPARE(arena.simulator.fleet().boats().size(), 12U);
            for (const SimulatedBoat &entry : arena.simulator.fleet().boats()) {
                QCOMPARE(entry.boat.state(), PairingState::Paired);
                QCOMPARE(entry.helm.phase(), HelmPhase::GameOver);
            }
            longestLobby = std::max(longestLobby, arena.lobbyTime);
        }
        qInfo("The longest wait for twelve ready pairs was %.1f s", toSeconds(longestLobby));
    }

    void evenTeamsBothScore()
    {
        for (const QString &level : {u"easy"_s, u"medium"_s, u"hard"_s}) {
            for (const int boats : {1, 3, 6})
                QCOMPARE_GE(playMany(u"boats=%1&level=%2"_s.arg(boats).arg(level), 20).bothScored, 16);
        }
    }

    void theHigherLevelWins()
    {
        for (const int boats : {1, 3, 6}) {
            QCOMPARE_GE(playMany(u"boats=%1&red=hard&blue=easy"_s.arg(boats), 20).redWins, 18);
            QCOMPARE_GE(playMany(u"boats=%1&red=easy&blue=hard"_s.arg(boats), 20).blueWins, 18);
        }
        QCOMPARE_GT(playMany(u"boats=3&red=hard&blue=medium"_s, 20).redWins, 10);
        QCOMPARE_GT(playMany(u"boats=3&red=medium&blue=easy"_s, 20).redWins, 10);
    }

    void noPacketsNoMotion()
    {
        Arena arena(u"boats=2&guests=0"_s);
        arena.run(15s);
        VERIFY_OK(arena.simulator.act(arena.now, {u"loss"_s, u"1"_s}));
        const auto isMoving = [](const BoatView &boat) { return std::abs(boat.speedMPerS) > 0.01; };
        QVERIFY(std::ranges::any_of(arena.simulator.view().boats, isMoving));
        arena.run(10s);
        QVERIFY(std::ranges::none_of(arena.simulator.view().boats, isMoving));
    }

    void aPlayerSteersWithinTenSecondsAtEverySize()
    {
        for (int boats = 1; boats <= 6; ++boats) {
            for (const QString &key : {u"C52B"_s, u"1234"_s}) {
                HelmRig bench(u"practice=0&boats=%1"_s.arg(boats));
                QCOMPARE(bench.perform(u"key %1; steer 1 0"_s.arg(key)), QString());
                QVERIFY(bench.rig.runUntil(
                    [&] { return bench.state().ownBoat() && bench.state().ownBoat()->speedMPerS > 0.1; }, 10s));
                QCOMPARE(bench.state().ownBoat()->team, bench.state().team());
            }
        }
    }

    void aMatchEndsInAResultAndReplays()
    {
        HelmRig bench(u"boats=2&length=45&loss=0.1"_s);
        VERIFY_CONTAINS(bench.perform(u"result r.json"_s), u"No match"_s);
        PERFORM(bench, "key C52B; wait-paired; pump on");
        QVERIFY(reaches(bench, Stage::Countdown));
        QVERIFY(reaches(bench, Stage::Over, 60s));
        QVERIFY(bench.rig.runUntil([&] { return bench.sent().back().text.endsWith(u"02 88 00"_s); }, 3s));
        PERFORM(bench, "result r.json");
        const QJsonValue saved =
            QJsonDocument::fromJson(toByteArray(*bench.rig.savedFiles.at(u"r.json"_s)))[u"matches"][0];
        QCOMPARE(saved[u"blue"][u"score"].toInt(), bench.simulator().view().score[Team::Blue]);
        QCOMPARE(saved[u"red"][u"boats"].toInt(), 2);
        QVERIFY(bench.rig.hasEvent(u"goal active"_s));
        QVERIFY(bench.rig.replaysExactly());
    }

    void twoPeopleShareAKeyboardAndRammingIsAFoul()
    {
        HelmRig bench(u"boats=1&second=blue"_s);
        PERFORM(bench, "key C52B");
        QVERIFY(reaches(bench, Stage::Playing));
        PERFORM(bench, "steer 1 0 0.3 0; pump on 2");
        bench.rig.run(1s);
        QCOMPARE(bench.state().pond->boat(2)->jet, JetTarget::Water);
        QCOMPARE(bench.state().ownBoat()->jet, JetTarget::None);
        QVERIFY(bench.rig.runUntil([&] { return bench.state().helm.phase() == HelmPhase::StandingDown; }));
        QVERIFY(bench.rig.hasEvent(u"boat 1 rammed"_s));
        VERIFY_CONTAINS(bench.sentence(), u"penalty for 10 s"_s);
        QVERIFY(!bench.state().pond->boat(2)->isStandingDown);
        VERIFY_OK(bench.rig.controller().stopAll(bench.rig.now()));
        bench.rig.run(150ms);
        QCOMPARE(bench.state().pond->boat(2)->jet, JetTarget::None);
    }

    void lingeringByTheOwnActiveGoalIsAFoul()
    {
        Pond pond;
        pond.launch(1, Team::Red, 0, 1);
        pond.hulls()[0].view.team = Team::Red;
        pond.hulls()[0].view.pose.position = {-4.2, 0};
        for (const Team goal : {Team::Blue, Team::Red}) {
            pond.setActiveGoal(goal);
            for (int step = 0; step < 49; ++step)
                QVERIFY(pond.step(0.1).empty());
        }
        QCOMPARE(pond.step(0.2), std::vector{1});
    }

    void aGuestJoinsLateWithATakenNumberAndTheComputerTakesOverWhenItLeaves()
    {
        HelmRig bench(u"boats=6&length=100"_s);
        HelmSimulator &pond = bench.simulator();
        const auto guestCount = [&pond] {
            return std::ranges::count(pond.fleet().boats(), PlayerKind::Guest, &SimulatedBoat::player);
        };
        const Frame squat{.type = FrameType::AtCommand, .command = "MY", .data = hex("BC02")};
        PERFORM(bench, "key C52B");
        QVERIFY(reaches(bench, Stage::Playing));
        pond.receive(bench.rig.now(), squat.encode(ApiMode::Plain), PeerId(1));
        pond.receive(
            bench.rig.now(),
            Frame{.type = FrameType::Send16, .address16 = RadioAddress::Broadcast, .data = hex("01 AB CD")}.encode(
                ApiMode::Plain),
            PeerId(1));
        QCOMPARE(guestCount(), 2);
        bench.rig.run(5s);
        pond.peerLeft(bench.rig.now(), PeerId(1));
        QCOMPARE(guestCount(), 1);
        bench.rig.run(5s);
        for (const SimulatedBoat &entry : pond.fleet().boats()) {
            QVERIFY(Arena::isNotCrossPaired(entry));
            QVERIFY(entry.player == PlayerKind::Guest || entry.helm.activeGoal());
        }
    }
};

BINNACLE_TEST(HelmMatchTest)

} // namespace binnacle::test

#include "match_test.moc"
