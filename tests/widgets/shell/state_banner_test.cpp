#include "core/station/built_in_families.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/widgets/control_named.h"
#include "widgets/common/banner.h"
#include "widgets/shell/state_banner.h"

#include <QPushButton>
#include <QSignalSpy>

namespace binnacle::test {

class StateBannerTest : public QObject {
    Q_OBJECT

    static QString textOf(const StateBanner &banners)
    {
        QStringList texts;
        for (const Banner *banner : banners.findChildren<Banner *>())
            texts << banner->text();
        return texts.join(u' ').trimmed();
    }

private slots:
    void aRewindWithOnlyAVehicleLiveClaimsNoStop()
    {
        Station station(builtInFamilies());
        const StateBanner banners(station);
        const LiveSession *vehicle = valueOf(station.connectTo(u"mavlink+sim:"_s));
        QTRY_VERIFY_WITH_TIMEOUT(vehicle->status().isReady && station.timeline().hasData(), patienceMs);
        station.startReplay();
        QTRY_VERIFY_WITH_TIMEOUT(textOf(banners).contains(u"Stop all does not reach MAVLink vehicles"), patienceMs);
        QVERIFY(!textOf(banners).contains(u"Only"));
    }

    void anAdmiralIsOfferedFieldStop()
    {
        Station station(builtInFamilies());
        StateBanner banners(station);
        const LiveSession *admiral = valueOf(station.connectTo(u"helm+sim:?role=admiral"_s));
        QTRY_VERIFY_WITH_TIMEOUT(admiral->status().isReady, patienceMs);
        station.fleet().stopAll();
        VERIFY_CONTAINS(textOf(banners), u"Stop all does not reach helm");
        QVERIFY(!textOf(banners).contains(u"nothing can be set moving"));
        const QSignalSpy replies(admiral, &Session::replied);
        auto *fieldStop = controlNamed<QPushButton>(banners, u"Field stop"_s);
        QVERIFY(fieldStop->isVisibleTo(&banners));
        fieldStop->click();
        QTRY_COMPARE_WITH_TIMEOUT(replies.size(), 1, patienceMs);
        VERIFY_OK(replies.at(0).at(0).value<Reply>().outcome);
    }

    void aRunningProgramIsNamed()
    {
        const Scratch folder;
        const QString program = folder.write(asBytes("1 GOTO 1\n"), u"endless.bas"_s);
        Station station(builtInFamilies());
        const StateBanner banners(station);
        const LiveSession *robot = valueOf(station.connectTo(u"srv1+sim:"_s, {u"upload "_s + program, u"run"_s}));
        QTRY_VERIFY_WITH_TIMEOUT(robot->tracker().isLinkOpen() && robot->status().motion == Motion::Autonomous
                                     && robot->status().stopLimitation,
                                 patienceMs);
        station.fleet().stopAll();
        VERIFY_CONTAINS(textOf(banners), u"does not reach srv1: a stored program is still running");
    }
};

BINNACLE_TEST(StateBannerTest)

} // namespace binnacle::test

#include "state_banner_test.moc"
