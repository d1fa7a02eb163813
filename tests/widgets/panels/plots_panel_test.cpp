#include "core/families/mavlink/family.h"
#include "core/families/mavlink/protocol/frame_writer.h"
#include "core/station/built_in_families.h"
#include "core/station/station.h"
#include "tests/support/made_flight.h"
#include "tests/support/program.h"
#include "tests/support/rig_session.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/widgets/control_named.h"
#include "widgets/common/tree_view.h"
#include "widgets/panels/fields/fields_panel.h"
#include "widgets/panels/plots/plots_panel.h"

#include <QAction>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace binnacle::test {

namespace {

FieldReference statusField(const std::string &field)
{
    return {u"mavlink"_s, u"mavlink"_s, {"SYS_STATUS", field, "1/1"}};
}

struct PlotsBench {
    PlotsBench()
    {
        panel.resize(700, 400);
        panel.show();
        QObject::connect(&station, &Station::shownSessionsChanged, &panel, [this] {
            const std::vector<Session *> sessions = station.shownSessions();
            panel.bind(sessions.empty() ? nullptr : sessions.front());
        });
    }

    [[nodiscard]] bool openLog(Duration at, const QString &path = {})
    {
        station.openLog(path.isEmpty() ? folder.write(MadeFlight().tlog()) : path, at);
        return QTest::qWaitFor(
            [this] {
                return station.timeline().hasData() && station.timeline().isComplete()
                    && station.timeline().isSettled();
            },
            patienceMs);
    }

    [[nodiscard]] Plot &plot(int place = 0) const
    {
        QList<Plot *> plots = panel.findChildren<Plot *>();
        plots.removeIf([](const Plot *each) { return each->isHidden(); });
        return *plots.at(place);
    }

    void press(const QString &accessibleName) const
    {
        controlNamed(panel, accessibleName)->click();
        QCoreApplication::processEvents();
    }

    void drop(const FieldReference &field, int place = 0) const
    {
        QMimeData data;
        data.setData(FieldReference::mimeType, field.toLine());
        QDragEnterEvent enter({80, 60}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&plot(place), &enter);
        QDropEvent dropping({80, 60}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&plot(place), &dropping);
    }

    void save(const QString &actionText, const QString &path) const
    {
        const QList<QAction *> actions = panel.findChildren<QAction *>();
        (*std::ranges::find(actions, actionText, &QAction::text))->trigger();
        QFileDialog *dialog = panel.findChildren<QFileDialog *>().last();
        emit dialog->fileSelected(path);
        dialog->close();
    }

    Scratch folder;
    Station station{builtInFamilies()};
    PlotsPanel panel{station};
};

} // namespace

class PlotsPanelTest : public QObject {
    Q_OBJECT

private slots:
    void droppedFieldsShareOneTimeAxisAndASecondUnitGetsTheSecondAxis()
    {
        PlotsBench bench;
        QVERIFY(bench.openLog(100s));
        bench.drop(statusField("voltage_battery"));
        bench.drop(statusField("load"));
        bench.press(u"Add a plot"_s);
        bench.drop(statusField("current_battery"), 1);
        QTRY_VERIFY_WITH_TIMEOUT(!bench.plot(1).drawnLines(0).isEmpty(), patienceMs);
        QVERIFY(!bench.plot().traces().at(0).isOnRightAxis && bench.plot().traces().at(1).isOnRightAxis);
        QCOMPARE(bench.plot(1).drawnLines(0).first().first().y(), 0.19);

        const TimeAxis whole = bench.plot().axis();
        const Timestamp playhead = bench.panel.session()->now();
        QTest::keyClick(&bench.plot(), Qt::Key_Plus);
        QTRY_VERIFY(bench.plot(1).axis().to < whole.to);
        VERIFY_NEAR(bench.plot().axis().xOf(playhead), whole.xOf(playhead), 10);
        const Timestamp zoomedFrom = bench.plot().axis().from;
        QTest::keyClick(&bench.plot(), Qt::Key_Right);
        QTRY_VERIFY(bench.plot(1).axis().from > zoomedFrom);
        QCOMPARE(bench.plot(1).axis().xOf(playhead), bench.plot().axis().xOf(playhead));

        const QSignalSpy seeks(&bench.panel, &Panel::seekRequested);
        QTest::mouseClick(&bench.plot(), Qt::LeftButton, {}, {300, 80});
        QCOMPARE(seeks.value(0).value(0).value<Timestamp>(), bench.plot().axis().timeAt(300));
    }

