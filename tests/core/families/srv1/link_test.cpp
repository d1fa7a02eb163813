#include "tests/core/families/srv1/bench.h"

namespace binnacle::test {

/// The driver on a link that goes wrong in the ways that real ones do.
class LinkTest : public QObject {
    Q_OBJECT

    static bool runIntoPicture(Bench &bench)
    {
        const int frames = bench.frameCount();
        const bool hasFrame = bench.rig.runUntil([&] { return bench.frameCount() > frames; });
        bench.rig.run(100ms);
        return hasFrame && bench.writes().back() == "I";
    }

private slots:
    void waitsForASilentRobotAndNamesTheCauses()
    {
        Bench bench(u"fault=silent"_s);
        bench.rig.run(12s);
        const Summary summary = bench.rig.tracker().summary(bench.rig.now());
        QCOMPARE(summary.contact, Summary::Contact::Waiting);
        VERIFY_CONTAINS(summary.advice, u"baud");
        VERIFY_CONTAINS(summary.advice, u"model");
        VERIFY_CONTAINS(errorText(bench.rig.perform(u"drive 50 50"_s)), u"not answered");
        for (const std::string &request : bench.writes())
            QVERIFY2(request == "V" || request == "\x1B", request.c_str());
        QVERIFY(bench.timesSent("V") >= 10 && bench.timesSent("V") <= 13);
    }

    void waitsOutTheBootAndTurnsTheFailsafeOn()
    {
        Bench bench(u"ready=0"_s);
        bench.rig.run(4s);
        QVERIFY(!bench.rig.controller().isReady());
        QVERIFY(bench.rig.runUntilReady());
        QCOMPARE(bench.state().robot.isFailsafeOn, true);
        QVERIFY(bench.rig.replaysExactly());
    }

    void videoFillsTheLine()
    {
        Bench bench;
        bench.rig.run(20s);
        std::uint64_t jpegBytes = 0;
        for (const Record &frame : bench.rig.recordsOf("frame"))
            jpegBytes += frame.jpeg->size();
        VERIFY_NEAR(double(jpegBytes) / (20 * 11520), 0.95, 0.05);
    }

    void videoGoesOnThroughCameraFaults()
    {
        Bench bench(u"fault=busy-camera=3,cut-frame=5,replies-in-jpeg,noise,lost-reply=50"_s);
        bench.rig.run(40s);
        QVERIFY(bench.frameCount() > 30);
        QVERIFY(bench.state().brokenFrames > 5);
        for (const Record &frame : bench.rig.recordsOf("frame"))
            QVERIFY(Picture::fromJpeg(*frame.jpeg));
        QCOMPARE(bench.state().restartCount, 0);
        QVERIFY(bench.rig.recordsOf("blobs").empty());
        VERIFY_OK(bench.rig.perform(u"snapshot one.jpg"_s));
        QCOMPARE(wholeJpegSize(*bench.rig.savedFiles.at(u"one.jpg"_s)), visionSize);
        QVERIFY(bench.rig.replaysExactly());
    }

    void aRestartInMidPictureIsNoticedAndMended()
    {
        Bench bench(u"fault=reboot=8"_s);
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_OK(bench.rig.perform(u"bin 3 121 176 86 113 154 196"_s));
        VERIFY_OK(bench.rig.perform(u"size 80x64"_s));
        VERIFY_OK(bench.rig.perform(u"drive 40 -40"_s));
        QVERIFY(bench.rig.runUntil([&] { return bench.rig.hasEvent(u"restarted"_s); }));
        QVERIFY(!bench.state().robot.bins[3]);
        QVERIFY(bench.rig.runUntilReady());
        QCOMPARE(valueOf(bench.rig.perform(u"bin 3"_s)), u"Bin 3: Y 121-176, U 86-113, V 154-196");
        QCOMPARE(bench.state().robot.isFailsafeOn, true);
        const int frames = bench.frameCount();
        bench.rig.run(1s);
        QVERIFY(bench.frameCount() > frames);
        QCOMPARE(bench.state().frame->size, QSize(80, 64));
        QVERIFY(!bench.body().tracks.isMoving());
        QVERIFY(bench.rig.replaysExactly());
    }

    void aStopIsWrittenInMidPictureAndAgainAfterIt()
    {
        Bench bench(u"fault=drop-when-busy"_s);
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_OK(bench.rig.perform(u"drive 40 -40"_s));
        QVERIFY(runIntoPicture(bench));
        QVERIFY(bench.body().tracks.isMoving());
        bench.rig.forget();
        bench.rig.controller().release(bench.rig.now());
        QCOMPARE(bench.writes(), std::vector{request::motors({})});
        QVERIFY(bench.rig.runUntil([&] { return !bench.body().tracks.isMoving(); }, 400ms));
        QCOMPARE(bench.writes(), std::vector(2, request::motors({})));
        QCOMPARE(bench.frameCount(), 1);
    }

