#include "app/gui/workspaces.h"
#include "core/families/mavlink/tracker/tracker.h"
#include "tests/e2e/test_window.h"
#include "tests/support/made_flight.h"
#include "tests/support/scratch.h"
#include "widgets/common/plot.h"
#include "widgets/shell/timeline/timeline_track.h"

#include <QListView>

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
        const Player &player = ui.station().player();
        const Timeline &replay = player.timeline();
        QTRY_VERIFY_WITH_TIMEOUT(replay.isComplete(), patienceMs);
        QVERIFY(!player.isPlaying());
        ui.press(u"space"_s);
        QTRY_VERIFY_WITH_TIMEOUT(replay.position() > replay.span().from, patienceMs);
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

    void twoLogsAndASimulatorShareOnePlot()
    {
        const Scratch folder;
        const MadeFlight second{.firstMillivolts = 12'600, .start = Timestamp(1'800'000'000s)};
        TestWindow ui({folder.write(MadeFlight().tlog(), u"a.tlog"_s), folder.write(second.tlog(), u"b.tlog"_s),
                       u"mavlink+sim:"_s});
        VERIFY_OK(ui.window().pinWorkspace(u"mavlink"_s));
        QTRY_COMPARE_WITH_TIMEOUT(ui.station().shownSessions().size(), 3U, patienceMs);
        const QAbstractItemModel &devices = *ui.find<QListView>(u"Devices"_s).model();
        QCOMPARE(devices.index(2, 0).data(), u"b.tlog"_s);
        QCOMPARE(ui.panel(u"mavlink.status"_s).session()->title(), u"b.tlog"_s);
        for (const Session *session : ui.station().shownSessions())
            emit ui.panel(u"plots"_s).plotRequested(session->referenceTo({"SYS_STATUS", "voltage_battery", "1/1"}));

        const auto &plot = ui.find<Plot>(u"Plot"_s);
        QCOMPARE(plot.traces().size(), 3U);
        QCOMPARE(plot.traces()[1].label, u"a.tlog SYS_STATUS.voltage_battery"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!plot.drawnLines(0).isEmpty() && !plot.drawnLines(1).isEmpty()
                                     && !plot.drawnLines(2).isEmpty(),
                                 patienceMs);
        QCOMPARE(plot.drawnLines(1).first().first(), QPointF(0, 16.8));
        QCOMPARE(plot.drawnLines(2).first().first(), QPointF(0, 12.6));

        ui.click(ui.find(u"Return to live"_s));
        QTRY_VERIFY_WITH_TIMEOUT(ui.panel(u"mavlink.status"_s).session()->isLive(), patienceMs);
        QCOMPARE(devices.rowCount(), 3);
    }

    void aSecondPanelShowsAnotherLogAndIsKeptWithTheLayout()
    {
        const Scratch folder;
        TestWindow ui({folder.write(MadeFlight().tlog(), u"a.tlog"_s), folder.write(MadeFlight().tlog(), u"b.tlog"_s)});
        VERIFY_OK(ui.window().pinWorkspace(u"mavlink"_s));
        QTRY_COMPARE_WITH_TIMEOUT(ui.station().shownSessions().size(), 2U, patienceMs);
        // The button moves until the panel has chosen its log, and the timeline has both lanes.
        QTRY_VERIFY_WITH_TIMEOUT(ui.station().timeline().isComplete() && ui.station().timeline().isSettled(),
                                 patienceMs);
        Workspace &workspace = ui.window().workspace();
        ui.click(ui.find(u"Open another panel of this kind"_s, workspace.dock(u"mavlink.status"_s)));
        QTRY_VERIFY_WITH_TIMEOUT(workspace.dock(u"mavlink.status#2"_s), patienceMs);
        workspace.dock(u"mavlink.status#2"_s)->choose(*ui.station().shownSessions().at(0));
        QCOMPARE(ui.panel(u"mavlink.status#2"_s).session()->title(), u"a.tlog"_s);
        QCOMPARE(ui.panel(u"mavlink.status"_s).session()->title(), u"b.tlog"_s);

        Workspace restored(ui.station(), {workspace.id()}, allDocks(ui.station(), builtInFamilyUis()),
                           workspace.state());
        restored.show();
        QCOMPARE(restored.dock(u"mavlink.status#2"_s)->windowTitle(), u"System status 2"_s);
        QVERIFY(restored.dock(u"mavlink.status#2"_s)->isVisible());
    }

    void aMadeLogSeeksToATypedTime()
    {
        const Scratch folder;
        const MadeFlight flight;
        TestWindow ui({folder.write(flight.tlog())});
        QTRY_VERIFY_WITH_TIMEOUT(ui.station().timeline().hasData() && ui.station().timeline().isComplete(), patienceMs);
        ui.press(u"ctrl+g"_s);
        ui.type(u"1:00.7"_s);
        ui.press(u"Return"_s);
        const Session &session = *ui.panel(u"mavlink.status"_s).session();
        QTRY_COMPARE_WITH_TIMEOUT(session.now(), flight.start + 60700ms, patienceMs);
        QCOMPARE(session.tracker<mavlink::MavlinkTracker>().vehicles().at(0)->status->voltageV, 16.679);
    }

    void aScreenshotShowsTheMomentAskedForHoweverSoonItIsTaken()
    {
        const Scratch folder;
        const QString log = folder.write(MadeFlight().tlog());
        const auto screenshotAfter = [&](const QString &seconds) {
            const QString path = folder.path(seconds + u".png"_s);
            Program window({log, u"--at=35"_s, u"--screenshot"_s, path, u"--after"_s, seconds}, u"binnacle"_s);
            return window.exitStatus() == 0 ? QImage(path) : QImage();
        };
        const QImage patient = screenshotAfter(u"2"_s);
        QVERIFY(!patient.isNull());
        QCOMPARE(screenshotAfter(u"0.1"_s), patient);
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
