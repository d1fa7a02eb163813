#include "core/station/built_in_families.h"
#include "core/station/fleet.h"
#include "core/station/scripts/script.h"
#include "tests/support/demo_run.h"
#include "tests/support/program.h"

#include <QThread>

namespace binnacle::test {

class ScriptTest : public QObject {
    Q_OBJECT

    /// Runs one script on a simulated robot, and keeps how it ended.
    struct Run {
        Run(const QString &address, const QString &text, bool isStepping = false)
            : device(valueOf(fleet.connectTo(address)))
        {
            const CompiledScript steps = compileScript(text, {device}, {device});
            if (!steps) {
                outcome = steps.error().withLine().message;
                return;
            }
            script.emplace(*steps, std::vector{device}, Script::Supervision::Full);
            script->setStepping(isStepping);
            connect(&*script, &Script::lineReached, [this](int line) { lines << line; });
            connect(&*script, &Script::succeeded, [this] { outcome = u"done"_s; });
            connect(&*script, &Script::failed,
                    [this](const ScriptError &error) { outcome = error.withLine().message; });
        }

        [[nodiscard]] QString ending()
        {
            return QTest::qWaitFor([this] { return !outcome.isEmpty(); }, patienceMs) ? outcome : u"no end"_s;
        }

        [[nodiscard]] bool reaches(Motion motion) const
        {
            return QTest::qWaitFor([&] { return device->status().motion == motion; }, patienceMs);
        }

        Fleet fleet{builtInFamilies()};
        LiveSession *device;
        std::optional<Script> script;
        QList<int> lines;
        QString outcome;
    };

    static QString roomba() { return u"roomba+sim:?model=oi"_s; }

private slots:
    void aMistakeNamesItsLineBeforeAnythingRuns_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto add = [](const char *text, const char *message) {
            QTest::newRow(message) << u"mode safe\n\n# a comment\ndrive 100\n"_s + toQString(text)
                                   << toQString(message);
        };
        add("drve 100", "Line 5: roomba has no command \"drve\"");
        add("drive 9000", "Line 5: roomba: drive 9000");
        add("repeat 2\nwait 1", "Line 5: This \"repeat\" has no \"end\"");
        add("wait 1\nend", "Line 6: This \"end\" has no \"repeat\"");
        add("repeat\nend", "Line 5: The number after \"repeat\"");
        add("wait-until sensors.wall = 1", "Line 5: Write == to compare");
        add("wait-until sensors.wall or sensors.bump_left", "Line 5: Write || for");
        add("wait-until sensor.wall", "Line 5: roomba sends no \"sensor\"");
        add("wait-until sensors.wal", "Line 5: roomba has no field sensors.wal");
        add("wait-until sensors.wall within soon", "Line 5: SECONDS");
        add("play-file /no/such/tune", "Line 5: /no/such/tune does not exist");
        add("rumba: stop", "Line 5: No device is called \"rumba\"");
    }