    void aFrozenWindowStopsTheRobot()
    {
        Bench bench;
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_OK(bench.rig.perform(u"drive 50 50"_s));
        bench.rig.run(1500ms);
        QVERIFY(bench.body().tracks == (Tracks{50, 50}));
        bench.rig.setFrozen(true);
        bench.rig.run(800ms);
        QVERIFY(!bench.body().tracks.isMoving());
    }

    void aPulledCableEndsInTheFailsafeAndAStop()
    {
        Bench bench;
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_OK(bench.rig.perform(u"drive 40 -40"_s));
        bench.rig.run(1s);
        bench.rig.pullCable();
        QVERIFY(bench.rig.hasEvent(u"may still be moving"_s));
        bench.rig.run(1500ms);
        QVERIFY(!bench.body().tracks.isMoving());
        bench.rig.forget();
        bench.rig.plugCable();
        QCOMPARE(bench.writes().front(), request::motors({}));
        bench.rig.run(3s);
        QVERIFY(!bench.body().tracks.isMoving() && bench.frameCount() > 0);
        QCOMPARE(bench.rig.controller().motion(), Motion::None);
    }

    void noPictureHoldsTheLineLongWhileTheRobotMoves_data()
    {
        QTest::addColumn<int>("baud");
        QTest::addColumn<bool>("hasVideo");
        QTest::newRow("shrunk") << 115200 << true;
        QTest::newRow("paused") << 19200 << false;
    }

    void noPictureHoldsTheLineLongWhileTheRobotMoves()
    {
        QFETCH(int, baud);
        QFETCH(bool, hasVideo);
        Bench bench(u"baud=%1"_s.arg(baud));
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_OK(bench.rig.perform(u"size 320x240"_s));
        const auto isLarge = [&] { return bench.state().frame && bench.state().frame->size.width() == 320; };
        QVERIFY(bench.rig.runUntil(isLarge));
        VERIFY_OK(bench.rig.perform(u"drive 30 -30"_s));
        QVERIFY(bench.rig.runUntil([&] { return bench.body().tracks.isMoving(); }));
        bench.rig.forget();
        bench.rig.run(4s);
        QVERIFY(bench.body().tracks.isMoving());
        QCOMPARE(bench.frameCount() > 0, hasVideo);
        for (const Record &frame : bench.rig.recordsOf("frame"))
            QVERIFY(wireTime(frame.jpeg->size(), baud) < 500ms);
        VERIFY_OK(bench.rig.perform(u"stop"_s));
        bench.rig.run(12s);
        QVERIFY(isLarge());
    }

    void firmwareThatLacksSomeQueriesStillDrivesAndShows()
    {
        Bench bench(u"fault=old-firmware"_s);
        QVERIFY(bench.rig.runUntilReady());
        bench.rig.run(10s);
        bench.rig.forget();
        bench.rig.run(5s);
        QVERIFY(bench.frameCount() >= 10);
        QCOMPARE(bench.timesSent("V"), 0);
        VERIFY_CONTAINS(errorText(bench.rig.perform(u"infrared"_s)), u"does not answer");
        VERIFY_OK(bench.rig.perform(u"video off"_s));
        VERIFY_OK(bench.rig.perform(u"drive 30 -30"_s));
        bench.rig.run(5s);
        QVERIFY(bench.body().tracks.isMoving());
    }

    void driveIsDoneOnlyOnceTheRobotHasItsSpeeds()
    {
        Bench bench;
        QVERIFY(bench.rig.runUntilReady() && runIntoPicture(bench));
        VERIFY_OK(bench.rig.perform(u"drive 50 -50"_s));
        QVERIFY(bench.body().tracks == (Tracks{50, -50}));
    }

    void aRefusedListOfFaultsChangesNone()
    {
        Bench bench;
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_CONTAINS(errorText(bench.rig.perform(u"sim fault silent,noise=often"_s)), u"noise");
        VERIFY_CONTAINS(errorText(bench.rig.perform(u"sim fault silent,padding=tabs"_s)), u"padding");
        VERIFY_CONTAINS(valueOf(bench.rig.perform(u"version"_s)), u"Version - ");
    }

    void wrongArgumentsAreNamed()
    {
        Bench bench;
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_CONTAINS(errorText(bench.rig.perform(u"drive 200 0"_s)), u"LEFT");
        VERIFY_CONTAINS(errorText(bench.rig.perform(u"size 160x120"_s)), u"160x128");
        VERIFY_CONTAINS(errorText(bench.rig.perform(u"sample 16 0 1 0 1"_s)), u"BIN");
        VERIFY_CONTAINS(errorText(bench.rig.perform(u"sample 1 0 1 0 64"_s)), u"Y2");
        VERIFY_CONTAINS(errorText(bench.rig.perform(u"bin 1 9 8 0 0 0 0"_s)), u"minimum");
    }
};

BINNACLE_TEST(LinkTest)

} // namespace binnacle::test

#include "link_test.moc"
