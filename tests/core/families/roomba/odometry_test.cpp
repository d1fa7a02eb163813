#include "tests/core/families/roomba/bench.h"

namespace binnacle::test {

class RoombaOdometryTest : public QObject {
    Q_OBJECT

    static int marksOf(const RoombaBench &bench, MarkKind kind)
    {
        return int(std::ranges::count_if(bench.rig.recordsOf("mark"),
                                         [kind](const Record &mark) { return numberIn(mark, "kind") == int(kind); }));
    }

private slots:
    void aTwoMetreSquareCloses_data()
    {
        QTest::addColumn<double>("limitShare");
        QTest::newRow("model=oi&fault=encoders,old-angle,old-distance") << 0.02;
        QTest::newRow("model=oi&poll=groups") << 0.02;
        QTest::newRow("model=sci") << 0.05;
        QTest::newRow("model=create1") << 0.10;
    }

    // Judged by where the simulated robot really ends, and as a share of one side.
    void aTwoMetreSquareCloses()
    {
        QFETCH(const double, limitShare);
        double worst = 0;
        for (int seed = 1; seed <= 5; ++seed) {
            RoombaBench bench(toQString(QTest::currentDataTag()) + u"&seed=%1"_s.arg(seed));
            VERIFY_OK(bench.run(u"mode safe;"_s + u"turn 90;go 2000;"_s.repeated(4)));
            const world::Vec2 end = bench.truePose().position;
            worst = std::max({worst, end.length(), (end - bench.state().odometry.pose().position).length()});
        }
        qInfo("worst of 5: %.0f mm", 1000 * worst);
        QCOMPARE_LE(worst, 2 * limitShare);
    }

    void movesSlowDownNearTheGoal_data() { addModelRows(); }
    void movesSlowDownNearTheGoal()
    {
        QFETCH(const QString, model);
        RoombaBench bench(model);
        VERIFY_OK(bench.run(u"mode safe"_s));
        bench.rig.submit(Command::of(u"go"_s, 500));
        QVERIFY(bench.rig.runUntil([&] { return bench.truePose().position.x > 0.2; }));
        QCOMPARE(bench.robot().outputs().wheels.forwardMmPerS(), 250.0);
        QVERIFY(bench.rig.runUntil([&] { return bench.truePose().position.x > 0.49; }));
        QCOMPARE_LE(bench.robot().outputs().wheels.forwardMmPerS(), 40.0);
        bench.rig.run(2s);
        VERIFY_NEAR(bench.truePose().position.x, 0.5, 0.004);
        VERIFY_OK(bench.run(u"turn -90"_s));
        VERIFY_NEAR(world::toDegrees(bench.truePose().headingRad), -90, 2);
        QVERIFY(bench.rig.replaysExactly());
    }

    void movesStopAtABump_data() { addModelRows(); }
    void movesStopAtABump()
    {
        QFETCH(const QString, model);
        RoombaBench bench(model);
        VERIFY_CONTAINS(errorText(bench.run(u"mode safe;go 3000"_s)), u"bump"_s);
        QVERIFY(!bench.robot().isMoving());
        VERIFY_NEAR(numberIn(bench.rig.recordsOf("mark").at(0), "x_mm"), 1000, 100);
        VERIFY_CONTAINS(errorText(bench.run(u"go 100"_s)), u"bump"_s);
        VERIFY_OK(bench.run(u"go -100;turn 45"_s));
    }

    void aMoveEndsWhenTheSensorsGoQuiet()
    {
        RoombaBench bench(u"model=sci"_s);
        VERIFY_OK(bench.run(u"mode safe"_s));
        const CommandId move = bench.rig.submit(Command::of(u"go"_s, 800));
        bench.rig.run(1s);
        bench.rig.submit(Command::of(u"sim"_s, u"fault"_s, u"silent"_s));
        QVERIFY(bench.rig.runUntil([&] { return !bench.robot().isMoving(); }, 600ms));
        VERIFY_CONTAINS(errorText(bench.rig.outcomeOf(move).value()), u"went quiet"_s);
    }

