#include "tests/core/families/srv1/bench.h"

namespace binnacle::test {

class MotionTest : public QObject {
    Q_OBJECT

    static double distanceToBall(Bench &bench)
    {
        return (bench.room().balls[0].shape.centre - bench.body().pose.position).length();
    }

    static bool startFollowing(Bench &bench, const QString &ballPlace)
    {
        return bench.rig.runUntilReady() && bench.rig.perform(boxCommand(u"fit"_s, 1, orangeBallCells))
            && bench.rig.perform(u"sim ball "_s + ballPlace) && bench.rig.perform(u"follow 1"_s);
    }

    static int movingCount(Bench &bench)
    {
        return int(std::ranges::count_if(bench.room().bodies, [](const Body &body) { return body.tracks.isMoving(); }));
    }

private slots:
    void timedMovesTurnsAndTheKeypad()
    {
        Bench bench;
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_OK(bench.rig.perform(u"move -50 -50 2000"_s));
        VERIFY_NEAR(bench.body().pose.position.x, -0.43, 0.005);
        VERIFY_OK(bench.rig.perform(u"turn left"_s));
        VERIFY_NEAR(world::toDegrees(bench.body().pose.headingRad), 21, 0.5);
        QCOMPARE(bench.rig.controller().motion(), Motion::None);
        bench.rig.run(100ms);
        QVERIFY(bench.state().room->robots == (std::vector<RoomPlan::Robot>{{{-431, 0}, 21}}));
        VERIFY_OK(bench.rig.perform(u"speed high"_s));
        VERIFY_OK(bench.rig.perform(u"key 9"_s));
        bench.rig.run(1500ms);
        QVERIFY(bench.body().tracks == (Tracks{85, 55}));
        bench.rig.setFrozen(true);
        bench.rig.run(800ms);
        QCOMPARE(movingCount(bench), 0);
        QVERIFY(bench.rig.replaysExactly());
    }

    void pinsInfraredAndVersion()
    {
        Bench bench;
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_OK(bench.rig.perform(u"sim pins 8"_s));
        QCOMPARE(valueOf(bench.rig.perform(u"pins 21 5"_s)), u"E9 0, E10 1, E11 1, E12 0, E13 1");
        QCOMPARE(bench.timesSent("dd15") + bench.timesSent("dw05"), 2);
        VERIFY_OK(bench.rig.perform(u"sim place 1.444 0.784 0"_s));
        QCOMPARE(valueOf(bench.rig.perform(u"infrared"_s)), u"front 50, left 100, back 0, right 0");
        VERIFY_CONTAINS(valueOf(bench.rig.perform(u"version"_s)), u"Version - ");
    }

    void aWanderingRobotAvoidsTheWallsForFiveMinutes()
    {
        Bench bench;
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_OK(bench.rig.perform(u"wander on"_s));
        QVERIFY(bench.state().robot.bins[0]->isUsed());
        bench.rig.setFrozen(true);
        for (int minute = 0; minute < 5; ++minute) {
            double travelledM = 0;
            for (int second = 0; second < 60; ++second) {
                const world::Vec2 before = bench.body().pose.position;
                bench.rig.run(1s);
                travelledM += (bench.body().pose.position - before).length();
            }
            QVERIFY2(travelledM > 4, qPrintable(QString::number(travelledM)));
        }
        QCOMPARE(toSeconds(bench.room().timeAgainstWalls()), 0.0);
        QVERIFY(bench.state().frameRate.perSecond(bench.rig.now()) > 1);
        VERIFY_OK(bench.rig.controller().stopAll(bench.rig.now()));
        bench.rig.run(600ms);
        QCOMPARE(movingCount(bench), 0);
        QCOMPARE(bench.rig.controller().motion(), Motion::None);
    }

    void theKeysTakeOverFromWandering()
    {
        Bench bench;
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_OK(bench.rig.perform(u"wander on"_s));
        bench.rig.run(1s);
        VERIFY_OK(bench.rig.perform(u"drive -30 -30"_s));
        bench.rig.run(1500ms);
        QVERIFY(bench.body().tracks == (Tracks{-30, -30}));
    }

    void followReachesTheBall_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("ballPlace");
        QTest::newRow("radio, right") << QString() << u"0.75 -0.33"_s;
        QTest::newRow("Wi-Fi, left") << u"baud=921600"_s << u"0.5 0.25"_s;
        QTest::newRow("busy camera") << u"fault=busy-camera"_s << u"0.9 0.1"_s;
        QTest::newRow("Blackfin") << u"model=blackfin"_s << u"0.5 0.2"_s;
    }

    void followReachesTheBall()
    {
        QFETCH(QString, options);
        QFETCH(QString, ballPlace);
        Bench bench(options);
        QVERIFY(startFollowing(bench, ballPlace));
        bench.rig.run(15s);
        VERIFY_NEAR(distanceToBall(bench), 0.16, 0.05);
        const world::Vec2 toBall = bench.room().balls[0].shape.centre - bench.body().pose.position;
        VERIFY_NEAR(world::toDegrees(toBall.angle() - bench.body().pose.headingRad), 0, 8);
        QCOMPARE(movingCount(bench), 0);
        QCOMPARE(bench.state().driver.followedBin, 1);
        QVERIFY(bench.rig.replaysExactly());
    }

