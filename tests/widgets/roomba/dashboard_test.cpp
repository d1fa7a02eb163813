#include "core/roomba/family.h"
#include "tests/support/rig_session.h"
#include "tests/support/test.h"
#include "widgets/common/banner.h"
#include "widgets/roomba/dashboard.h"
#include "widgets/roomba/family_ui.h"
#include "widgets/roomba/top_view.h"

#include <QPushButton>

namespace binnacle::test {

using namespace roomba;

class RoombaDashboardTest : public QObject {
    Q_OBJECT

    struct Bench {
        Bench()
        {
            panel.resize(560, 300);
            panel.show();
            panel.bind(&session);
            session.sync(1s);
        }

        [[nodiscard]] QPushButton *button(const QString &label) const
        {
            const auto buttons = panel.findChildren<QPushButton *>();
            return *std::ranges::find(buttons, label, &QPushButton::text);
        }

        Rig rig{family(), u"roomba+sim:?model=sci"_s};
        RigSession session{family(), rig};
        Dashboard panel;
    };

private slots:
    void initTestCase() { theme::apply(theme::Mode::Dark); }

    void safeThenForwardLightsTheBumper()
    {
        Bench bench;
        QVERIFY(bench.button(u"Passive"_s)->isChecked());
        QTest::mouseClick(bench.button(u"Safe"_s), Qt::LeftButton);
        bench.session.sync(300ms);
        QVERIFY(bench.button(u"Safe"_s)->isChecked());
        QVERIFY(!bench.panel.findChild<TopView *>()->isLit(Flag::BumpLeft));
        bench.session.hold(*familyUi().driveCommand({.arrows = {1, 0}}, bench.session));
        bench.session.sync(5s);
        QVERIFY(bench.panel.findChild<TopView *>()->isLit(Flag::BumpLeft));
        QCOMPARE(bench.panel.size(), QSize(560, 300));
    }

    void theRightKeySpinsClockwise()
    {
        Bench bench;
        QCOMPARE(familyUi().driveCommand({.arrows = {0, 1}}, bench.session)->toString(), u"drive 125 -1"_s);
    }

    void aTripIsExplained()
    {
        Bench bench;
        VERIFY_OK(bench.rig.perform(u"mode safe"_s));
        VERIFY_OK(bench.rig.perform(u"sim lift"_s));
        bench.session.sync(300ms);
        VERIFY_CONTAINS(bench.panel.findChild<Banner *>()->text(), u"wheel dropped"_s);
    }

    void fullWaitsForConsent()
    {
        Bench bench;
        QTest::mouseClick(bench.button(u"Full"_s), Qt::LeftButton);
        QVERIFY(bench.session.submitted.isEmpty());
        bench.button(u"Go to Full"_s)->click();
        QCOMPARE(bench.session.submitted, QStringList{u"mode full"_s});
    }

    void thePastCannotBeCommanded()
    {
        Bench bench;
        bench.session.setLive(false);
        bench.session.sync();
        QVERIFY(!bench.button(u"Safe"_s)->isEnabled());
        QVERIFY(!bench.button(u"Clean"_s)->isEnabled());
    }
};

BINNACLE_TEST(RoombaDashboardTest)

} // namespace binnacle::test

#include "dashboard_test.moc"
