#include "core/families/srv1/protocol/xmodem.h"
#include "tests/core/families/srv1/bench.h"

namespace binnacle::test {

class UploadTest : public QObject {
    Q_OBJECT

    static Command uploadOf(const QString &name, const QByteArray &content, const QString &verb = u"upload"_s)
    {
        Command command = Command::of(verb, name);
        command.file = Shared(toBytes(viewOf(content)));
        return command;
    }

    static bool runExample(Bench &bench, const QString &name)
    {
        const QByteArray text = toByteArray(fileContent(sourcePath(u"resources/srv1/examples/"_s + name)));
        return bench.rig.runUntilReady() && valueOf(bench.rig.perform(uploadOf(name, text))).startsWith(u"Sent")
            && bench.rig.perform(u"run"_s);
    }

    static bool runToEnd(Bench &bench)
    {
        return bench.rig.runUntil([&] { return !bench.state().program.isRunning; }) && bench.rig.runUntilReady();
    }

private slots:
    void anAnswerThatFollowsAStrangersIdIsNotRead()
    {
        Bench bench;
        QVERIFY(bench.rig.runUntilReady());
        const CommandId reading = bench.rig.submit(Command::of(u"flash"_s));
        QVERIFY(bench.rig.runUntil([&bench] { return bench.timesSent("zr") == 1; }));
        bench.rig.controller().receive({bench.rig.now(), PacketKind::Received, PeerId::Any, asBytes("##r2A\n")});
        QVERIFY(bench.rig.runUntil([&] { return bench.rig.outcomeOf(reading).has_value(); }));
        VERIFY_CONTAINS(bench.rig.outcomeOf(reading)->error().message, u"does not answer");
    }

    void leavingSendsTheStopAndNoPoll()
    {
        Bench bench;
        QVERIFY(bench.rig.runUntilReady() && bench.rig.perform(u"drive 40 40"_s));
        bench.rig.run(1s);
        bench.rig.forget();
        bench.rig.controller().shutDown(bench.rig.now());
        bench.rig.run(3s);
        // The stop goes out at once. Then wandering is ended, and the stop is repeated to have it confirmed.
        const std::string halt("M\0\0\0", 4);
        QCOMPARE(bench.writes(), (std::vector<std::string>{halt, "W", halt}));
    }

    void filesAsPeopleSaveThemAreStoredAlike_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QString wide = u"\uFEFFA = 2\r\nPRINT \"Hi\", A\r\n"_s;
        QTest::newRow("LF, no last end") << QByteArray("A = 2\nPRINT \"Hi\", A");
        QTest::newRow("CR LF and Ctrl-Z") << QByteArray("A = 2\r\nPRINT \"Hi\", A\r\n\x1A");
        QTest::newRow("CR") << QByteArray("A = 2\rPRINT \"Hi\", A\r");
        QTest::newRow("BOM, lower case, blanks") << QByteArray("\xEF\xBB\xBF  a = 2 \n\tprint \"Hi\", a\t\n\n\n");
        QTest::newRow("word processor") << u"A\u00A0= 2\nPRINT “Hi”, A\n"_s.toUtf8();
        QTest::newRow("UTF-16") << QByteArray(reinterpret_cast<const char *>(wide.utf16()), 2 * wide.size());
    }

    void filesAsPeopleSaveThemAreStoredAlike()
    {
        QFETCH(QByteArray, content);
        Bench bench;
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_OK(bench.rig.perform(uploadOf(u"p.txt"_s, content)));
        QCOMPARE(*bench.state().robot.flash, "A = 2\r\nPRINT \"Hi\", A\r\n");
        const auto head = std::ranges::find(bench.rig.packets, toBytes(asBytes("zw")), &OwnedPacket::bytes);
        QVERIFY(head[1].kind == PacketKind::Sent && head[1].time - head->time >= 500ms);
        VERIFY_OK(bench.rig.perform(u"run"_s));
        QVERIFY(runToEnd(bench));
        QCOMPARE(bench.state().program.output, "Hi 2\n");
        QCOMPARE(std::get<std::string>(*bench.rig.recordsOf("output").at(0).find("text")), "Hi 2");
        QCOMPARE(bench.state().restartCount, 0);
        QVERIFY(bench.rig.replaysExactly());
    }

