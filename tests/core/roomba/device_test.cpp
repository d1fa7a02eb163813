#include "core/roomba/family.h"
#include "core/roomba/sim/simulator.h"
#include "core/roomba/tracker.h"
#include "tests/support/rig.h"
#include "tests/support/test.h"

namespace binnacle::test {

using namespace roomba;

class RoombaDeviceTest : public QObject {
    Q_OBJECT

    static const RoombaState &stateOf(const Rig &rig) { return rig.tracker<RoombaTracker>().state(); }
    static RoombaSimulator &robotOf(Rig &rig) { return rig.simulator<RoombaSimulator>(); }

    static bool startDriving(Rig &rig, const QString &drive = u"drive 200"_s)
    {
        return rig.runUntilReady() && rig.perform(u"mode safe"_s) && rig.perform(drive) && robotOf(rig).isMoving();
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("address");
        for (const QString &model : dialectNames())
            QTest::newRow(qPrintable(model)) << u"roomba+sim:?model="_s + model;
    }

    void wakesAndReachesEachMode()
    {
        QFETCH_GLOBAL(QString, address);
        Rig rig(family(), address + u"&ready=0"_s);
        QVERIFY(rig.runUntilReady());
        QCOMPARE(robotOf(rig).mode(), Mode::Passive);
        for (const Mode mode : {Mode::Full, Mode::Safe, Mode::Full, Mode::Passive, Mode::Safe}) {
            VERIFY_OK(rig.perform(u"mode "_s + modeNames().at(int(mode))));
            QCOMPARE(robotOf(rig).mode(), mode);
            QCOMPARE(stateOf(rig).mode, mode);
        }
        if (stateOf(rig).dialect == Dialect::Create1) {
            VERIFY_CONTAINS(errorText(rig.perform(u"mode sleep"_s)), u"Power button"_s);
            return;
        }
        VERIFY_OK(rig.perform(u"mode sleep"_s));
        rig.run(10s);
        QCOMPARE(robotOf(rig).mode(), Mode::Sleep);
        VERIFY_OK(rig.perform(u"mode safe"_s));
        rig.run(2s);
        QCOMPARE(robotOf(rig).mode(), Mode::Safe);
        QVERIFY(rig.replaysExactly());
    }

    void drivesIntoTheWall()
    {
        QFETCH_GLOBAL(QString, address);
        Rig rig(family(), address);
        QVERIFY(startDriving(rig));
        QVERIFY(rig.runUntil([&] { return stateOf(rig).sensors.isSet(Flag::BumpLeft); }));
        VERIFY_NEAR(stateOf(rig).odometry.pose().position.x, 0.83, 0.06);
        QVERIFY(rig.hasEvent(u"Bump"_s));
        QVERIFY(rig.replaysExactly());
    }

    void aFullSpinIsNotWrapped()
    {
        QFETCH_GLOBAL(QString, address);
        Rig rig(family(), address);
        QVERIFY(startDriving(rig, u"drive 200 1"_s));
        QVERIFY(rig.runUntil([&] { return robotOf(rig).body().pose().headingRad > world::toRadians(360); }));
        VERIFY_OK(rig.perform(u"stop"_s));
        rig.run(1s);
        VERIFY_NEAR(*toDouble(*rig.recordsOf("pose").back().find("heading_deg")), 360, 15);
    }

    void everyWayOfLettingGoStopsIt()
    {
        QFETCH_GLOBAL(QString, address);
        const std::vector<std::function<void(Rig &)>> ways{[](Rig &rig) { rig.setFrozen(true); },
                                                           [](Rig &rig) { rig.controller().release(rig.now()); },
                                                           [](Rig &rig) { rig.controller().leave(rig.now()); },
                                                           [](Rig &rig) {
                                                               rig.pullCable();
                                                               rig.plugCable();
                                                           },
                                                           [](Rig &rig) {
                                                               rig.submit(Command::of(u"raw"_s, u"8C 00 10"_s));
                                                               rig.controller().stopAll(rig.now());
                                                           }};
        for (const auto &letGo : ways) {
            Rig rig(family(), address);
            QVERIFY(startDriving(rig));
            letGo(rig);
            QVERIFY(rig.runUntil([&] { return !robotOf(rig).isMoving(); }, 310ms));
        }
    }

