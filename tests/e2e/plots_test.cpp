#include "core/flight/review/session_review.h"
#include "tests/e2e/test_window.h"
#include "tests/support/made_dataflash.h"
#include "tests/support/made_flight.h"
#include "tests/support/scratch.h"
#include "widgets/common/plot.h"
#include "widgets/common/tree_view.h"
#include "widgets/panels/plots/plots_panel.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

#include <numbers>
#include <ranges>

namespace binnacle::test {

class PlotsWindowTest : public QObject {
    Q_OBJECT

    static void showLogs(TestWindow &ui, const QString &workspace, std::size_t count = 1)
    {
        QTRY_VERIFY_WITH_TIMEOUT(ui.station().shownSessions().size() == count && ui.station().timeline().isSettled(),
                                 patienceMs);
        VERIFY_OK(ui.window().pinWorkspace(workspace));
        // The docks move until their panels have what they asked for.
        QCoreApplication::processEvents();
        QTRY_VERIFY_WITH_TIMEOUT(ui.station().timeline().isSettled(), patienceMs);
        for (Panel *panel : ui.window().findChildren<Panel *>())
            panel->refreshNow();
        QCoreApplication::processEvents();
    }

    static void plot(TestWindow &ui, const SeriesKey &key)
    {
        auto &panel = dynamic_cast<PlotsPanel &>(ui.panel(u"plots"_s));
        panel.addField(panel.session()->referenceTo(key));
    }

    static bool isDrawn(const Plot &plot, std::size_t count)
    {
        const auto hasLine = [&plot](std::size_t trace) { return !plot.drawnLines(trace).isEmpty(); };
        return plot.traces().size() == count && std::ranges::all_of(std::views::iota(0UL, count), hasLine);
    }

    static void fill(TestWindow &ui, const QString &name, const QString &text)
    {
        auto &edit = ui.find<QLineEdit>(name);
        ui.click(edit);
        ui.type(text);
        QTRY_COMPARE_WITH_TIMEOUT(edit.text(), text, patienceMs);
    }

    /// The accelerometer has a tone of 87 Hz and 2.5 m/s², and the battery 30 mΩ.
    static Bytes shakingFlight()
    {
        MadeDataFlash log;
        log.define(1, "IMU", "Qf", "TimeUS,AccZ");
        log.define(2, "BAT", "Qff", "TimeUS,Volt,Curr");
        for (qint64 ms = 0; ms < 10'000; ++ms) {
            log.add("IMU", {1'000'000 + 1000 * ms, -9.8 + 2.5 * std::sin(2 * std::numbers::pi * 0.087 * double(ms))});
            if (const double amperes = double(ms % 3000) / 100; ms % 100 == 0)
                log.add("BAT", {1'000'000 + 1000 * ms, 16.8 - 0.03 * amperes, amperes});
        }
        return log.bytes;
    }

private slots:
    void desiredAndActualRollAreOneClickInEveryFormat_data()
    {
        QTest::addColumn<QString>("path");
        for (const char *path : {"mavlink/logs/arduplane_vtol_v1.tlog", "flight/logs/copter_4.5_compass_fixed.bin",
                                 "onboard/logs/px4_1.15_quad_failsafe.ulg"})
            QTest::newRow(path) << toQString(path);
    }

