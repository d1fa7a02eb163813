#include "core/families/helm/tracker/tracker.h"
#include "tests/e2e/desk.h"
#include "widgets/common/lamp.h"

#include <QLineEdit>

namespace binnacle::test {

class HelmWindowTest : public QObject {
    Q_OBJECT

    static const helm::HelmState &stateOf(Desk &desk)
    {
        return desk.device(u"helm"_s).tracker<helm::HelmTracker>().state();
    }
    static helm::BoatView boatOf(Desk &desk)
    {
        return stateOf(desk).ownBoat() ? *stateOf(desk).ownBoat() : helm::BoatView();
    }

private slots:
    void aTypedKeyPairsAndTheKeysSailTheBoat()
    {
        Desk desk({u"helm+sim:"_s});
        const auto &field = desk.find<QLineEdit>(u"Key"_s);
        QTRY_VERIFY_WITH_TIMEOUT(stateOf(desk).pond && field.isEnabled(), patienceMs);
        desk.click(field);
        // A and D are in it, and must not steer.
        desk.type(u"ae0000030d45eb01"_s);
        desk.press(u"Return"_s);
        QTRY_VERIFY_WITH_TIMEOUT(desk.find<Lamp>(u"Matched"_s).isLit() && boatOf(desk).team, patienceMs);
        QCOMPARE(stateOf(desk).helm.key(), helm::GameKey(0x45EB));
        QCOMPARE(boatOf(desk).pose.headingRad, 0.0);

        const double startX = boatOf(desk).pose.position.x;
        desk.keyDown(u"Up"_s);
        desk.keyDown(u"p"_s);
        QTRY_VERIFY_WITH_TIMEOUT(boatOf(desk).pose.position.x > startX + 1, patienceMs);
        QVERIFY(boatOf(desk).jet != helm::JetTarget::None);
        desk.keyUp(u"Up"_s);
        desk.keyUp(u"p"_s);
        QTRY_VERIFY_WITH_TIMEOUT(stateOf(desk).sent == helm::CommandBytes(), patienceMs);
    }

    void oneClickStartsAMatchAndTheKeysWorkAtOnce()
    {
        Desk desk({u"helm+sim:"_s});
        desk.click(desk.find(u"Play a match"_s));
        QTRY_VERIFY_WITH_TIMEOUT(desk.station().fleet().find(u"helm"_s) && stateOf(desk).helm.activeGoal(), patienceMs);
        QCOMPARE(stateOf(desk).pond->boats.size(), 6U);
        desk.keyDown(u"Down"_s);
        desk.keyDown(u"1"_s);
        QTRY_VERIFY_WITH_TIMEOUT(boatOf(desk).speedMPerS < -0.2 && boatOf(desk).isHooting, patienceMs);
    }

    void refereeingBringsUpTheAdmiralsDesk()
    {
        Desk desk({u"helm+sim:"_s});
        desk.click(desk.find(u"Referee"_s));
        const QWidget &start = desk.find(u"Start"_s);
        QTRY_VERIFY_WITH_TIMEOUT(stateOf(desk).desk.pairs().size() == 6 && stateOf(desk).desk.blockers().isEmpty(),
                                 patienceMs);
        desk.click(start);
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(desk).pond->stage, helm::Stage::Playing, patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(!start.isEnabled(), patienceMs);
        QCOMPARE(desk.window().focusWidget(), &desk.panel(u"helm.admiral"_s));
    }
};

BINNACLE_TEST(HelmWindowTest)

} // namespace binnacle::test

#include "helm_test.moc"
