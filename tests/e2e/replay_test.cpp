#include "core/families/mavlink/tracker/tracker.h"
#include "tests/e2e/test_window.h"
#include "widgets/shell/timeline/timeline_track.h"

namespace binnacle::test {

class ReplayWindowTest : public QObject {
    Q_OBJECT

    /// The voltage in the expected file's last row up to `time`.
    static int expectedMillivolts(Timestamp time)
    {
        int millivolts = 0;
        const QByteArray table = toByteArray(fileContent(sharedPath(u"mavlink/logs/ardusub_qgc_v2.sys_status.csv"_s)));
        for (const QByteArray &row : table.trimmed().split('\n').mid(1)) {
            if (const QByteArrayList cells = row.split(','); fromUnixMicroseconds(cells[0].toLongLong()) <= time)
                millivolts = cells[7].toInt();
        }
        return millivolts;
    }

private slots:
    void aRealLogOpensFromTheMenuAndSeeks()
    {
        SKIP_WITHOUT_SHARED_DATA();
        TestWindow ui;
        ui.press(u"ctrl+o"_s);
        ui.answerFileDialog(sharedPath(u"mavlink/logs/ardusub_qgc_v2.tlog"_s));
        QTRY_VERIFY_WITH_TIMEOUT(ui.station().isReplaying(), patienceMs);
        ui.activate(ui.window());
        const Player &player = *ui.station().player();
        const Replay &replay = player.replay();
        QTRY_VERIFY_WITH_TIMEOUT(replay.overview().isComplete && replay.position() > replay.span().from, patienceMs);
        ui.press(u"space"_s);
        QTRY_VERIFY(!player.isPlaying());

        const Panel &status = ui.panel(u"mavlink.status"_s);
        const auto shownMillivolts = [&status] {
            const auto &tracker = status.session()->tracker<mavlink::MavlinkTracker>();
            return int(tracker.latest(*tracker.vehicles().at(0), mavlink::ids::sysStatus)->number("voltage_battery"));
        };
        const auto &track = ui.find<TimelineTrack>();
        ui.click(track, QPoint(int(track.axis().xOf(replay.span().from + 200s)), 30));
        QTRY_VERIFY_WITH_TIMEOUT(abs(status.session()->now() - replay.span().from - 200s) < 1s, patienceMs);
        QCOMPARE(shownMillivolts(), expectedMillivolts(replay.position()));

        ui.press(u"ctrl+g"_s);
        ui.type(u"1:00.5"_s);
        ui.press(u"Return"_s);
        QTRY_COMPARE_WITH_TIMEOUT(status.session()->now(), replay.span().from + 60500ms, patienceMs);
        QCOMPARE(shownMillivolts(), expectedMillivolts(replay.position()));
    }

    void aWrongFileLeavesOneNotice()
    {
        TestWindow ui({sourcePath(u"LICENSE"_s)});
        QTRY_VERIFY_WITH_TIMEOUT(ui.notice().contains(u"is not a Binnacle recording"_s), patienceMs);
        QVERIFY(!ui.station().isReplaying());
    }
};

BINNACLE_TEST(ReplayWindowTest)

} // namespace binnacle::test

#include "replay_test.moc"