    void desiredAndActualRollAreOneClickInEveryFormat()
    {
        SKIP_WITHOUT_SHARED_DATA();
        QFETCH(QString, path);
        TestWindow ui({sharedPath(path)});
        showLogs(ui, u"flight-log"_s);
        const auto &presets = ui.find<QListWidget>(u"Presets"_s);
        QCOMPARE(presets.item(0)->text(), u"Roll: desired and actual"_s);
        ui.click(*presets.viewport(), presets.visualItemRect(presets.item(0)).center());
        const auto &shown = ui.find<Plot>(u"Plot"_s);
        QTRY_VERIFY_WITH_TIMEOUT(isDrawn(shown, 2), patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(shown.scale(false).unit, u"°"_s, patienceMs);
        QVERIFY(!shown.hasLinesOn(true));
    }

    void radiansAndDegreesShareAnAxisAndFollowTheNextVehicle()
    {
        SKIP_WITHOUT_SHARED_DATA();
        TestWindow ui({sharedPath(u"mavlink/logs/arduplane_vtol_v1.tlog"_s)});
        showLogs(ui, u"flight-log"_s);
        plot(ui, {"ATTITUDE", "roll", "1/1"});
        plot(ui, {"NAV_CONTROLLER_OUTPUT", "nav_roll", "1/1"});
        const auto &shown = ui.find<Plot>(u"Plot"_s);
        QTRY_VERIFY_WITH_TIMEOUT(isDrawn(shown, 2), patienceMs);
        QVERIFY(!shown.hasLinesOn(true));
        for (const Trace &trace : shown.traces())
            VERIFY_NEAR(*valueOf(trace, ui.station().timeline().span().from + 110s) * trace.unit.scale, 44, 2);

        plot(ui, {"VFR_HUD", "airspeed", "1/1"});
        const Scratch scratch;
        ui.station().openLog(scratch.write(MadeFlight{.system = 10}.tlog(), u"ten.tlog"_s));
        QTRY_VERIFY_WITH_TIMEOUT(
            shown.traces()[0].label == u"ten.tlog ATTITUDE.roll 10/1" && !shown.drawnLines(0).isEmpty(), patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(readoutOf(shown.traces().at(2), {}), u"not in this log"_s, patienceMs);
    }

    void cursorsMeasureAndABoxZoomsAndGoesBack()
    {
        const Scratch scratch;
        TestWindow ui({scratch.write(MadeDataFlash::flight().bytes, u"a.bin"_s)});
        showLogs(ui, u"flight-log"_s);
        plot(ui, {"flight", "roll"});
        plot(ui, {"flight", "mode"});
        const auto &shown = ui.find<Plot>(u"Plot"_s);
        const QSize small = shown.size();
        ui.click(ui.find(u"Maximise this panel, or show all again"_s, ui.window().workspace().dock(u"plots"_s)));
        QTRY_VERIFY_WITH_TIMEOUT(shown.height() > 2 * small.height() && !shown.drawnLines(0).isEmpty(), patienceMs);
        const Timestamp start = ui.station().timeline().span().from;
        QTRY_COMPARE_WITH_TIMEOUT(readoutOf(shown.traces()[1], start + 1s), u"Loiter"_s, patienceMs);
        const auto pointAt = [&](Duration time, double degrees) {
            return QPoint(qRound(shown.axis().xOf(start + time)),
                          qRound(shown.scale(false).yOf(degrees, shown.lineArea())));
        };

        ui.click(ui.find(u"Measure"_s));
        ui.drag(shown, pointAt(1950ms, 5), pointAt(6050ms, 5));
        const auto &table = ui.find<TreeView>(u"Measurements"_s);
        QTRY_COMPARE_WITH_TIMEOUT(
            table.chosenText(),
            u"flight.roll (°)\t1.900\t6\t4.100\t1.900\t6\t4\t1.183\nflight.mode\tLoiter\tLoiter\n"_s, patienceMs);

        ui.click(ui.find(u"Zoom to a box"_s));
        ui.drag(shown, pointAt(3s, 8), pointAt(5s, 2));
        QTRY_VERIFY_WITH_TIMEOUT(std::chrono::abs(shown.axis().from - start - 3s) < 50ms, patienceMs);
        VERIFY_NEAR(shown.scale(false).highest, 8, 0.1);
        ui.click(ui.find(u"Zoom back"_s));
        QTRY_VERIFY_WITH_TIMEOUT(shown.axis().from == start && shown.scale(false).highest > 10, patienceMs);
    }

    void anExpressionIsCheckedAsItIsTypedAndThenPlotted()
    {
        const Scratch scratch;
        TestWindow ui({scratch.write(shakingFlight(), u"a.bin"_s)});
        showLogs(ui, u"flight-log"_s);
        ui.click(ui.find(u"Add an expression"_s));
        ui.activate(*ui.find<QLineEdit>(u"Expression"_s).window());
        fill(ui, u"Expression"_s, u"BAT.Volt * BAT.Cur"_s);
        QCOMPARE(ui.find<QLabel>(u"Check"_s).text(), u"This log has no BAT.Cur"_s);
        ui.press(u"Down"_s);
        ui.press(u"Return"_s);
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<QLabel>(u"Check"_s).text().isEmpty(), patienceMs);
        fill(ui, u"Name"_s, u"Power"_s);
        ui.press(u"Return"_s);
        const auto &shown = ui.find<Plot>(u"Plot"_s);
        QTRY_VERIFY_WITH_TIMEOUT(isDrawn(shown, 1), patienceMs);
        QCOMPARE(shown.traces()[0].label, u"Power"_s);
        QCOMPARE(readoutOf(shown.traces()[0], ui.station().timeline().span().from + 1s), u"165"_s);
    }

    void aFitGivesTheBatterysResistanceAndASpectrumItsTone()
    {
        const Scratch scratch;
        TestWindow ui({scratch.write(shakingFlight(), u"a.bin"_s)});
        showLogs(ui, u"flight-log"_s);
        // A button's menu runs an event loop of its own, so one command must both open it and choose.
        const QWidget &button = ui.find(u"Standard pairs"_s, &ui.panel(u"xy"_s));
        const QPoint place = button.mapToGlobal(button.rect().center());
        ui.xdotool(u"mousemove %1 %2 click 1 key Down Return"_s.arg(place.x()).arg(place.y()).split(u' '));
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<QLabel>(u"Fitted line"_s).text().contains(u"a resistance of 30.0 mΩ"),
                                 patienceMs);

        std::ignore = ui.panel(u"spectrum"_s);
        fill(ui, u"Signal"_s, u"flight.acceleration_z"_s);
        ui.press(u"Return"_s);
        QTRY_COMPARE_WITH_TIMEOUT(ui.find<QLabel>(u"Peaks"_s).text().left(28), u"Peaks: 2.50 m/s² at 87.0 Hz."_s,
                                  patienceMs);
    }

