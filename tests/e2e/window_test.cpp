#include "app/gui/language.h"
#include "tests/e2e/test_window.h"
#include "tests/support/scratch.h"
#include "widgets/common/banner.h"
#include "widgets/common/tree_view.h"
#include "widgets/panels/alerts/limit_dialog.h"
#include "widgets/panels/recordings/export_dialog.h"
#include "widgets/shell/actions/action_registry.h"
#include "widgets/shell/input/gamepads.h"
#include "widgets/shell/state_banner.h"
#include "widgets/shell/timeline/timeline_track.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QToolButton>

namespace binnacle::test {

class WindowTest : public QObject {
    Q_OBJECT

    static Duration recordedLength(TestWindow &ui) { return ui.station().timeline().span().length(); }

    static void activateFirstRow(TestWindow &ui, const TreeView &list)
    {
        QTRY_VERIFY_WITH_TIMEOUT(list.model()->rowCount() > 0, patienceMs);
        ui.click(*list.viewport(), list.visualRect(list.model()->index(0, 0)).center());
        ui.press(u"Return"_s);
    }

private slots:
    void draggingBackShowsThePastAndOneClickReturns()
    {
        TestWindow ui({u"roomba+sim:"_s});
        QTRY_VERIFY_WITH_TIMEOUT(recordedLength(ui) > 2s, patienceMs);
        ui.press(u"ctrl+b"_s);
        const auto &track = ui.find<TimelineTrack>();
        ui.drag(track, {track.width() - 20, 30}, {track.width() / 3, 30});
        QTRY_VERIFY_WITH_TIMEOUT(ui.station().isReplaying(), patienceMs);
        VERIFY_CONTAINS(ui.find<Banner>({}, &ui.find<StateBanner>()).text(), u"Replaying");
        const Panel &dashboard = ui.panel(u"roomba.dashboard"_s);
        const Timeline &replay = ui.station().timeline();
        QTRY_VERIFY_WITH_TIMEOUT(dashboard.session()->now() < replay.span().to - 1s, patienceMs);
        QVERIFY(!dashboard.session()->isLive());
        QTRY_COMPARE_WITH_TIMEOUT(replay.recording()->overview().remarks.size(), 1U, patienceMs);
        ui.click(ui.find<QPushButton>(u"Return to live"_s));
        QTRY_VERIFY_WITH_TIMEOUT(dashboard.session()->isLive(), patienceMs);
    }

    void aRecordingIsListedReplayedAndExported()
    {
        const Scratch scratch;
        TestWindow ui;
        ui.station().recording().setFolder(scratch.path());
        VERIFY_OK(ui.window().openItem(u"mavlink+sim:"_s));
        QTRY_VERIFY_WITH_TIMEOUT(recordedLength(ui) > 1s, patienceMs);
        ui.station().fleet().disconnectAll();
        ui.click(ui.find<QToolButton>(u"Recordings"_s));
        const auto &list = ui.find<TreeView>(u"Recordings"_s);
        QTRY_COMPARE_WITH_TIMEOUT(list.model()->index(0, 3).data().toString(), u"mavlink"_s, patienceMs);
        activateFirstRow(ui, list);
        QTRY_VERIFY_WITH_TIMEOUT(ui.station().isReplaying(), patienceMs);

        ui.press(u"ctrl+e"_s);
        auto &dialog = ui.find<ExportDialog>();
        ui.activate(dialog);
        ui.click(ui.find<QPushButton>(u"Export…"_s));
        ui.answerFileDialog(scratch.path(u"tables"_s));
        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<Banner *>()->text().startsWith(u"Wrote"), patienceMs);
        QVERIFY(scratch.names(u"tables"_s).contains(u"HEARTBEAT.csv"));
    }

