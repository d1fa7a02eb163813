#include "tests/widgets/families/helm/panel_bench.h"
#include "widgets/common/gauge.h"
#include "widgets/common/lamp.h"
#include "widgets/families/helm/console/console_panel.h"
#include "widgets/families/helm/console/wheel.h"
#include "widgets/families/helm/family_ui.h"

#include <QLineEdit>

namespace binnacle::test {

using namespace helm;

class HelmConsoleTest : public QObject {
    Q_OBJECT

    using Bench = HelmPanelBench<ConsolePanel>;

private slots:
    void initTestCase() { theme::apply(theme::Mode::Dark); }

    void aTypedKeyPairsAndLightsTheLamps()
    {
        Bench bench;
        QCOMPARE_LE(bench.panel.minimumSizeHint().width(), 560);
        QVERIFY(!bench.find<Lamp>(u"Key"_s)->isLit());
        QTest::keyClicks(bench.find<QLineEdit>(u"Key"_s), u"F300000000123401"_s);
        QTest::keyClick(bench.find<QLineEdit>(u"Key"_s), Qt::Key_Return);
        bench.session.sync(500ms);
        QVERIFY(bench.find<Lamp>(u"Matched"_s)->isLit());
        QCOMPARE(bench.find<Gauge>(u"Team"_s)->text(), u"Blue"_s);
        QCOMPARE(bench.find<Gauge>(u"Boat"_s)->text(), u"5"_s);
    }

    void noGoalIsActiveAfterTheMatch()
    {
        Bench bench(u"boats=1&countdown=0&length=30"_s);
        PERFORM(bench, "key C52B");
        bench.session.sync(15s);
        QCOMPARE(bench.state().helm.phase(), HelmPhase::Playing);
        QCOMPARE(bench.find<Gauge>(u"Active goal"_s)->text(), titleOf(bench.state().pond->activeGoal.value()));
        bench.session.sync(25s);
        QCOMPARE(bench.state().helm.phase(), HelmPhase::GameOver);
        QCOMPARE(bench.find<Gauge>(u"Active goal"_s)->text(), u"–"_s);
    }

    void theWheelSteersAndSpringsBack()
    {
        Bench bench;
        bench.click(u"Touch key"_s);
        bench.click(u"Pump"_s);
        auto *wheel = bench.panel.findChild<Wheel *>();
        const QPoint grip(wheel->width() / 3, wheel->height() / 2);
        QTest::mousePress(wheel, Qt::LeftButton, {}, grip);
        QTest::mouseMove(wheel, grip + QPoint(200, -200));
        bench.session.sync(2300ms);
        QCOMPARE(bench.find<Gauge>(u"Bytes sent"_s)->text(), u"FF 0F"_s);
        QTest::mouseRelease(wheel, Qt::LeftButton);
        bench.session.sync();
        QCOMPARE(bench.find<Gauge>(u"Bytes sent"_s)->text(), u"88 0F"_s);
    }

    void keysPickASensorInSensorMode()
    {
        Bench bench;
        bench.click(u"Sensors"_s);
        QCOMPARE(familyUi().driveCommand({.arrows = {1, -1}}, bench.session)->toString(), u"sensors 7"_s);
        QCOMPARE(familyUi().driveCommand({.wasd = {-1, 0}}, bench.session)->toString(), u"sensors 4"_s);
    }

    void thePastCannotBeCommanded()
    {
        Bench bench;
        bench.session.setLive(false);
        bench.session.sync();
        bench.click(u"Touch key"_s);
        bench.click(u"Pump"_s);
        QVERIFY(bench.session.submitted.isEmpty());
    }
};

BINNACLE_TEST(HelmConsoleTest)

} // namespace binnacle::test

#include "console_test.moc"
