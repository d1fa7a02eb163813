#include "tests/e2e/test_window.h"
#include "tests/support/scratch.h"
#include "tests/support/scripted_flight.h"
#include "widgets/common/banner.h"
#include "widgets/common/plot.h"
#include "widgets/common/tree_view.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QListView>
#include <QPushButton>

namespace binnacle::test {

class ReviewWindowTest : public QObject {
    Q_OBJECT

    static Bytes troubledFlight()
    {
        return scriptedFlight(FlightFormat::DataFlash, [](FlightMoment &now) {
            now.vibration = now.within(20, 30) ? 85 : 10;
            now.boardV = now.within(55, 1) ? 4.2 : now.boardV;
        });
    }

private slots:
    void aFlightLogOpensPausedOnItsReviewAndAFindingLeadsToItsEvidence()
    {
        const Scratch scratch;
        TestWindow ui({scratch.write(troubledFlight(), u"a.bin"_s)});
        auto &list = ui.find<QListView>(u"Findings"_s);
        const QAbstractItemModelTester tester(list.model());
        QCOMPARE(ui.window().workspace().id(), u"review"_s);
        const auto &verdict = ui.find<Banner>({}, &ui.panel(u"review"_s));
        QTRY_VERIFY_WITH_TIMEOUT(verdict.text().startsWith(u"This log has a fault, from 00:20. Vibration"), patienceMs);
        const Timeline &timeline = ui.station().timeline();
        QCOMPARE(timeline.position(), timeline.span().from);

        const QModelIndex power = list.model()->index(2, 0);
        QCOMPARE(power.data().toString(), u"Fault · Board power · 00:55 to 00:56"_s);
        ui.click(*list.viewport(), list.visualRect(power).center());
        QTRY_COMPARE_WITH_TIMEOUT(timeline.position(), timeline.span().from + 55s, patienceMs);
        VERIFY_CONTAINS(ui.find<QLabel>(u"Evidence"_s).text(), u"4.2 V, limit 4.3 V"_s);
        const QList<QPointF> line = ui.find<Plot>(u"Board voltage"_s).drawnLines(0).value(0);
        QCOMPARE(std::ranges::min(line, {}, &QPointF::y).y(), 4.2);

        ui.click(ui.find<QPushButton>(u"Save report…"_s));
        ui.answerFileDialog(scratch.path(u"a.html"_s));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(scratch.path(u"a.html"_s)), patienceMs);
        QVERIFY(toByteArray(fileContent(scratch.path(u"a.html"_s))).contains("4.2 V, limit 4.3 V"));
    }

    void aLiveVehiclesFaultRaisesAnAlertAndItsReviewFollows()
    {
        TestWindow ui({u"mavlink+sim:?fault=power=12"_s});
        ui.window().showWorkspace(u"review"_s);
        const auto &verdict = ui.find<Banner>({}, &ui.panel(u"review"_s));
        const auto isAboutPower = [](const Alert &alert) { return alert.text.contains(u"5 V supply"); };
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(ui.station().alerts().all(), isAboutPower), patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(verdict.text().contains(u"5 V supply"), patienceMs);
    }

    void aFolderGivesATableWithTheWorstFirst()
    {
        const Scratch scratch;
        std::ignore = scratch.write(scriptedFlight(FlightFormat::ULog), u"a.ulg"_s);
        std::ignore = scratch.write(troubledFlight(), u"b.bin"_s);
        std::ignore = scratch.write(asBytes("no log"), u"c.tlog"_s);
        TestWindow ui({scratch.path()});
        const auto &table = ui.find<TreeView>(u"Reviewed logs"_s);
        QTRY_COMPARE_WITH_TIMEOUT(table.model()->rowCount(), 3, patienceMs);
        const QStringList rows = table.chosenText().split(u'\n');
        QCOMPARE(rows[0], u"b.bin\tFault\tDate unknown\tArduCopter 4.5.7\t01:01\tVibration, Board power"_s);
        QVERIFY(rows[1].startsWith(u"c.tlog\tUnreadable") && rows[2].startsWith(u"a.ulg\tNo fault"));

        ui.activate(*table.window());
        ui.click(*table.viewport(), table.visualRect(table.model()->index(0, 0)).center());
        ui.press(u"Return"_s);
        QTRY_COMPARE_WITH_TIMEOUT(ui.station().focusedSource(), u"b.bin"_s, patienceMs);
    }
};

BINNACLE_TEST(ReviewWindowTest)

} // namespace binnacle::test

#include "review_test.moc"
