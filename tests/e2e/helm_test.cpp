#include "core/families/helm/tracker/tracker.h"
#include "tests/e2e/test_window.h"
#include "widgets/common/lamp.h"

#include <QLineEdit>

namespace binnacle::test {

class HelmWindowTest : public QObject {
    Q_OBJECT

    static const helm::HelmState &stateOf(TestWindow &ui)
    {
        return ui.device(u"helm"_s).tracker<helm::HelmTracker>().state();
    }
    static helm::BoatView boatOf(TestWindow &ui)
    {
        return stateOf(ui).ownBoat() ? *stateOf(ui).ownBoat() : helm::BoatView();
    }

private slots:
    void aTypedKeyPairsAndTheKeysSailTheBoat()
    {
        TestWindow ui({u"helm+sim:"_s});
        const auto &field = ui.find<QLineEdit>(u"Key"_s);
        QTRY_VERIFY_WITH_TIMEOUT(stateOf(ui).pond && field.isEnabled(), patienceMs);
        ui.click(field);
        // A and D are in it, and must not steer.
        ui.type(u"ae0000030d45eb01"_s);
        ui.press(u"Return"_s);
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<Lamp>(u"Matched"_s).isLit() && boatOf(ui).team, patienceMs);
        QCOMPARE(stateOf(ui).helm.key(), helm::GameKey(0x45EB));
        QCOMPARE(boatOf(ui).pose.headingRad, 0.0);

        const double startX = boatOf(ui).pose.position.x;
        ui.keyDown(u"Up"_s);
        ui.keyDown(u"p"_s);
        QTRY_VERIFY_WITH_TIMEOUT(boatOf(ui).pose.position.x > startX + 1, patienceMs);
        QVERIFY(boatOf(ui).jet != helm::JetTarget::None);
        ui.keyUp(u"Up"_s);
        ui.keyUp(u"p"_s);
        QTRY_VERIFY_WITH_TIMEOUT(stateOf(ui).sent == helm::CommandBytes(), patienceMs);
    }

    void oneClickStartsAMatchAndTheKeysWorkAtOnce()
    {
        TestWindow ui({u"helm+sim:"_s});
        ui.click(ui.find(u"Play a match"_s));
        QTRY_VERIFY_WITH_TIMEOUT(ui.station().fleet().find(u"helm"_s) && stateOf(ui).helm.activeGoal(), patienceMs);
        QCOMPARE(stateOf(ui).pond->boats.size(), 6U);
        ui.keyDown(u"Down"_s);
        ui.keyDown(u"1"_s);
        QTRY_VERIFY_WITH_TIMEOUT(boatOf(ui).speedMPerS < -0.2 && boatOf(ui).isHooting, patienceMs);
    }

    void refereeingBringsUpTheAdmiralsDesk()
    {
        TestWindow ui({u"helm+sim:"_s});
        ui.click(ui.find(u"Referee"_s));
        const QWidget &start = ui.find(u"Start"_s);
        QTRY_VERIFY_WITH_TIMEOUT(stateOf(ui).admiral.pairs().size() == 6 && stateOf(ui).admiral.blockers().isEmpty(),
                                 patienceMs);
        ui.click(start);
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(ui).pond->stage, helm::Stage::Playing, patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(!start.isEnabled(), patienceMs);
        QCOMPARE(ui.window().focusWidget(), &ui.panel(u"helm.admiral"_s));
    }
};

BINNACLE_TEST(HelmWindowTest)

} // namespace binnacle::test

#include "helm_test.moc"
