#include "tests/core/families/roomba/bench.h"

#include <set>

namespace binnacle::test {

/// Tests what the line does to a Roomba: a wrong baud rate, a delay, or a value that cannot be.
class RoombaLineTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstByteOfDriveIsSpotAtTwiceTheRate() { QCOMPARE(world::misread(hex("89"), 57600, 115200).at(0), 134); }

    void aRobotThatNeverAnsweredIsSentNoDrive()
    {
        for (const QString &options : {u"baud=57600"_s, u"model=create1"_s, QString()}) {
            RoombaBench bench(options);
            bench.rig.muteSimulator();
            bench.rig.run(20s);
            VERIFY_CONTAINS(errorText(bench.rig.controller().stopAll(bench.rig.now())), u"has not answered");
            bench.rig.run(1s);
            bench.rig.controller().shutDown(bench.rig.now());
            bench.rig.run(3s);
            QVERIFY(!bench.rig.sentBytes().empty());
            QCOMPARE(std::ranges::count(bench.rig.sentBytes(), 137), 0);
        }
    }

    void searchingAtAWrongRateStartsNothing()
    {
        RoombaBench bench(u"model=oi&baud=57600&fault=baud=115200,misread"_s);
        bench.rig.run(20s);
        bench.rig.controller().shutDown(bench.rig.now());
        bench.rig.run(5s);
        QCOMPARE(bench.truePose().position.x, 0.0);
        QCOMPARE(bench.truePose().headingRad, 0.0);
    }

    void aRobotThatKeptAnOddRateIsFoundAgain()
    {
        for (const int baud : baudRates) {
            RoombaBench bench(u"fault=misread,baud=%1"_s.arg(baud));
            QVERIFY2(bench.rig.runUntil([&] { return bench.rig.controller().isReady(); }, 2min),
                     QByteArray::number(baud));
            QCOMPARE(bench.state().baud, baud);
            QCOMPARE(bench.truePose().position.x, 0.0);
        }
    }

    void theSearchTriesEveryRate()
    {
        RoombaBench bench(QString{});
        bench.rig.muteSimulator();
        std::set<int> tried;
        QVERIFY(bench.rig.runUntil(
            [&] {
                tried.insert(bench.state().lineBaud());
                return tried == std::set{300, 600, 1200, 2400, 4800, 9600, 14400, 19200, 28800, 38400, 57600, 115200};
            },
            1min));
    }

    void drivingFollowsAChangeOfRate()
    {
        RoombaBench bench(u"model=oi"_s);
        VERIFY_OK(bench.run(u"mode safe;baud 19200;drive 200"_s));
        bench.rig.run(1s);
        QCOMPARE_GT(bench.truePose().position.x, 0.1);
    }

    void aSlowLineWorksAndGivesNoWrongValue_data()
    {
        QTest::addColumn<QString>("model");
        QTest::addColumn<int>("delayMs");
        for (const QString &model : modelNames()) {
            for (const int delayMs : {140, 300, 500})
                QTest::addRow("%s %d", qPrintable(model), delayMs) << model << delayMs;
        }
    }

    void aSlowLineWorksAndGivesNoWrongValue()
    {
        QFETCH(const QString, model);
        QFETCH(const int, delayMs);
        RoombaBench bench(u"model=%1&fault=delay=%2"_s.arg(model).arg(delayMs));
        VERIFY_OK(bench.run(u"mode safe;go 500"_s));
        bench.rig.run(30s);
        QVERIFY(bench.state().isAnswering());
        VERIFY_NEAR(bench.state().odometry.pose().position.x, bench.truePose().position.x, 0.02);
        VERIFY_NEAR(bench.truePose().position.x, 0.5, 0.1);
        QCOMPARE(bench.state().totals().dropped, 0U);
        QVERIFY(bench.rig.replaysExactly());
    }

    void aReplyAfterHalfASecondBelongsToItsRequest()
    {
        RoombaTape tape(Model::Sci);
        tape.send(hex("8e03"));
        tape.wait(500ms);
        tape.receive(hex("00 3e80 fa24 14 0500 0a88"));
        tape.wait(100ms);
        QCOMPARE(tape.recordsOf("sensors").size(), 1U);
        QCOMPARE(tape.state().sensors[PacketId::Voltage], 16000);
    }

    void anImpossibleFieldVoidsOnlyItself()
    {
        RoombaTape tape(Model::Oi);
        tape.send(hex("94 02 15 16"));
        // The charging state is 2 in the first frames and 99 in the others. The voltage is 16000 mV throughout.
        for (const char *frame : {"13 05 15 02 16 3e80 fd", "13 05 15 63 16 3e80 9c"}) {
            for (int count = 0; count < 5; ++count) {
                tape.receive(hex(frame));
                tape.wait(15ms);
            }
        }
        QCOMPARE_GE(tape.recordsOf("sensors").size(), 9U);
        QCOMPARE(tape.state().sensors[PacketId::Voltage], 16000);
        QCOMPARE(tape.state().sensors[PacketId::ChargingState], std::nullopt);

        RoombaBench bench(u"model=oi&fault=impossible-field"_s);
        VERIFY_OK(bench.run(u"mode safe;go 300"_s));
        QCOMPARE(bench.state().sensors[PacketId::ChargingState], std::nullopt);
    }
};

BINNACLE_TEST(RoombaLineTest)

} // namespace binnacle::test

#include "line_test.moc"