    void aCreate1SeesASlowSpin()
    {
        RoombaBench bench(u"model=create1"_s);
        // 30 degrees a second.
        VERIFY_OK(bench.run(u"mode safe;drive 68 1"_s));
        bench.rig.run(11'920ms);
        VERIFY_OK(bench.run(u"stop"_s));
        bench.rig.run(1s);
        VERIFY_NEAR(numberIn(bench.rig.recordsOf("pose").back(), "heading_deg"), 360, 6);
        QCOMPARE_GT(bench.state().requests.at(streamRequest).accepted, 600U);
    }

    void overlappingGroupsNeverCountTwice_data() { addModelRows(); }
    void overlappingGroupsNeverCountTwice()
    {
        QFETCH(const QString, model);
        RoombaBench bench(model);
        VERIFY_OK(bench.run(u"mode safe;drive -200"_s));
        for (const char *style : {"all", "groups", "stream", "all", "stream"}) {
            bench.rig.run(1100ms);
            VERIFY_OK(bench.run(u"poll "_s + toQString(style)));
        }
        VERIFY_OK(bench.run(u"stop"_s));
        bench.rig.run(1s);
        VERIFY_NEAR(bench.state().odometry.pose().position.x, bench.truePose().position.x, 0.008);
    }

    void eachLostReadingIsFlaggedAndAMoveAllowsForIt()
    {
        RoombaBench bench(u"model=sci"_s);
        VERIFY_OK(bench.run(u"mode safe;sim fault lost-byte=0.1;go -2000"_s));
        const int lost = bench.state().odometry.lostCount();
        QCOMPARE_GT(lost, 1);
        QCOMPARE(lost, int(bench.state().requests.at(PacketId::Chassis).dropped));
        QCOMPARE(marksOf(bench, MarkKind::LostReading), lost);
        QCOMPARE(*bench.rig.recordsOf("pose").back().find("degraded"), Value(true));
        VERIFY_NEAR(bench.truePose().position.x, -2, 0.02);
        VERIFY_OK(bench.run(u"reset-pose"_s));
        QVERIFY(!bench.state().odometry.isDegraded());
        QCOMPARE(bench.state().odometry.pose(), world::Pose());
    }

    void encodersLoseNothingWithAFrame()
    {
        RoombaBench bench(u"model=oi"_s);
        VERIFY_OK(bench.run(u"mode safe;sim fault lost-byte=0.2;go -1000"_s));
        QVERIFY(!bench.state().odometry.isDegraded());
        VERIFY_NEAR(bench.truePose().position.x, -1, 0.003);
    }

    void anImpossibleDistanceIsDropped()
    {
        RoombaTape tape(Model::Sci);
        tape.exchange({142, 2}, hex("ff00 0000 0000"));
        tape.exchange({142, 2}, hex("ff00 2000 0000"));
        QCOMPARE(tape.recordsOf("sensors").size(), 1U);
        QVERIFY(tape.state().odometry.isDegraded());
    }

    void calibrationScalesBoth()
    {
        RoombaBench bench(u"model=oi&distance-scale=1.25"_s);
        VERIFY_OK(bench.run(u"mode safe;go 500;calibrate 1 0.9;turn 90"_s));
        VERIFY_NEAR(bench.truePose().position.x, 0.4, 0.003);
        VERIFY_NEAR(world::toDegrees(bench.truePose().headingRad), 100, 1);
        VERIFY_CONTAINS(errorText(bench.run(u"calibrate 1 9"_s)), u"TURN must be a number from 0.5 to 2"_s);
    }

    void aCleaningRunMeetsTheWholeRoomAndNeverFalls()
    {
        RoombaBench bench(u"model=sci"_s);
        VERIFY_OK(bench.run(u"clean"_s));
        bool sawVirtualWall = false;
        QVERIFY(!bench.rig.runUntil(
            [&] {
                sawVirtualWall = sawVirtualWall || bench.state().sensors.isSet(Flag::VirtualWall);
                return bench.simulator().body().isLifted() || bench.truePose().position.y > 2.5;
            },
            10min));
        QVERIFY(sawVirtualWall);
        for (const MarkKind kind : {MarkKind::Bump, MarkKind::Cliff, MarkKind::Dirt})
            QCOMPARE_GT(marksOf(bench, kind), 0);
        VERIFY_OK(bench.run(u"dock"_s));
        QVERIFY(bench.rig.runUntil([&] { return bench.state().sensors[PacketId::Current] > 0; }, 3min));
    }
};

BINNACLE_TEST(RoombaOdometryTest)

} // namespace binnacle::test

#include "odometry_test.moc"