    void aLoopIsExportedInEachSourcesOwnTime()
    {
        TestWindow ui(
            {sourcePath(u"tests/data/recording-v1.mcap"_s), sourcePath(u"tests/data/recording-v1-german.mcap"_s)});
        Timeline &timeline = ui.station().timeline();
        QTRY_VERIFY_WITH_TIMEOUT(timeline.logs().size() == 2 && timeline.isComplete(), patienceMs);
        timeline.setDelays({{timeline.logs()[1]->sourceName(), 1s}});
        ui.station().player().setLoop(TimeRange{timeline.span().from + 1500ms, timeline.span().from + 2s});
        ui.press(u"ctrl+e"_s);
        const auto &dialog = ui.find<ExportDialog>();
        QCOMPARE(ui.find<QLineEdit>(u"From"_s, &dialog).text(), u"00:00.500"_s);
        ui.find<QComboBox>(u"Source"_s, &dialog).setCurrentIndex(0);
        QCOMPARE(ui.find<QLineEdit>(u"From"_s, &dialog).text(), u"00:01.500"_s);
    }

    void theLimitsOfOneFieldAreNotOfferedForTheNext()
    {
        TestWindow ui({u"roomba+sim:"_s});
        const FieldReference voltage = ui.device(u"roomba"_s).referenceTo({"sensors", "voltage_mv"});
        QTRY_VERIFY_WITH_TIMEOUT(ui.device(u"roomba"_s).schema().numericFields().size() > 1, patienceMs);
        ui.station().limits().set({voltage, 12});
        (new LimitDialog(ui.station(), voltage, &ui.window()))->show();
        QCOMPARE(ui.find<QLineEdit>(u"Alert below"_s).text(), u"12"_s);
        ui.find<QComboBox>(u"Field"_s, &ui.find<LimitDialog>()).setCurrentIndex(1);
        QCOMPARE(ui.find<QLineEdit>(u"Alert below"_s).text(), QString());
    }

    void whatWasArrangedSurvivesARestartUntilItIsReset()
    {
        const Scratch scratch;
        const auto run = [&scratch](const std::function<void(MainWindow &, Station &, ActionRegistry &)> &use) {
            Settings settings(scratch.path(u"settings.json"_s));
            VERIFY_OK(settings.load());
            Station station(builtInFamilies());
            MainWindow window(station, settings, builtInFamilyUis());
            window.show();
            VERIFY_OK(station.connectTo(u"roomba+sim:"_s));
            window.showWorkspace(u"overview"_s);
            use(window, station, *window.findChild<ActionRegistry *>());
            window.close();
            VERIFY_OK(settings.save());
        };
        const FieldLimit limit{{u"roomba"_s, u"roomba"_s, {"sensors", "voltage_mv"}}, 13.5};
        QJsonObject plots;
        run([&](MainWindow &window, Station &station, ActionRegistry &actions) {
            emit window.workspace().reveal(u"fields"_s)->panel()->plotRequested(limit.field);
            plots = window.workspace().dock(u"plots"_s)->panel()->saveState();
            window.workspace().dock(u"roomba.dashboard"_s)->close();
            station.limits().set(limit);
            VERIFY_OK(actions.setShortcut(*actions.action(u"demo"_s), Qt::Key_F5));
        });
        QVERIFY(QJsonDocument(plots).toJson().contains("voltage_mv"));
        run([&](MainWindow &window, Station &station, ActionRegistry &actions) {
            QCOMPARE(window.workspace().dock(u"plots"_s)->panel()->saveState(), plots);
            QVERIFY(station.limits().all() == std::vector{limit});
            QCOMPARE(actions.action(u"demo"_s)->shortcut(), QKeySequence(Qt::Key_F5));
            QVERIFY(window.workspace().dock(u"roomba.dashboard"_s)->isHidden());
            actions.action(u"reset-layout"_s)->trigger();
            QVERIFY(window.workspace().dock(u"roomba.dashboard"_s)->isVisible());
            QVERIFY(window.workspace().dock(u"plots"_s)->isHidden());
        });
    }