    void stopAllEndsACleaningRunButLeavingDoesNot()
    {
        QFETCH_GLOBAL(QString, address);
        Rig rig(family(), address);
        QVERIFY(rig.runUntilReady());
        VERIFY_OK(rig.perform(u"clean"_s));
        QVERIFY(robotOf(rig).isMoving());
        VERIFY_OK(rig.controller().stopAll(rig.now()));
        rig.run(300ms);
        QVERIFY(!robotOf(rig).isMoving());
        QCOMPARE(robotOf(rig).mode(), Mode::Passive);

        rig.controller().unlatch();
        VERIFY_OK(rig.perform(u"clean"_s));
        rig.controller().leave(rig.now());
        QVERIFY(rig.runUntil([&] { return rig.controller().hasLeft(); }, 1s));
        QVERIFY(robotOf(rig).isMoving());
    }

    void docksAndThenRefusesToDrive()
    {
        QFETCH_GLOBAL(QString, address);
        Rig rig(family(), address);
        QVERIFY(rig.runUntilReady());
        VERIFY_OK(rig.perform(u"dock"_s));
        QVERIFY(rig.runUntil([&] { return stateOf(rig).sensors.isOnCharger(); }));
        VERIFY_OK(rig.perform(u"mode safe"_s));
        rig.run(1s);
        VERIFY_CONTAINS(errorText(rig.perform(u"drive 100"_s)), u"charger"_s);
    }

    void liftingItEndsSafe()
    {
        QFETCH_GLOBAL(QString, address);
        Rig rig(family(), address);
        QVERIFY(startDriving(rig));
        VERIFY_OK(rig.perform(u"sim lift"_s));
        rig.run(200ms);
        QCOMPARE(robotOf(rig).mode(), Mode::Passive);
        QCOMPARE(stateOf(rig).trip, SafetyTrip::WheelDrop);
        QCOMPARE(rig.controller().motion(), Motion::None);
    }

    void lostBytesAreCountedAndNeverShown()
    {
        QFETCH_GLOBAL(QString, address);
        Rig rig(family(), address + u"&fault=lost-byte=0.1"_s);
        rig.run(30s);
        QCOMPARE_GT(stateOf(rig).droppedReplies, 20U);
        QCOMPARE_GT(stateOf(rig).goodReplies, 400U);
        for (const Record &record : rig.recordsOf("sensors")) {
            if (const Value *capacity = record.find("capacity_mah"))
                QCOMPARE(*toDouble(*capacity), 2700);
        }
    }

    void findsAnUnusualBaud()
    {
        QFETCH_GLOBAL(QString, address);
        Rig rig(family(), address + u"&fault=baud=19200"_s);
        QVERIFY(rig.runUntilReady());
    }

    void aSilentRobotIsNeverCalledConnected()
    {
        QFETCH_GLOBAL(QString, address);
        Rig rig(family(), address + u"&fault=silent"_s);
        rig.run(10s);
        QCOMPARE(rig.tracker().summary(rig.now()).contact, Summary::Contact::Waiting);
        QVERIFY(rig.results.records.empty());
    }
};

class RoombaDetectionTest : public QObject {
    Q_OBJECT

private slots:
    void laterModelsAreDetected()
    {
        for (const Dialect dialect : {Dialect::Create1, Dialect::Oi}) {
            Rig rig(family(), u"roomba+sim:?simulate="_s + dialectNames().at(int(dialect)));
            QVERIFY(rig.runUntilReady());
            QCOMPARE(rig.tracker<RoombaTracker>().state().dialect, dialect);
        }
    }

    void anSciRobotIsDetectedAndHearsOnlyItsOwnOpcodes()
    {
        Rig rig(family(), u"roomba+sim:"_s);
        QVERIFY(rig.runUntilReady());
        QCOMPARE(rig.tracker<RoombaTracker>().state().dialect, Dialect::Sci);
        for (const QString &command : {u"mode full"_s, u"drive -100 300"_s, u"stop"_s, u"dock"_s, u"stop"_s})
            VERIFY_OK(rig.perform(command));
        for (const OwnedPacket &packet : rig.packets)
            QVERIFY(packet.kind != PacketKind::Sent || (packet.bytes[0] >= 128 && packet.bytes[0] <= 143));
        QVERIFY(rig.replaysExactly());
    }
};

BINNACLE_TEST(RoombaDeviceTest)
BINNACLE_TEST(RoombaDetectionTest)

} // namespace binnacle::test

#include "device_test.moc"
