#include "tests/e2e/test_window.h"
#include "widgets/common/banner.h"
#include "widgets/families/roomba/dashboard/top_view.h"

#include <QPushButton>

namespace binnacle::test {

class RoombaWindowTest : public QObject {
    Q_OBJECT

private slots:
    void safeThenDrivingIntoTheWallLightsTheBumper()
    {
        TestWindow ui({u"roomba+sim:"_s});
        const auto &view = ui.find<roomba::TopView>();
        const auto &safe = ui.find<QPushButton>(u"Safe"_s);
        QTRY_VERIFY_WITH_TIMEOUT(ui.device(u"roomba"_s).status().isReady && safe.isEnabled(), patienceMs);
        ui.click(safe);
        QTRY_VERIFY_WITH_TIMEOUT(safe.isChecked(), patienceMs);
        QVERIFY(!view.isLit(roomba::Flag::BumpLeft));

        ui.keyDown(u"Up"_s);
        QTRY_VERIFY_WITH_TIMEOUT(view.isLit(roomba::Flag::BumpLeft) && view.isLit(roomba::Flag::BumpRight), patienceMs);
        ui.keyUp(u"Up"_s);
        ui.keyDown(u"Down"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!view.isLit(roomba::Flag::BumpLeft), patienceMs);
    }

    void drivingOffTheStairEdgeInSafeRaisesTheBanner_data()
    {
        QTest::addColumn<QString>("model");
        for (const QString &name : roomba::modelNames())
            QTest::newRow(qPrintable(name)) << name;
    }

    void drivingOffTheStairEdgeInSafeRaisesTheBanner()
    {
        QFETCH(const QString, model);
        TestWindow ui({u"roomba+sim:?simulate="_s + model});
        const auto &view = ui.find<roomba::TopView>();
        const auto &safe = ui.find<QPushButton>(u"Safe"_s);
        LiveSession &robot = ui.device(u"roomba"_s);
        QTRY_VERIFY_WITH_TIMEOUT(robot.status().isReady && safe.isEnabled(), patienceMs);
        robot.submit(Command::of(u"sim"_s, u"place"_s, u"stairs"_s));
        ui.click(safe);
        QTRY_VERIFY_WITH_TIMEOUT(safe.isChecked(), patienceMs);

        ui.keyDown(u"Up"_s);
        const Banner *banner = ui.panel(u"roomba.dashboard"_s).findChild<Banner *>();
        QTRY_VERIFY_WITH_TIMEOUT(banner->isVisible() && banner->text().contains(u"saw a cliff"_s), patienceMs);
        ui.keyUp(u"Up"_s);
        QVERIFY(ui.find<QPushButton>(u"Passive"_s).isChecked());
        QVERIFY(view.isLit(roomba::Flag::CliffFrontLeft) && !view.isLit(roomba::Flag::DropLeft));

        ui.click(ui.find<QPushButton>(u"Go to Safe"_s));
        QTRY_VERIFY_WITH_TIMEOUT(safe.isChecked(), patienceMs);
        ui.keyDown(u"Down"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!view.isLit(roomba::Flag::CliffFrontLeft), patienceMs);
        QVERIFY(safe.isChecked());
        QCOMPARE(banner->text(), u"Drive with the arrow keys.");
    }
};

BINNACLE_TEST(RoombaWindowTest)

} // namespace binnacle::test

#include "roomba_test.moc"
