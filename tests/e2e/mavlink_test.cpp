#include "core/families/mavlink/family.h"
#include "core/families/mavlink/protocol/frame_writer.h"
#include "core/platform/files.h"
#include "tests/e2e/test_window.h"
#include "widgets/common/banner.h"
#include "widgets/common/plot.h"
#include "widgets/common/tree_view.h"
#include "widgets/flight/status/sensor_grid.h"

#include <QLineEdit>

namespace binnacle::test {

class MavlinkWindowTest : public QObject {
    Q_OBJECT

    static QString px4Log() { return sharedPath(u"mavlink/logs/px4_quad_mavproxy_v2.tlog"_s); }

    static bool pauseAt(TestWindow &ui, Duration offset)
    {
        const auto isIndexed = [&ui] {
            return ui.station().timeline().hasData() && ui.station().timeline().isComplete();
        };
        if (!QTest::qWaitFor(isIndexed, patienceMs))
            return false;
        Player &player = ui.station().player();
        player.pause();
        player.timeline().seekFromStart(offset);
        return QTest::qWaitFor([&player] { return player.timeline().isSettled(); }, patienceMs);
    }

    /// In one go: a drag runs an event loop of its own, and the test would never get to let go.
    static void dragAndDrop(TestWindow &ui, QPoint from, QPoint to)
    {
        constexpr int stepCount = 20;
        QStringList moves;
        for (int step = 0; step <= stepCount; ++step) {
            const QPoint at = from + (to - from) * step / stepCount;
            // At a hand's pace, since Qt merges moves that arrive together.
            moves << u"mousemove %1 %2 %3"_s.arg(at.x()).arg(at.y()).arg(step == 0 ? u"mousedown 1" : u"sleep 0.05");
        }
        ui.xdotool((moves << u"mouseup 1"_s).join(u' ').split(u' '));
    }

private slots:
    void thePx4LogShowsItsMissingSensorsAndSavesItsReport()
    {
        SKIP_WITHOUT_SHARED_DATA();
        TestWindow ui({px4Log()});
        VERIFY_OK(ui.window().pinWorkspace(u"mavlink"_s));
        QVERIFY(pauseAt(ui, 5s));
        const auto &grid = ui.find<SensorGrid>();
        QTRY_VERIFY_WITH_TIMEOUT(grid.accessibleDescription().contains(u"RC receiver: required but missing"),
                                 patienceMs);
        QCOMPARE(std::ranges::count(grid.cells(), SensorState::Absent, &SensorGrid::Cell::state), 0);
        QVERIFY(isFault(grid.cells()[0].state)
                && grid.visibleRegion().contains(grid.cells()[0].box.center().toPoint()));

        const auto &changes = ui.find<TreeView>(u"Health changes"_s);
        QTRY_VERIFY_WITH_TIMEOUT(changes.model()->rowCount() > 10, patienceMs);
        const QModelIndex third = changes.model()->index(2, 0);
        ui.click(*changes.viewport(), changes.visualRect(third).center());
        QTRY_COMPARE_WITH_TIMEOUT(ui.panel(u"mavlink.status"_s).session()->now(),
                                  third.data(TimeRole).value<Timestamp>(), patienceMs);

        const QTemporaryDir folder;
        ui.click(ui.find(u"Save report…"_s));
        ui.answerFileDialog(folder.filePath(u"report.html"_s));
        QTRY_VERIFY_WITH_TIMEOUT(ui.notice().contains(u"Saved"), patienceMs);
        QVERIFY(toByteArray(fileContent(folder.filePath(u"report.html"_s))).contains("required but missing"));
    }

    void aFieldIsDraggedFromTheInspectorToAPlot()
    {
        TestWindow ui({u"mavlink+sim:?model=px4"_s});
        const auto &tree = ui.find<TreeView>(u"Messages"_s);
        ui.click(ui.find<QLineEdit>(u"Filter"_s, &ui.panel(u"mavlink.inspector"_s)));
        ui.type(u"relative_alt"_s);
        QTRY_VERIFY_WITH_TIMEOUT(
            tree.chosenText().contains(u"relative_alt\t") && !tree.chosenText().contains(u"SYS_STATUS"), patienceMs);
        const QModelIndex row =
            tree.model()
                ->match(tree.model()->index(0, 0), Qt::DisplayRole, u"relative_alt"_s, 1, Qt::MatchRecursive)
                .at(0);

        const auto &plot = ui.find<Plot>(u"Plot"_s);
        dragAndDrop(ui, tree.viewport()->mapToGlobal(tree.visualRect(row).center()),
                    plot.mapToGlobal(plot.rect().center()));
        QTRY_VERIFY_WITH_TIMEOUT(plot.traces().size() == 1 && !plot.drawnLines(0).isEmpty(), patienceMs);
        QCOMPARE(plot.traces()[0].label, u"GLOBAL_POSITION_INT.relative_alt"_s);
    }

    void addingADialectDecodesTheOpenLogAnew()
    {
        const QTemporaryDir folder;
        const QByteArray xml = "<mavlink><messages><message id='42000' name='SOIL'><field type='uint8_t' name='damp' "
                               "units='%'/></message></messages></mavlink>";
        const mavlink::MessageDefinition soil = valueOf(mavlink::DialectFile::parse({}, viewOf(xml))).messages.at(0);
        mavlink::FrameWriter writer({1, 1});
        Bytes log;
        for (int second = 0; second < 20; ++second) {
            appendBigEndian(log, toUnixMicroseconds(Timestamp(1'700'000'000s + second * 1s)));
            append(log, writer.write(mavlink::Message(soil).set("damp", second)));
        }
        VERIFY_OK(writeFile(folder.filePath(u"soil.xml"_s), viewOf(xml)));
        VERIFY_OK(writeFile(folder.filePath(u"soil.tlog"_s), log));

        TestWindow ui({folder.filePath(u"soil.tlog"_s)});
        VERIFY_OK(ui.window().pinWorkspace(u"mavlink"_s));
        QVERIFY(pauseAt(ui, 7s));
        const auto &banner = ui.find<Banner>(u"Message id 42000 has no definition."_s);
        // In one go, since a button's menu also runs an event loop of its own.
        const QPoint button = ui.find(u"Add definitions"_s, &banner).mapToGlobal(QPoint(20, 10));
        ui.xdotool(u"mousemove %1 %2 click 1 key Down Return"_s.arg(button.x()).arg(button.y()).split(u' '));
        ui.answerFileDialog(folder.filePath(u"soil.xml"_s));
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<TreeView>(u"Messages"_s).chosenText().contains(u"SOIL\t1.0 Hz\t8\t"),
                                 patienceMs);
        QVERIFY(!banner.isVisible());
    }

    void aRememberedDialectThatIsGoneCostsOnlyANotice()
    {
        TestWindow ui;
        const QString kept = sourcePath(u"resources/mavlink/everyday.xml"_s);
        ui.station().addDefinitions(mavlink::family(), {sourcePath(u"gone.xml"_s), kept});
        QVERIFY(ui.station().isLoadingDefinitions());
        QTRY_VERIFY_WITH_TIMEOUT(!ui.station().isLoadingDefinitions(), patienceMs);
        VERIFY_CONTAINS(ui.notice(), u"gone.xml does not exist"_s);
        QCOMPARE(ui.station().fleet().definitions().value(u"mavlink"_s), QStringList{kept});
        VERIFY_OK(ui.station().connectTo(u"mavlink+sim:"_s));
    }
};

BINNACLE_TEST(MavlinkWindowTest)

} // namespace binnacle::test

#include "mavlink_test.moc"
