#include "tests/core/families/srv1/bench.h"

namespace binnacle::test {

class SamplingTest : public QObject {
    Q_OBJECT

private slots:
    void sampleAndBlobsGiveTheReferenceNumbersAtAnySize()
    {
        SKIP_WITHOUT_SHARED_DATA();
        Bench bench(u"scene="_s + sharedPath(u"srv1/data/vision/boxes_80x64.yuv"_s));
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_OK(bench.rig.perform(u"size 320x240"_s));
        QCOMPARE(valueOf(bench.rig.perform(u"sample 1 19 10 29 20"_s)), u"Bin 1: Y 150-150, U 100-100, V 180-180");
        QCOMPARE(valueOf(bench.rig.perform(u"blobs 1"_s)), u"x 10-24, y 20-44, count 150\nx 50-53, y 0-2, count 12");
        QCOMPARE(valueOf(bench.rig.perform(u"columns 1 vn"_s)).split(u' ')[15], u"15");
        VERIFY_OK(bench.rig.perform(u"sample 0 0 9 0 5"_s));
        QCOMPARE(valueOf(bench.rig.perform(u"scan"_s)).split(u' ')[20], u"40");
        bench.rig.run(2s);
        QCOMPARE(bench.state().frame->size, QSize(320, 240));
        QVERIFY(bench.rig.replaysExactly());
    }

    void theDemoStartsWithABlobOnOneBall()
    {
        Rig rig(family(), family().info().demoAddress);
        QVERIFY(rig.runUntilReady());
        for (const QString &command : family().info().demoCommands)
            VERIFY_OK(rig.perform(command));
        rig.run(1s);
        const RobotState &robot = rig.tracker<Srv1Tracker>().state().robot;
        QVERIFY(robot.check->agrees);
        QCOMPARE(robot.blobs->blobs.size(), 1);
        VERIFY_NEAR(robot.blobs->blobs[0].box.width(), robot.blobs->blobs[0].box.height(), 2);
        QCOMPARE(rig.controller().motion(), Motion::None);
    }

    void fallsBackOnTheRobotsOwnSampleWhenItsColoursDiffer()
    {
        Bench bench(u"fault=yuv-offset=30"_s);
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_CONTAINS(valueOf(bench.rig.perform(boxCommand(u"fit"_s, 2, orangeBallCells))), u"own sample");
        QVERIFY(bench.rig.hasEvent(u"differ from the picture"_s));
        QVERIFY(!bench.state().robot.check->agrees);
        VERIFY_OK(bench.rig.perform(u"blobs 2"_s));
        const Blob ball = bench.state().robot.blobs->blobs.at(0);
        VERIFY_NEAR((ball.box.x1 + ball.box.x2) / 2.0, 33.5, 1);
        VERIFY_NEAR(ball.box.width(), 14, 2);
    }
};

BINNACLE_TEST(SamplingTest)

} // namespace binnacle::test

#include "sampling_test.moc"