    void radiansAndDegreesShareAnAxis()
    {
        PlotsBench bench;
        QVERIFY(bench.openLog(0s));
        bench.drop({u"mavlink"_s, u"mavlink"_s, {"ATTITUDE", "roll", "1/1"}});
        bench.drop({u"mavlink"_s, u"mavlink"_s, {"NAV_CONTROLLER_OUTPUT", "nav_roll", "1/1"}});
        QTRY_VERIFY_WITH_TIMEOUT(!bench.plot().drawnLines(1).isEmpty(), patienceMs);
        for (const std::size_t trace : {0, 1}) {
            QVERIFY(!bench.plot().traces()[trace].isOnRightAxis);
            VERIFY_NEAR(bench.plot().drawnLines(trace).first().first().y(), 45, 1e-4);
        }
    }

    void aLogThatHasEndedHasNoPresentValue()
    {
        PlotsBench bench;
        Bytes shorter = MadeFlight().tlog();
        shorter.resize(shorter.size() / 4);
        QVERIFY(bench.openLog(0s, bench.folder.write(shorter, u"short.tlog"_s)));
        bench.panel.addField(bench.panel.session()->referenceTo(statusField("load").key));
        bench.station.openLog(bench.folder.write(MadeFlight().tlog(), u"long.tlog"_s), 100s);
        QTRY_COMPARE_WITH_TIMEOUT(readoutOf(bench.plot().traces().at(0), bench.station.timeline().position()),
                                  u"ended"_s, patienceMs);
        bench.station.timeline().seekFromStart(5s);
        QTRY_VERIFY_WITH_TIMEOUT(
            readoutOf(bench.plot().traces().at(0), bench.station.timeline().position()).endsWith(u'%'), patienceMs);
    }

    void aLiveLineGoesOnWhileThePanelShowsALogThatHasEnded()
    {
        PlotsBench bench;
        Bytes moment = MadeFlight().tlog();
        moment.resize(100);
        const LiveSession &live = *valueOf(bench.station.connectTo(u"mavlink+sim:"_s));
        bench.station.openLog(bench.folder.write(moment));
        QTRY_COMPARE_WITH_TIMEOUT(bench.station.timeline().logs().size(), 1U, patienceMs);
        bench.station.returnToLive();
        QTRY_COMPARE_WITH_TIMEOUT(bench.station.timeline().endedLogNames().size(), 1, patienceMs);
        bench.panel.bind(bench.station.shownSessions().back());
        bench.panel.addField(live.referenceTo({"ATTITUDE", "roll", "1/1"}));
        const Timestamp later = live.now() + 2s;
        QTRY_VERIFY_WITH_TIMEOUT(bench.plot().axis().to > later, patienceMs);
    }

    void oneLogStandsInForTwoOnlyOnce()
    {
        PlotsBench bench;
        QVERIFY(bench.openLog(0s));
        for (const QString &source : {u"a.tlog"_s, u"b.tlog"_s}) {
            FieldReference field = statusField("load");
            field.source = source;
            bench.panel.addField(field);
        }
        QVERIFY(bench.plot().traces().at(0).series && !bench.plot().traces().at(1).series);
    }

    void aRealLogIsPlottedWithEverySample()
    {
        SKIP_WITHOUT_SHARED_DATA();
        PlotsBench bench;
        QVERIFY(bench.openLog(0s, sharedPath(u"mavlink/logs/px4_quad_mavproxy_v2.tlog"_s)));
        bench.panel.addField(statusField("voltage_battery"));
        const Series &series = *bench.plot().traces().at(0).series;
        QTRY_COMPARE_WITH_TIMEOUT(series.size(), 213U, patienceMs);
        QCOMPARE(series[0], (Sample{fromUnixMicroseconds(1733674180822996), 16470}));
    }

