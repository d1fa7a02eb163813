#include "tests/core/families/roomba/bench.h"

namespace binnacle::test {

/// Modes, trips and stops, in each dialect.
class RoombaSafetyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addModelRows(); }

    void wakesAndReachesEachMode()
    {
        QFETCH_GLOBAL(const QString, model);
        RoombaBench bench(model + u"&ready=0"_s);
        VERIFY_OK(bench.run());
        QCOMPARE(bench.robot().mode(), Mode::Passive);
        for (const Mode mode : {Mode::Full, Mode::Safe, Mode::Full, Mode::Passive, Mode::Safe}) {
            VERIFY_OK(bench.run(u"mode "_s + nameOf(mode)));
            QCOMPARE(bench.robot().mode(), mode);
            QCOMPARE(bench.state().mode, mode);
            QCOMPARE(bench.state().isModeAssumed, bench.state().model == Model::Sci);
        }
        if (bench.state().model == Model::Create1) {
            VERIFY_CONTAINS(errorText(bench.run(u"mode sleep"_s)), u"Power button"_s);
            return;
        }
        VERIFY_OK(bench.run(u"power"_s));
        bench.rig.run(70s);
        QCOMPARE(bench.robot().mode(), Mode::Sleep);
        QCOMPARE(bench.state().knownMode(), Mode::Sleep);
        VERIFY_OK(bench.rig.perform(u"mode safe"_s));
        bench.rig.run(2s);
        QCOMPARE(bench.robot().mode(), Mode::Safe);

        VERIFY_OK(bench.run(u"mode sleep"_s));
        VERIFY_OK(bench.rig.perform(u"sim press power"_s));
        VERIFY_OK(bench.run());
        QCOMPARE(bench.state().mode, Mode::Passive);
        QVERIFY(!bench.rig.hasEvent(u"fell back"_s));
        QVERIFY(bench.rig.replaysExactly());
    }

    void eachTripIsNoticedAndNamed_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cliff") << u"sim place stairs;drive 300"_s << u"saw a cliff"_s;
        QTest::newRow("lifted") << u"drive 100;sim lift"_s << u"wheel dropped"_s;
        QTest::newRow("charger") << u"sim plug-in"_s << u"on its charger"_s;
    }

    void eachTripIsNoticedAndNamed()
    {
        QFETCH_GLOBAL(const QString, model);
        QFETCH(const QString, script);
        QFETCH(const QString, cause);
        for (const char *options : {"", "&poll=groups", "&poll=all", "&fault=mode-offset"}) {
            RoombaBench bench(model + toQString(options));
            VERIFY_OK(bench.run(u"mode safe;"_s + script));
            QVERIFY(bench.rig.runUntil([&] { return bench.robot().mode() == Mode::Passive; }));
            QVERIFY2(bench.rig.runUntil([&] { return bench.rig.hasEvent(cause); }, 800ms), options);
            QCOMPARE(bench.state().mode, Mode::Passive);
            QCOMPARE(bench.rig.controller().motion(), Motion::None);
            QCOMPARE(std::ranges::count(bench.rig.results.events, Event::Severity::Fault, &Event::severity), 1);
            VERIFY_CONTAINS(errorText(bench.run(u"drive 100"_s)), cause);
            QVERIFY(bench.rig.replaysExactly());
        }
    }

    void atACliffOnlyBackingStraightAwayIsAllowed()
    {
        QFETCH_GLOBAL(const QString, model);
        RoombaBench bench(model);
        VERIFY_OK(bench.run(u"sim place stairs;mode safe"_s));
        VERIFY_CONTAINS(errorText(bench.run(u"go 1000"_s)), u"cliff"_s);
        VERIFY_OK(bench.run(u"mode safe;drive -30 100"_s));
        bench.rig.run(500ms);
        QCOMPARE(bench.robot().mode(), Mode::Passive);
        QCOMPARE(bench.state().trip, SafetyTrip::Cliff);
        VERIFY_OK(bench.run(u"mode safe;go -200"_s));
        QCOMPARE(bench.robot().mode(), Mode::Safe);
        QCOMPARE(bench.state().mode, Mode::Safe);
    }

    void aTripJustBeforeTheKeyIsReleasedIsStillNoticed()
    {
        QFETCH_GLOBAL(const QString, model);
        RoombaBench bench(model);
        VERIFY_OK(bench.run(u"sim place stairs;mode safe;drive 200"_s));
        QVERIFY(bench.rig.runUntil([&] { return bench.robot().mode() == Mode::Passive; }));
        bench.rig.controller().release(bench.rig.now());
        bench.rig.run(500ms);
        QCOMPARE(bench.state().trip, SafetyTrip::Cliff);
    }

    void aTripTooBriefToBeSeenIsNotHidden()
    {
        QFETCH_GLOBAL(const QString, model);
        RoombaBench bench(model + u"&poll=groups,2,5,2"_s);
        VERIFY_OK(bench.run(u"mode safe;drive 100"_s));
        const Timestamp seenAt = bench.state().readAt[7];
        QVERIFY(bench.rig.runUntil([&] { return bench.state().readAt[7] > seenAt; }));
        VERIFY_OK(bench.run(u"sim lift"_s));
        bench.rig.run(30ms);
        VERIFY_OK(bench.run(u"sim put-down"_s));
        bench.rig.run(2500ms);
        QVERIFY(bench.state().model == Model::Sci ? bench.state().isModeInDoubt
                                                  : bench.state().trip == SafetyTrip::Unknown);
    }

    void safeDoesNotHoldInTheAir()
    {
        QFETCH_GLOBAL(const QString, model);
        RoombaBench bench(model);
        VERIFY_OK(bench.run(u"sim lift"_s));
        bench.rig.run(300ms);
        VERIFY_CONTAINS(errorText(bench.run(u"mode safe"_s)), u"wheel dropped"_s);
        QCOMPARE(bench.run(u"mode full"_s).has_value(), bench.state().model != Model::Sci);
        QCOMPARE(bench.state().mode, bench.robot().mode());
        VERIFY_OK(bench.run(u"sim put-down;mode safe"_s));
    }

    void fullDrivesOffTheEdge()
    {
        QFETCH_GLOBAL(const QString, model);
        RoombaBench bench(model);
        VERIFY_OK(bench.run(u"sim place stairs;mode full;drive 300"_s));
        QVERIFY(bench.rig.runUntil([&] { return bench.state().sensors.hasDroppedWheel(); }));
        QCOMPARE(bench.state().mode, Mode::Full);
    }

    void everyWayOfLettingGoStopsIt()
    {
        QFETCH_GLOBAL(const QString, model);
        const std::vector<std::function<void(Rig &)>> ways{[](Rig &rig) { rig.setFrozen(true); },
                                                           [](Rig &rig) { rig.controller().shutDown(rig.now()); },
                                                           [](Rig &rig) {
                                                               rig.pullCable();
                                                               rig.plugCable();
                                                           },
                                                           [](Rig &rig) {
                                                               rig.submit(Command::of(u"raw"_s, u"8C 00 10"_s));
                                                               rig.controller().stopAll(rig.now());
                                                           }};
        for (const QString &command : {u"drive 200"_s, u"go 700"_s}) {
            for (const auto &letGo : ways) {
                RoombaBench bench(model);
                VERIFY_OK(bench.run(u"mode safe"_s));
                bench.rig.submit(valueOf(Command::parse(command)));
                QVERIFY(bench.rig.runUntil([&] { return bench.robot().isMoving(); }));
                letGo(bench.rig);
                QVERIFY(bench.rig.runUntil([&] { return !bench.robot().isMoving(); }, 310ms));
                QVERIFY(!bench.rig.runUntil([&] { return bench.robot().isMoving(); }, 2s));
            }
        }
    }

    void aRobotThatFallsSilentIsStopped()
    {
        QFETCH_GLOBAL(const QString, model);
        RoombaBench bench(model);
        VERIFY_OK(bench.run(u"mode safe;drive 100;sim fault silent"_s));
        QVERIFY(bench.rig.runUntil([&] { return !bench.robot().isMoving(); }, 1300ms));
        QCOMPARE(bench.state().knownMode(), std::nullopt);
    }

    void stopAllEndsTheBrushesAndTheTune()
    {
        QFETCH_GLOBAL(const QString, model);
        RoombaBench bench(model);
        VERIFY_OK(bench.run(u"mode safe;brushes on on on"_s));
        QCOMPARE(bench.rig.controller().motion(), Motion::Autonomous);
        bench.rig.submit(Command::of(u"play"_s, u"16c,"_s.repeated(40)));
        bench.rig.run(200ms);
        VERIFY_OK(bench.rig.controller().stopAll(bench.rig.now()));
        bench.rig.run(10s);
        QVERIFY(!bench.robot().outputs().brushes.areRunning());
        QCOMPARE(bench.robot().sounded().size(), notesPerSong);
    }

    void stopAllEndsACleaningRunButLeavingDoesNot()
    {
        QFETCH_GLOBAL(const QString, model);
        RoombaBench bench(model);
        VERIFY_OK(bench.run(u"clean;clean"_s));
        QVERIFY(bench.robot().isMoving());
        VERIFY_OK(bench.rig.controller().stopAll(bench.rig.now()));
        bench.rig.run(300ms);
        QVERIFY(!bench.robot().isMoving());
        QCOMPARE(bench.robot().mode(), Mode::Passive);

        bench.rig.controller().unlatch();
        VERIFY_OK(bench.run(u"clean"_s));
        bench.rig.controller().shutDown(bench.rig.now());
        QVERIFY(bench.rig.runUntil([&] { return bench.rig.controller().isShutdownComplete(); }, 1s));
        QVERIFY(bench.robot().isMoving());
    }

    void leavingReturnsItToPassive()
    {
        QFETCH_GLOBAL(const QString, model);
        RoombaBench bench(model);
        VERIFY_OK(bench.run(u"mode full"_s));
        bench.rig.controller().shutDown(bench.rig.now());
        QVERIFY(bench.rig.runUntil([&] { return bench.rig.controller().isShutdownComplete(); }, 1s));
        QCOMPARE(bench.robot().mode(), Mode::Passive);
    }

    void afterDockingTheReasonIsGivenAndSafeRegained()
    {
        QFETCH_GLOBAL(const QString, model);
        RoombaBench bench(model);
        VERIFY_OK(bench.run(u"mode safe;dock"_s));
        QVERIFY(bench.rig.runUntil([&] { return bench.state().sensors.isOnCharger(); }, 1min));
        VERIFY_CONTAINS(errorText(bench.run(u"drive 100"_s)), u"told to dock"_s);
        VERIFY_CONTAINS(errorText(bench.run(u"mode safe"_s)), u"charger"_s);
        if (bench.state().model == Model::Sci) {
            VERIFY_CONTAINS(errorText(bench.run(u"undock"_s)), u"by hand"_s);
            return;
        }
        VERIFY_OK(bench.run(u"mode full"_s));
        QVERIFY(bench.rig.hasEvent(u"does not charge in Full"_s));
        VERIFY_OK(bench.run(u"undock"_s));
        QCOMPARE(bench.robot().mode(), Mode::Safe);

        VERIFY_OK(bench.run(u"mode passive;sim place dock"_s));
        bench.rig.run(1s);
        bench.rig.submit({u"undock"_s});
        QVERIFY(bench.rig.runUntil([&] { return bench.robot().isMoving(); }));
        VERIFY_OK(bench.rig.controller().stopAll(bench.rig.now()));
        bench.rig.run(300ms);
        QCOMPARE(bench.robot().mode(), Mode::Passive);
    }

    void troubleRaisesFaults()
    {
        QFETCH_GLOBAL(const QString, model);
        RoombaBench bench(model + u"&fault=battery=10"_s);
        VERIFY_OK(bench.run(u"sim jam left-wheel"_s));
        bench.rig.run(5s);
        QVERIFY(bench.rig.hasEvent(u"Battery low: 10"_s));
        QVERIFY(bench.rig.hasEvent(u"Left wheel overcurrent"_s));
        QCOMPARE(std::ranges::count(bench.rig.results.events, Event::Severity::Fault, &Event::severity), 2);
        // 270 mAh at 160 mA.
        VERIFY_NEAR(toSeconds(bench.state().timeLeft().value()) / 60, 101, 1);
    }
};

BINNACLE_TEST(RoombaSafetyTest)

} // namespace binnacle::test

#include "safety_test.moc"
