#include "tests/widgets/flight/log_bench.h"
#include "widgets/common/theme.h"
#include "widgets/flight/health/health_lanes.h"
#include "widgets/flight/health/health_panel.h"
#include "widgets/shell/timeline/timeline_track.h"

namespace binnacle::test {

class ModeBandsTest : public QObject {
    Q_OBJECT

    static bool columnHas(QWidget &widget, const TimeAxis &axis, Duration elapsed, const QColor &color)
    {
        const QImage picture = widget.grab().toImage();
        // Until the log is open, the time lies far outside the axis.
        const int x = int(std::clamp<double>(axis.xOf(MadeRoute::start + elapsed), -1, picture.width()));
        for (int y = 0; y < picture.height(); ++y) {
            if (picture.valid(x, y) && picture.pixelColor(x, y) == color)
                return true;
        }
        return false;
    }

private slots:
    void theTimelineShowsModesAndArmingButNotThroughASilence()
    {
        LogBench bench;
        TimelineTrack track(bench.station.player());
        track.resize(1000, 54);
        MadeRoute route;
        route.add(100s, 1, "HEARTBEAT", {{"type", 2}, {"autopilot", 3}, {"base_mode", 1}, {"custom_mode", 3}});
        bench.open(route);
        QTRY_VERIFY_WITH_TIMEOUT(columnHas(track, track.axis(), 40s, theme::seriesColor(1)), patienceMs);
        QVERIFY(columnHas(track, track.axis(), 15s, theme::seriesColor(0)));
        const auto toolTipAt = [&track](Duration elapsed) {
            return track.describeAt(track.axis().xOf(MadeRoute::start + elapsed));
        };
        VERIFY_CONTAINS(toolTipAt(5s), u"a.tlog: Guided, disarmed\n"_s);
        VERIFY_CONTAINS(toolTipAt(40s), u"a.tlog: Auto, armed\n"_s);
        QVERIFY(!toolTipAt(80s).contains(u"Auto"));
    }

    void theHealthLanesHaveTheSameColours()
    {
        LogBench bench;
        HealthPanel panel;
        bench.show(panel, {900, 200});
        auto &lanes = *panel.findChild<HealthLanes *>();
        bench.open(MadeRoute(), 1s);
        QTRY_VERIFY_WITH_TIMEOUT(columnHas(lanes, lanes.axis(), 40s, theme::seriesColor(1)), patienceMs);
        QVERIFY(columnHas(lanes, lanes.axis(), 15s, theme::seriesColor(0)));
    }

    void aMarkedSpanFollowsItsLogAndGoesWithIt()
    {
        LogBench bench;
        TimelineTrack track(bench.station.player());
        MadeRoute earlier;
        earlier.add(-5s, 1, "HEARTBEAT", {});
        bench.open(earlier);
        bench.open(MadeRoute(), 0s, u"b.tlog"_s);
        QTRY_COMPARE_WITH_TIMEOUT(bench.station.shownSessions().size(), 2, patienceMs);
        const TimeRange span{MadeRoute::start + 10s, MadeRoute::start + 20s};
        track.markSpan(bench.station.shownSessions().back(), span);
        QCOMPARE(track.markedSpan(), span.shifted(-5s));
        bench.station.closeLog(u"a.tlog"_s);
        QCOMPARE(track.markedSpan(), span);
        bench.station.closeLogs();
        QCOMPARE(track.markedSpan(), std::nullopt);
    }
};

BINNACLE_TEST(ModeBandsTest)

} // namespace binnacle::test

#include "mode_bands_test.moc"