    void itSavesAPictureAndEverySample()
    {
        const QTemporaryDir folder;
        PlotsBench bench;
        QVERIFY(bench.openLog(0s));
        bench.panel.addField(statusField("voltage_battery"));
        QTRY_VERIFY_WITH_TIMEOUT(!bench.plot().drawnLines(0).isEmpty(), patienceMs);
        bench.save(u"Save as a picture…"_s, folder.filePath(u"a.png"_s));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath(u"a.png"_s)), patienceMs);
        QCOMPARE(QImage(folder.filePath(u"a.png"_s)).size(), bench.plot().size());

        bench.save(u"Save the samples in view as CSV…"_s, folder.filePath(u"a.csv"_s));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath(u"a.csv"_s)), patienceMs);
        const QByteArrayList lines = toByteArray(fileContent(folder.filePath(u"a.csv"_s))).trimmed().split('\n');
        QCOMPARE(lines.size(), 1 + 241);
        QCOMPARE(lines.first(2), (QByteArrayList{"time_us,SYS_STATUS.voltage_battery (V)", "1700000000000000,16.8"}));
    }

    void aSavedPlotWaitsForItsField()
    {
        PlotsBench before;
        before.panel.addField(statusField("load"));
        before.press(u"Add a plot"_s);
        before.panel.addField({u"roomba"_s, u"roomba"_s, {"sensors", "voltage_mv"}});

        PlotsBench bench;
        bench.panel.restoreState(before.panel.saveState());
        QCoreApplication::processEvents();
        QCOMPARE(bench.panel.saveState(), before.panel.saveState());
        QVERIFY(bench.plot().drawnLines(0).isEmpty());
        VERIFY_OK(bench.station.connectTo(u"mavlink+sim:"_s));
        VERIFY_OK(bench.station.connectTo(u"roomba+sim:?ready=1"_s));
        QTRY_VERIFY_WITH_TIMEOUT(!bench.plot().drawnLines(0).isEmpty() && !bench.plot(1).drawnLines(0).isEmpty(),
                                 patienceMs);
        QCOMPARE(bench.plot(1).traces()[0].unit.unit, u"V"_s);
    }

    void manyPlotsScrollRatherThanGrowTheWindow()
    {
        PlotsBench bench;
        for (int count = 0; count < 12; ++count)
            bench.press(u"Add a plot"_s);
        QCOMPARE(bench.panel.height(), 400);
        QTRY_VERIFY(!bench.plot(12).visibleRegion().isEmpty() && bench.plot(12).height() >= 90);
    }

    void theFieldsPanelShowsA64BitIdExactlyAndOffersItsNumbers()
    {
        Rig rig(mavlink::family(), u"mavlink+sim:?fault=silent"_s);
        const mavlink::Message version(*mavlink::Dialect::builtIn()->find("AUTOPILOT_VERSION"),
                                       hex("0000000000000000 F1DEBC9A785634F2"));
        rig.controller().receive(
            {rig.now(), PacketKind::Received, PeerId::Any, mavlink::FrameWriter({1, 1}).write(version)});
        RigSession session(mavlink::family(), rig);
        FieldsPanel fields;
        fields.findChild<QLineEdit *>()->setText(u"uid"_s);
        fields.show();
        fields.bind(&session);
        auto &tree = *fields.findChild<TreeView *>();
        VERIFY_CONTAINS(tree.chosenText(), u"uid\t17452669531959647985\n"_s);

        QString offered;
        connect(&fields, &Panel::plotRequested, this,
                [&offered](const FieldReference &field) { offered = field.label(); });
        emit tree.activated(tree.indexBelow(tree.model()->index(0, 0)));
        QCOMPARE(offered, u"AUTOPILOT_VERSION.uid"_s);

        fields.findChild<QLineEdit *>()->setText(u"uid2[3]"_s);
        VERIFY_CONTAINS(tree.chosenText(), u"uid2[3]\t0\n"_s);
    }
};

BINNACLE_TEST(PlotsPanelTest)

} // namespace binnacle::test

#include "plots_panel_test.moc"
