#include "tests/e2e/desk.h"
#include "widgets/roomba/top_view.h"

#include <QPushButton>

namespace binnacle::test {

class RoombaWindowTest : public QObject {
    Q_OBJECT

private slots:
    void safeThenDrivingIntoTheWallLightsTheBumper()
    {
        Desk desk({u"roomba+sim:"_s});
        const auto &view = desk.find<roomba::TopView>();
        const auto &safe = desk.find<QPushButton>(u"Safe"_s);
        QTRY_VERIFY_WITH_TIMEOUT(desk.device(u"roomba"_s).status().isReady && safe.isEnabled(), patienceMs);
        desk.click(safe);
        QTRY_VERIFY_WITH_TIMEOUT(safe.isChecked(), patienceMs);
        QVERIFY(!view.isLit(roomba::Flag::BumpLeft));

        desk.keyDown(u"Up"_s);
        QTRY_VERIFY_WITH_TIMEOUT(view.isLit(roomba::Flag::BumpLeft) && view.isLit(roomba::Flag::BumpRight), patienceMs);
        desk.keyUp(u"Up"_s);
        desk.keyDown(u"Down"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!view.isLit(roomba::Flag::BumpLeft), patienceMs);
    }
};

BINNACLE_TEST(RoombaWindowTest)

} // namespace binnacle::test

#include "roomba_test.moc"