    void aMistakeNamesItsLineBeforeAnythingRuns()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        Run run(roomba(), text);
        VERIFY_CONTAINS(run.ending(), message);
        QCOMPARE(run.lines, QList<int>());
    }

    void repeatsNestAndCommentsEndAtTheirLine()
    {
        Run run(
            roomba(),
            u"mode safe # first\nREPEAT 2\n\trepeat 2\n    play “a #b:d=32,o=5,b=900:c#”\n  end\nEnd\ngo\u00a0−10"_s);
        QCOMPARE(run.ending(), u"done");
        QCOMPARE(run.lines, (QList<int>{1, 2, 3, 4, 5, 4, 5, 6, 3, 4, 5, 4, 5, 6, 7}));
    }

    void aSafetyTripEndsAWait()
    {
        Run run(roomba(), u"mode safe\nsim place stairs\ndrive 400\nwait-until sensors.bump_left"_s);
        QCOMPARE(run.ending(), u"Line 4: roomba: The robot fell back to Passive: it saw a cliff.");
    }

    void heldMotionLastsUntilTheBump()
    {
        Run run(roomba(),
                u"mode safe\nsim place wall\ndrive 200\nwait-until sensors.bump_left || sensors.bump_right"_s);
        const auto distance = run.device->series({"pose", "x_mm"});
        QCOMPARE(run.ending(), u"done");
        VERIFY_NEAR(distance->extent(0, distance->size()).highest, 340, 80);
        QVERIFY(run.reaches(Motion::None));
    }

    void everyStopRuleEndsIt_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("message");
        QTest::newRow("Stop all") << u"stop-all"_s << u"was stopped, or taken over"_s;
        QTest::newRow("stop") << u"stop"_s << u"was stopped, or taken over"_s;
        QTest::newRow("another command") << u"turn 5"_s << u"was stopped, or taken over"_s;
        QTest::newRow("the keys") << u"keys"_s << u"was stopped, or taken over"_s;
        QTest::newRow("silence") << u"sim fault silent"_s << u"Silent for"_s;
        QTest::newRow("a stall") << u"stall"_s << u"the controls went quiet"_s;
    }

    void everyStopRuleEndsIt()
    {
        QFETCH(QString, cause);
        QFETCH(QString, message);
        Run run(roomba(), u"mode safe\ndrive 50 1\nwait 600\nclean"_s);
        QVERIFY(run.reaches(Motion::Held));
        QTRY_COMPARE_WITH_TIMEOUT(run.lines.last(), 3, patienceMs);
        if (cause == u"stop-all") {
            run.fleet.stopAll();
        } else if (cause == u"keys") {
            run.device->hold(Command::of(u"drive"_s, 10));
            run.device->release();
        } else if (cause == u"stall") {
            QThread::msleep(600);
        } else {
            run.device->submit(valueOf(Command::parse(cause)));
        }
        VERIFY_CONTAINS(run.ending(), message);
        QVERIFY(run.reaches(Motion::None));
        QCOMPARE(run.lines.last(), 3);
    }

    void aTimeLimitEndsItAndStopsWhatItBegan()
    {
        Run run(roomba(), u"clean\nwait-until sensors.voltage_mv < 1 within 0.5"_s);
        QCOMPARE(run.ending(), u"Line 2: sensors.voltage_mv < 1 did not come true within 0.5 s");
        QVERIFY(run.reaches(Motion::None));
    }

    void aRobotDoesNotDriveOnWithoutTheValueThatItWaitsFor()
    {
        Run run(roomba(), u"mode safe\ndrive 50 1\nwait-until charging.mv > 0"_s);
        VERIFY_CONTAINS(run.ending(), u"Line 3: charging.mv > 0 has no value");
    }

    void aValueThatHasCeasedCountsAsNone()
    {
        Run run(u"srv1+sim:?baud=921600"_s,
                u"wait-until frame.width > 0\nvideo off\nkey 0\ndrive 30 -30\nwait-until frame.width > 9000"_s);
        VERIFY_CONTAINS(run.ending(), u"Line 5: frame.width > 9000 has no value");
    }

    void supervisedMotionEndsWithTheScript()
    {
        Run run(u"srv1+sim:?baud=921600"_s, u"key 8\nwait 0.5"_s);
        QVERIFY(run.reaches(Motion::Supervised));
        QCOMPARE(run.ending(), u"done");
        QVERIFY(run.reaches(Motion::None));
    }

    void heldMotionRestsBetweenSteps()
    {
        Run run(roomba(), u"mode safe\ndrive 50 1\nwait 600"_s, true);
        for (const int line : {2, 3}) {
            QTRY_VERIFY_WITH_TIMEOUT(run.script->isPaused(), patienceMs);
            QCOMPARE(run.lines.last(), line);
            QVERIFY(run.reaches(Motion::None));
            run.script->resume();
        }
        QVERIFY(run.reaches(Motion::Held));
        QCOMPARE(run.outcome, QString());
    }

    void anAdmiralKeepsItsOwnEnd()
    {
        Fleet fleet(builtInFamilies());
        const std::vector devices{valueOf(fleet.connectTo(u"helm+sim:?role=admiral"_s))};
        const CompiledScript steps = compileCommands({u"repeat 1"_s, u"helm: end"_s, u"end"_s, u"end"_s}, devices);
        using enum ScriptStep::Kind;
        QVERIFY(steps && std::ranges::equal(*steps, std::array{Repeat, Command, End, Command}, {}, &ScriptStep::kind));
    }

    void aFamilyListsEveryTopicThatItSends()
    {
        DemoRun demo(builtInFamilies(), 1);
        for (int round = 0; round < 60; ++round)
            demo.step();
        for (const std::unique_ptr<Rig> &rig : demo.rigs()) {
            const QStringList &topics = valueOf(builtInFamilies().find(rig->settings().address.kind))->info().topics;
            for (const Record &record : rig->tracker().latestRecords())
                QVERIFY2(topics.isEmpty() || topics.contains(toQString(record.topic)),
                         qPrintable(toQString(record.topic)));
        }
    }
};

BINNACLE_TEST(ScriptTest)

} // namespace binnacle::test

#include "script_test.moc"