    void utf8ThatAProgramPrintsStaysUtf8()
    {
        Bench bench(u"language=basic"_s);
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_OK(bench.rig.perform(uploadOf(u"p.txt"_s, "DELAY 5000\n")));
        VERIFY_OK(bench.rig.perform(u"run"_s));
        bench.rig.controller().receive({bench.rig.now(), PacketKind::Received, PeerId::Any, asBytes("25°C\n")});
        QCOMPARE(std::get<std::string>(*bench.rig.recordsOf("output").at(0).find("text")), "25°C");
    }

    void refusesWhatCannotBeStored()
    {
        Bench bench(u"language=basic"_s);
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_OK(bench.rig.perform(uploadOf(u"t"_s, QByteArray(1023, 'a'), u"store"_s)));
        VERIFY_CONTAINS(errorText(bench.rig.perform(uploadOf(u"t"_s, QByteArray(1024, 'a'), u"store"_s))),
                        u"holds 1023");
        VERIFY_CONTAINS(errorText(bench.rig.perform(uploadOf(u"p.bas"_s, "A = 1\nPRINT \"\xFF\""))), u"Line 2");
        VERIFY_CONTAINS(errorText(bench.rig.perform(uploadOf(u"p.c"_s, "main(){}"))), u"runs BASIC");
        VERIFY_CONTAINS(errorText(bench.rig.perform(uploadOf(u"p.bas"_s, " \n"))), u"empty");
        QCOMPARE(valueOf(bench.rig.perform(u"flash"_s)), QString(1023, u'a'));
        VERIFY_OK(bench.rig.perform(u"sim fault bad-flash"_s));
        VERIFY_CONTAINS(errorText(bench.rig.perform(uploadOf(u"p.bas"_s, "PRINT 12"))), u"from byte 5");
    }

    void aStopFirstEndsAnUpload()
    {
        for (const QString &model : {u"arm7"_s, u"blackfin"_s}) {
            Bench bench(u"model="_s + model);
            QVERIFY(bench.rig.runUntilReady());
            const CommandId upload = bench.rig.submit(uploadOf(u"t"_s, QByteArray(1000, '8'), u"store"_s));
            QVERIFY(bench.rig.runUntil(
                [&] { return bench.rig.tracker<Srv1Tracker>().input() != Srv1Tracker::Input::Commands; }));
            bench.rig.run(30ms);
            bench.rig.forget();
            VERIFY_OK(bench.rig.controller().stopAll(bench.rig.now()));
            QCOMPARE(bench.writes(),
                     (std::vector{model == u"arm7" ? std::string(1, 0) : "\x18\x18\x18", request::motors({})}));
            QVERIFY(!*bench.rig.outcomeOf(upload));
            bench.rig.run(5s);
            QVERIFY(bench.frameCount() > 0);
            QVERIFY(bench.body().pose == world::Pose());
        }
    }

    void anEndlessProgramIsWarnedOfAndNeedsAPowerCycle()
    {
        Bench bench;
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_CONTAINS(valueOf(bench.rig.perform(uploadOf(u"p.bas"_s, "1 MOTORS 30, -30\nPRINT \"##vb1\"\nGOTO 1"))),
                        u"never reads input");
        VERIFY_OK(bench.rig.perform(u"run"_s));
        bench.rig.run(10s);
        QVERIFY(bench.state().program.output.size() <= ProgramState::outputLimitBytes
                && bench.state().program.droppedBytes > 0);
        QVERIFY(!bench.state().robot.blobs);
        VERIFY_CONTAINS(errorText(bench.rig.perform(u"stop"_s)), u"power-cycle");
        VERIFY_CONTAINS(errorText(bench.rig.perform(u"drive 1 1"_s)), u"power-cycle");
        VERIFY_CONTAINS(bench.rig.tracker().summary(bench.rig.now()).advice, u"power-cycle");
        VERIFY_OK(bench.rig.perform(u"sim power-cycle"_s));
        QVERIFY(runToEnd(bench));
        bench.rig.run(1s);
        QCOMPARE(bench.rig.controller().motion(), Motion::None);
        QVERIFY(bench.rig.replaysExactly());
    }