    void anIdleWindowLeavesTheSettingsOfAnotherAlone()
    {
        struct Instance {
            explicit Instance(const QString &path)
                : settings(path)
            {
                std::ignore = settings.load();
                window.emplace(station, settings, builtInFamilyUis()).show();
                window->showWorkspace(u"overview"_s);
                std::ignore = QTest::qWaitForWindowExposed(&*window, patienceMs);
                QCoreApplication::processEvents();
            }

            Result<> quit()
            {
                window->close();
                return settings.save();
            }

            Settings settings;
            Station station{builtInFamilies()};
            std::optional<MainWindow> window;
        };
        const Scratch scratch;
        const QString path = scratch.path(u"settings.json"_s);
        // The first round begins with no file, and the second with what the first has saved.
        for (const char *field : {"voltage_mv", "current_ma"}) {
            Instance idle(path);
            Instance busy(path);
            const FieldLimit limit{{u"roomba"_s, u"roomba"_s, {"sensors", field}}, 13.5};
            emit busy.window->workspace().reveal(u"fields"_s)->panel()->plotRequested(limit.field);
            busy.station.limits().set(limit);
            busy.settings.addRecent(u"recent"_s, toQString(field));
            Gamepads &gamepads = *busy.window->findChild<Gamepads *>();
            gamepads.setMapping({gamepads.mapping().deadZone + 0.1});
            VERIFY_OK(busy.quit());
            QJsonObject saved = readJson(path).object();
            VERIFY_OK(idle.quit());
            QJsonObject after = readJson(path).object();
            // Where a window stands is the window manager's doing.
            saved.remove(u"window");
            after.remove(u"window");
            QVERIFY(QJsonDocument(saved[u"workspaces"].toObject()).toJson().contains(field));
            QCOMPARE(after, saved);
        }
    }

    void aLanguageChangesTheWindowButNoCommand()
    {
        const QScopeGuard restore([usual = QLocale()] {
            applyLanguage(u"en"_s);
            QLocale::setDefault(usual);
        });
        applyLanguage(valueOf(findLanguage(u"de_AT.UTF-8"_s)));
        QCOMPARE(Text::tr("&File"), u"&Datei"_s);
        QCOMPARE(QLocale().toString(1.5), u"1,5"_s);
        QCOMPARE(Command::of(u"steer"_s, 0.5, 1).toString(), u"steer 0.5 1"_s);
        applyLanguage(valueOf(findLanguage(u"zh-Hans"_s)));
        QCOMPARE(MainWindow::tr("STOP ALL"), u"全部停止"_s);
        VERIFY_CONTAINS(errorText(findLanguage(u"tlh"_s)), u"en, de, zh_CN");
    }

    void aLimitRaisesAnAlertThatLeadsToItsMoment()
    {
        TestWindow ui({u"roomba+sim:"_s});
        QTRY_VERIFY_WITH_TIMEOUT(ui.device(u"roomba"_s).status().isReady && recordedLength(ui) > 2s, patienceMs);
        ui.press(u"ctrl+k"_s);
        ui.activate(ui.find<QDialog>());
        ui.type(u"panel aler"_s);
        ui.press(u"Return"_s);
        ui.click(ui.find<QPushButton>(u"Add limit…"_s));
        ui.activate(ui.find<LimitDialog>());
        ui.type(u"voltage_mv"_s);
        ui.press(u"Down"_s);
        ui.press(u"Return"_s);
        ui.click(ui.find<QLineEdit>(u"Alert above"_s));
        ui.type(u"1.5"_s);
        ui.press(u"Return"_s);
        QTRY_VERIFY_WITH_TIMEOUT(ui.notice().contains(u"above your limit of 1.5 V"), patienceMs);

        const Timestamp moment = ui.station().alerts().all().at(0).time;
        const Timeline &replay = ui.station().timeline();
        QTRY_VERIFY_WITH_TIMEOUT(replay.span().to > moment, patienceMs);
        ui.activate(ui.window());
        activateFirstRow(ui, ui.find<TreeView>(u"Alerts"_s));
        QTRY_VERIFY_WITH_TIMEOUT(ui.station().isReplaying(), patienceMs);
        QCOMPARE(replay.position(), moment);
    }
};

BINNACLE_TEST(WindowTest)

} // namespace binnacle::test

#include "window_test.moc"