    void twoFlightsAreOverlaidAlignedAndTheirParametersListed()
    {
        SKIP_WITHOUT_SHARED_DATA();
        TestWindow ui({sharedPath(u"flight/logs/copter_4.5_compass_tip_over.bin"_s),
                       sharedPath(u"flight/logs/copter_4.5_compass_fixed.bin"_s)});
        showLogs(ui, u"compare"_s, 2);
        const auto &shown = ui.find<Plot>(u"Plot"_s);
        QTRY_VERIFY_WITH_TIMEOUT(isDrawn(shown, 2), patienceMs);
        const auto text = [&ui] { return ui.find<TreeView>(u"Comparison"_s).chosenText(); };
        QTRY_VERIFY_WITH_TIMEOUT(text().contains(u"\nCOMPASS_"), patienceMs);
        VERIFY_CONTAINS(text(), u"\nCrash\tFault: "_s);
        VERIFY_CONTAINS(text(), u"\nCompass interference\tAdvice: "_s);

        ui.click(ui.find<QComboBox>(u"Align"_s));
        for (const char *key : {"Down", "Down", "Return"})
            ui.press(toQString(key));
        const auto takeOffOf = [&ui](std::size_t place) {
            Session &session = *ui.station().shownSessions().at(place);
            return SessionReview::of(session).vehicle({})->phases.flights.at(0).from + session.timeOffset();
        };
        QTRY_COMPARE_WITH_TIMEOUT(takeOffOf(0), takeOffOf(1), patienceMs);
        ui.station().seek(takeOffOf(0));
        for (const Session *session : ui.station().shownSessions())
            QTRY_COMPARE_WITH_TIMEOUT(session->now() + session->timeOffset(), takeOffOf(0), patienceMs);

        ui.click(ui.find(u"Shift this log"_s));
        ui.drag(shown, shown.rect().center(), shown.rect().center() + QPoint(60, 0));
        QTRY_VERIFY_WITH_TIMEOUT(takeOffOf(1) > takeOffOf(0) + 1s, patienceMs);
        QCOMPARE(ui.find<QComboBox>(u"Align"_s).currentIndex(), -1);
    }
};

BINNACLE_TEST(PlotsWindowTest)

} // namespace binnacle::test

#include "plots_test.moc"