    void followEnds_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("event");
        QTest::newRow("lost") << u"sim ball -0.7 0"_s << u"out of sight"_s;
        QTest::newRow("no pictures") << u"sim fault busy-camera=1"_s << u"Stopped"_s;
        QTest::newRow("silent") << u"sim fault silent"_s << u"Stopped"_s;
        QTest::newRow("frozen window") << QString() << u"controls went quiet"_s;
    }

    void followEnds()
    {
        QFETCH(QString, cause);
        QFETCH(QString, event);
        Bench bench;
        QVERIFY(startFollowing(bench, u"0.9 0.1"_s));
        QVERIFY(bench.rig.runUntil([&] { return movingCount(bench) == 1; }, 2s));
        bench.rig.setFrozen(cause.isEmpty());
        if (!cause.isEmpty())
            VERIFY_OK(bench.rig.perform(cause));
        QVERIFY(bench.rig.runUntil([&] { return movingCount(bench) == 0; }, 2s));
        bench.rig.run(2s);
        QVERIFY(bench.rig.hasEvent(event));
        // Losing sight of the ball is no fault, but losing the robot is.
        QCOMPARE(std::ranges::count(bench.rig.results.events, Event::Severity::Fault, &Event::severity),
                 cause.contains(u"fault"_s) ? 1 : 0);
        QVERIFY(!bench.state().driver.followedBin);
        QCOMPARE(movingCount(bench), 0);
    }

    void aSwarmIsFoundAddressedAndStopped()
    {
        Bench bench(u"robots=3"_s);
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_CONTAINS(errorText(bench.rig.perform(u"drive 50 50"_s)), u"Several robots");
        VERIFY_OK(bench.rig.perform(u"swarm assign"_s));
        QCOMPARE(bench.state().swarm.size(), 3);
        const RobotId first = bench.state().addressed;
        VERIFY_OK(bench.rig.perform(u"bin 4 1 2 3 4 5 6"_s));
        VERIFY_OK(bench.rig.perform(u"drive -64 64"_s));
        bench.rig.run(1s);
        QCOMPARE(movingCount(bench), 1);
        QVERIFY(bench.body().tracks == (Tracks{-64, 63}));

        const RobotId other = *std::ranges::find_if(bench.state().swarm, [first](RobotId id) { return id != first; });
        VERIFY_OK(bench.rig.perform(u"swarm select "_s + toString(other)));
        QVERIFY(bench.rig.runUntilReady());
        QCOMPARE(movingCount(bench), 0);
        QVERIFY(!bench.state().robot.bins[4]->isUsed());
        VERIFY_OK(bench.rig.perform(u"swarm renumber"_s));
        QVERIFY(bench.state().swarm.size() == 3 && !bench.state().swarm.contains(other));
        VERIFY_CONTAINS(errorText(bench.rig.perform(u"swarm select "_s + toString(other))), u"does not answer");

        VERIFY_OK(bench.rig.perform(u"all wander"_s));
        bench.rig.run(5s);
        QVERIFY(bench.rig.runUntil([&] { return movingCount(bench) == 3; }, 2s));
        bench.rig.forget();
        VERIFY_OK(bench.rig.perform(u"stop"_s));
        QCOMPARE(bench.timesSent("@FF" + request::motors({})), 1);
        for (const RobotId id : bench.state().swarm)
            QCOMPARE(bench.timesSent(request::addressedTo(id, request::motors({}))), 1);
        bench.rig.run(1s);
        QCOMPARE(movingCount(bench), 0);
        QCOMPARE(bench.state().restartCount, 0);
    }

    void aWanderingSwarmStopsWheneverItIsToldEvenWithNoFailsafe()
    {
        for (const QString &fault : {QString(), u"drop-when-busy"_s}) {
            Bench bench(u"robots=3&fault="_s + fault);
            QVERIFY(bench.rig.runUntilReady());
            VERIFY_OK(bench.rig.perform(u"swarm assign"_s));
            VERIFY_OK(bench.rig.perform(u"failsafe off"_s));
            for (int round = 0; round < 25; ++round) {
                VERIFY_OK(bench.rig.perform(u"all wander"_s));
                bench.rig.run(1s + round * 37ms);
                QVERIFY(movingCount(bench) > 0);
                VERIFY_OK(bench.rig.perform(u"stop"_s));
                const std::uint64_t revision = bench.room().revision();
                bench.rig.run(1s);
                QCOMPARE(bench.room().revision(), revision);
            }
        }
    }

    void aRobotLeftInSwarmModeIsFoundAgain()
    {
        Bench bench(u"model=arm7&fault=silent"_s);
        VERIFY_OK(bench.rig.perform(u"raw 72"_s));
        bench.rig.run(1500ms);
        VERIFY_OK(bench.rig.perform(u"sim fault silent=0"_s));
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_CONTAINS(errorText(bench.rig.perform(u"drive 50 50"_s)), u"swarm mode");
        VERIFY_OK(bench.rig.perform(u"swarm renumber"_s));
        VERIFY_OK(bench.rig.perform(u"turn left"_s));
        VERIFY_OK(bench.rig.perform(u"sim power-cycle"_s));
        bench.rig.run(8s);
        VERIFY_OK(bench.rig.perform(u"turn left"_s));
        QVERIFY(bench.state().swarm.empty());
        QVERIFY(bench.rig.replaysExactly());
    }
};

BINNACLE_TEST(MotionTest)

} // namespace binnacle::test

#include "motion_test.moc"
