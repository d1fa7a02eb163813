#include "tests/e2e/test_window.h"
#include "tests/support/made_dataflash.h"
#include "tests/support/made_flight.h"
#include "tests/support/made_ulog.h"
#include "tests/support/scratch.h"
#include "widgets/common/gauge.h"
#include "widgets/common/plot.h"
#include "widgets/common/tree_view.h"
#include "widgets/flight/status/sensor_grid.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace binnacle::test {

class FlightLogWindowTest : public QObject {
    Q_OBJECT

private slots:
    void whatComesLaterIsNotCalledUnlogged()
    {
        SKIP_WITHOUT_SHARED_DATA();
        TestWindow ui({sharedPath(u"flight/logs/copter_4.5_compass_low_battery.bin"_s)});
        VERIFY_OK(ui.window().pinWorkspace(u"flight-log"_s));
        QTRY_COMPARE_WITH_TIMEOUT(ui.find<Gauge>(u"Voltage"_s).text(), u"comes later"_s, patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(ui.find<Gauge>(u"Uplink loss"_s).text(), u"not logged"_s, patienceMs);
    }

    void anOnboardLogShowsItsStatusHealthAndParameters()
    {
        const Scratch scratch;
        TestWindow ui({scratch.write(MadeDataFlash::flight().bytes, u"a.bin"_s)});
        VERIFY_OK(ui.window().pinWorkspace(u"flight-log"_s));
        const auto &changes = ui.find<TreeView>(u"Health changes"_s);
        QTRY_VERIFY_WITH_TIMEOUT(changes.chosenText().contains(u"00:03\tCompass: not healthy"), patienceMs);
        ui.station().player().pause();
        ui.station().seek(ui.station().timeline().span().from + 3200ms);
        QTRY_COMPARE_WITH_TIMEOUT(ui.find<Gauge>(u"Voltage"_s).text(), u"15.75 V"_s, patienceMs);
        QCOMPARE(ui.find<Gauge>(u"Mode"_s).text(), u"Loiter"_s);
        QCOMPARE(ui.find<Gauge>(u"Current"_s).text(), u"not logged"_s);
        QCOMPARE(ui.find<SensorGrid>().accessibleDescription(),
                 u"Compass: not healthy. GPS: healthy. Battery: healthy"_s);
        VERIFY_CONTAINS(ui.find<QLabel>(u"Masks"_s).text(), u"inferred"_s);

        const Panel &panel = ui.panel(u"mavlink.parameters"_s);
        const auto &table = ui.find<TreeView>(u"Parameters"_s, &panel);
        QTRY_COMPARE_WITH_TIMEOUT(table.chosenText(), u"RTL_ALT\t3000\t1500\t\t1\nWPNAV_SPEED\t500\t500\n"_s,
                                  patienceMs);
        ui.click(ui.find<QPushButton>(u"Compare…"_s));
        ui.answerFileDialog(scratch.write(asBytes("RTL_ALT,3000\nWPNAV_SPEED,750\n"), u"b.param"_s));
        QTRY_COMPARE_WITH_TIMEOUT(table.chosenText(), u"WPNAV_SPEED\t500\t500\t750\n"_s, patienceMs);
    }

    void aFlightQuantityIsFoundByItsPlainNameAndPlotted()
    {
        const Scratch scratch;
        TestWindow ui({scratch.write(MadeULog::flight().bytes, u"a.ulg"_s)});
        QTRY_COMPARE_WITH_TIMEOUT(ui.window().workspace().id(), u"review"_s, patienceMs);
        ui.window().showWorkspace(u"flight-log"_s);
        const auto &fields = ui.find<TreeView>(u"Fields"_s);
        ui.station().player().pause();
        ui.click(ui.find<QLineEdit>(u"Filter"_s, &ui.panel(u"fields"_s)));
        ui.type(u"flight battery"_s);
        QTRY_VERIFY_WITH_TIMEOUT(fields.chosenText().startsWith(u"Flight\nBattery voltage\t"), patienceMs);
        ui.click(*fields.viewport(),
                 fields.visualRect(fields.model()->index(0, 0, fields.model()->index(0, 0))).center());
        ui.press(u"Return"_s);
        const auto &plot = ui.find<Plot>(u"Plot"_s);
        QTRY_VERIFY_WITH_TIMEOUT(plot.traces().size() == 1 && !plot.drawnLines(0).isEmpty(), patienceMs);
        QCOMPARE(plot.drawnLines(0).first().first().y(), 16.0);

        const auto &topics = ui.find<TreeView>(u"Topics"_s, &ui.panel(u"log-inspector"_s));
        ui.station().seek(ui.station().timeline().span().to);
        QTRY_VERIFY_WITH_TIMEOUT(topics.chosenText().startsWith(u"battery_status[0]\t10.0 Hz\t101\t"), patienceMs);

        MadeFlight tlog;
        tlog.firstMillivolts = 12'500;
        for (const auto &[next, firstVolts] : {std::pair(tlog.tlog(), 12.5), {MadeDataFlash::flight().bytes, 16.0}}) {
            ui.station().closeLogs();
            ui.station().openLog(scratch.write(next, u"next"_s), 0s);
            QTRY_VERIFY_WITH_TIMEOUT(plot.isVisible() && !plot.drawnLines(0).isEmpty()
                                         && plot.drawnLines(0).first().first().y() == firstVolts,
                                     patienceMs);
        }
    }
};

BINNACLE_TEST(FlightLogWindowTest)

} // namespace binnacle::test

#include "flight_log_test.moc"