    void inputReachesTheProgramAndItsMotorsAreStoppedAfterIt()
    {
        Bench bench;
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_OK(bench.rig.perform(uploadOf(u"p.bas"_s, "MOTORS 30, -30\n1 INPUT\nIF X = 0 THEN GOTO 1\nPRINT X")));
        VERIFY_OK(bench.rig.perform(u"probe off"_s));
        VERIFY_OK(bench.rig.perform(u"run"_s));
        bench.rig.run(3s);
        QVERIFY(bench.body().tracks.isMoving());
        VERIFY_OK(bench.rig.perform(u"input A"_s));
        bench.rig.run(100ms);
        VERIFY_OK(bench.rig.perform(u"probe on"_s));
        QVERIFY(runToEnd(bench));
        QCOMPARE(bench.state().program.output, "65\n");
        QVERIFY(!bench.body().tracks.isMoving());
    }

    void theExamplesDoWhatTheySay()
    {
        Bench square;
        VERIFY_OK(square.rig.perform(u"sim place -0.4 0.9 0"_s));
        QVERIFY(runExample(square, u"square.bas"_s) && runToEnd(square));
        VERIFY_NEAR((square.body().pose.position - world::Vec2{-0.4, 0.9}).length(), 0, 0.01);
        VERIFY_NEAR(world::toDegrees(square.body().pose.headingRad), -360, 3);

        Bench avoid;
        QVERIFY(runExample(avoid, u"avoid.bas"_s));
        avoid.rig.run(1min);
        QVERIFY(avoid.state().program.output.starts_with("turning"));
        QVERIFY(!avoid.rig.perform(u"stop"_s) && runToEnd(avoid));
        QVERIFY(avoid.state().program.output.ends_with("done\n"));

        Bench chase;
        QVERIFY(runExample(chase, u"chase.c"_s));
        chase.rig.run(10s);
        VERIFY_NEAR((chase.room().balls[0].shape.centre - chase.body().pose.position).length(), 0.17, 0.04);
        QVERIFY(!chase.body().tracks.isMoving());

        Bench counter;
        QVERIFY(runExample(counter, u"counter.c"_s));
        counter.rig.run(1200ms);
        QCOMPARE(toQString(counter.state().program.output).simplified(), u"pins 0 pins 1 pins 2");
    }

    void xmodemBlocksCarryTheStandardCrc()
    {
        // Leading zeros leave this CRC alone, so the block ends in the published check value of "123456789".
        const std::string block = xmodem::block(1, std::string(119, 0) + "123456789");
        QVERIFY(block.starts_with("\x01\x01\xFE") && block.ends_with("\x31\xC3") && block.size() == 133);
    }

    void aBlackfinTakesALongProgramThroughRefusedBlocks()
    {
        Bench bench(u"model=blackfin&fault=noise=4"_s);
        QVERIFY(bench.rig.runUntilReady());
        const QByteArray program = QByteArray("printf(\"hello\");\n").repeated(2000);
        VERIFY_CONTAINS(valueOf(bench.rig.perform(uploadOf(u"p.c"_s, program))), u"Sent 34000 bytes");
        QCOMPARE(bench.timesSent("zw"), 0);
        VERIFY_OK(bench.rig.perform(u"run"_s));
        QVERIFY(runToEnd(bench));
        QVERIFY(bench.state().program.output.starts_with("Leaving PicoC\n"));
        VERIFY_CONTAINS(errorText(bench.rig.perform(uploadOf(u"p.bas"_s, "END"))), u"runs C");
        VERIFY_OK(bench.rig.perform(uploadOf(u"t"_s, "kept", u"store"_s)));
        VERIFY_OK(bench.rig.perform(uploadOf(u"p.c"_s, "exit();")));
        QCOMPARE(valueOf(bench.rig.perform(u"flash"_s)), u"kept");
        QVERIFY(bench.rig.replaysExactly());
    }
};

BINNACLE_TEST(UploadTest)

} // namespace binnacle::test

#include "upload_test.moc"
