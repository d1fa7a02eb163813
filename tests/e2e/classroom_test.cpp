#include "app/gui/workspaces.h"
#include "core/families/helm/tracker/tracker.h"
#include "core/families/roomba/tracker/tracker.h"
#include "core/families/srv1/tracker/tracker.h"
#include "core/station/device_list_model.h"
#include "tests/e2e/test_window.h"
#include "tests/support/scratch.h"
#include "widgets/common/banner.h"
#include "widgets/common/code_editor.h"
#include "widgets/common/tree_view.h"
#include "widgets/families/roomba/map/map_canvas.h"
#include "widgets/families/srv1/room_map.h"
#include "widgets/shell/actions/command_palette.h"
#include "widgets/shell/connecting/connect_dialog.h"
#include "widgets/shell/connecting/device_list.h"
#include "widgets/shell/connecting/start_page.h"
#include "widgets/shell/manual/manual_browser.h"
#include "widgets/shell/notice_bar.h"

#include <QApplication>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QTcpServer>
#include <QToolButton>

namespace binnacle::test {

/// Does what a teacher and a class would do, with no manual beside them.
class ClassroomTest : public QObject {
    Q_OBJECT

    static bool soon(const std::function<bool()> &condition) { return QTest::qWaitFor(condition, patienceMs); }

    static bool isReadySoon(const LiveSession &device)
    {
        return soon([&device] { return device.status().isReady; });
    }

    static void press(TestWindow &ui, const QString &name, const QWidget *inside = nullptr)
    {
        auto &button = ui.find<QPushButton>(name, inside);
        QVERIFY2(soon([&button] { return button.isEnabled(); }), qPrintable(name));
        ui.click(button);
    }

    static void agree(TestWindow &ui)
    {
        auto &box = ui.find<QMessageBox>();
        ui.activate(box);
        const QList<QAbstractButton *> buttons = box.buttons();
        ui.click(
            **std::ranges::find(buttons, QMessageBox::AcceptRole, std::bind_front(&QMessageBox::buttonRole, &box)));
        ui.activate(ui.window());
    }

    static void findAction(TestWindow &ui, const QString &words)
    {
        ui.press(u"ctrl+k"_s);
        ui.activate(ui.find<CommandPalette>());
        ui.type(words);
        ui.press(u"Return"_s);
        ui.activate(ui.window());
    }

    static QStringList shownPanelIds(TestWindow &ui)
    {
        QStringList ids;
        for (const PanelDock *dock : ui.window().workspace().findChildren<PanelDock *>()) {
            if (dock->isVisible())
                ids << dock->objectName();
        }
        ids.sort();
        return ids;
    }

private slots:
    void aFloatingPanelComesBackPainted_data()
    {
        QTest::addColumn<QString>("lastWorkspace");
        QTest::newRow("left in view") << u"srv1"_s;
        QTest::newRow("left behind another tab") << u"roomba"_s;
    }

    void aFloatingPanelComesBackPainted()
    {
        QFETCH(QString, lastWorkspace);
        QJsonValue layouts;
        {
            TestWindow first({u"srv1+sim:"_s});
            first.window().workspace().dock(u"srv1.drive"_s)->setFloating(true);
            first.window().showWorkspace(lastWorkspace);
            first.window().storeSettings();
            layouts = first.settings().value(u"workspaces"_s);
        }
        TestWindow ui({u"roomba+sim:"_s, u"srv1+sim:"_s}, QJsonObject{{u"workspaces"_s, layouts}});
        ui.press(u"ctrl+2"_s);
        QVERIFY(soon([&ui] { return ui.window().workspace().id() == u"srv1"; }));
        PanelDock &drive = *ui.window().workspace().dock(u"srv1.drive"_s);
        QVERIFY(drive.isFloating() && QTest::qWaitForWindowExposed(&drive, patienceMs));
        const auto onScreen = [](QWidget &widget, QPoint point) {
            const QPoint global = widget.mapToGlobal(point);
            return widget.screen()->grabWindow(0, global.x(), global.y(), 1, 1).toImage().pixelColor(0, 0);
        };
        QVERIFY(soon([&] { return onScreen(drive, {0, 60}) == theme::color(theme::Role::Muted); }));

        ui.window().workspace().resetLayout();
        QVERIFY(soon([&] {
            return !drive.isFloating() && onScreen(drive, {20, 80}) == theme::color(theme::Role::Canvas);
        }));
    }

    void runRunsTheTextOnScreenAndATrialAlwaysStops()
    {
        TestWindow ui({u"srv1+sim:?baud=921600"_s});
        Panel &panel = ui.panel(u"srv1.program"_s);
        auto &editor = ui.find<CodeEditor>({}, &panel);
        const auto programOf = [&ui](const QString &name) {
            return ui.device(name).tracker<srv1::Srv1Tracker>().state().program;
        };
        for (const char *word : {"one", "two"}) {
            editor.replaceText(u"PRINT \"%1\""_s.arg(toQString(word)));
            press(ui, u"Run"_s, &panel);
            QVERIFY(soon([&] {
                return programOf(u"srv1"_s).output.find(word) != std::string::npos && !programOf(u"srv1"_s).isRunning;
            }));
        }

        editor.replaceText(u"1 MOTORS 40, 0 - 40\nPRINT 1\nGOTO 1"_s);
        for (const bool usesStopAll : {false, true}) {
            press(ui, u"Try in simulator"_s);
            const auto isRunning = [&] {
                return ui.station().fleet().find(u"trial"_s) && programOf(u"trial"_s).isRunning;
            };
            QVERIFY(soon(isRunning));
            if (usesStopAll)
                ui.press(u"F12"_s);
            else
                press(ui, u"Stop"_s, &panel);
            QVERIFY(soon(std::not_fn(isRunning)));
            QVERIFY(!ui.device(u"trial"_s).status().stopFailure);
        }
    }

    void messagesCoverNothingAndMoveNothing()
    {
        TestWindow ui({u"roomba+sim:"_s});
        QVERIFY(isReadySoon(ui.device(u"roomba"_s)));
        const auto &clean = ui.find<QPushButton>(u"Clean"_s);
        const auto placeOf = [&ui](const QWidget &widget) {
            return QRect(widget.mapTo(&ui.window(), QPoint()), widget.size());
        };
        const QRect before = placeOf(clean);
        press(ui, u"Go to Safe"_s);
        QVERIFY(soon([&ui] {
            return ui.device(u"roomba"_s).tracker<roomba::RoombaTracker>().state().mode == roomba::Mode::Safe;
        }));
        for (int round = 0; round < 3; ++round)
            ui.station().alerts().raise(currentTime(), u"roomba"_s, u"Trouble"_s);
        ui.press(u"F12"_s);
        std::ignore = ui.find<QPushButton>(u"Release"_s);
        QCOMPARE(ui.notice(), u"roomba: Trouble (3 times)");
        QCOMPARE(ui.station().alerts().unseenCount(), 1U);
        QCOMPARE(placeOf(clean), before);
        QVERIFY(!placeOf(ui.find<NoticeBar>()).intersects(placeOf(*ui.window().centralWidget())));
    }

    void aRematchKeepsTheGuest()
    {
        QTcpServer placeHolder;
        QVERIFY(placeHolder.listen(QHostAddress::LocalHost));
        const QString port = QString::number(placeHolder.serverPort());
        placeHolder.close();
        const QString hostAddress = u"helm+sim:?practice=0&boats=1&guests=2&length=2&countdown=1&host="_s + port;
        TestWindow ui({hostAddress});
        QVERIFY(isReadySoon(ui.device(u"helm"_s)));
        press(ui, u"Touch the iButton"_s);
        Station guestStation(builtInFamilies());
        const LiveSession &guest =
            *valueOf(guestStation.connectTo(u"helm+tcp://127.0.0.1:"_s + port, {u"key 1234"_s, u"player Zoë"_s}));
        const auto guestState = [&guest] { return guest.tracker<helm::HelmTracker>().state(); };
        const auto playsAMatch = [&] {
            return soon([&] {
                       return guestState().helm.phase() == helm::HelmPhase::Playing
                           && guestState().pond->stage == helm::Stage::Playing;
                   })
                && soon([&] { return guestState().helm.phase() == helm::HelmPhase::GameOver; });
        };
        QVERIFY(playsAMatch());
        press(ui, u"Rematch"_s);
        QVERIFY(playsAMatch());
        const helm::HelmState hostState = ui.device(u"helm"_s).tracker<helm::HelmTracker>().state();
        QCOMPARE(hostState.playerTitle(*hostState.pond->boat(guestState().ownBoat()->number)), u"Zoë");

        ui.station().replace(hostAddress, {u"key C52B"_s});
        QVERIFY(playsAMatch());
    }

    void everyControlAndCommandIsFoundByName()
    {
        TestWindow ui({u"roomba+sim:"_s, u"srv1+sim:"_s});
        LiveSession &robot = ui.device(u"roomba"_s);
        QVERIFY(isReadySoon(robot));
        const auto state = [&robot] { return robot.tracker<roomba::RoombaTracker>().state(); };
        findAction(ui, u"safe"_s);
        QVERIFY(soon([&] { return state().mode == roomba::Mode::Safe; }));
        findAction(ui, u"follow"_s);
        QVERIFY(soon([&ui] { return ui.notice().startsWith(u"\"Follow\" cannot be used now."); }));
        findAction(ui, u"palette clear"_s);
        QVERIFY(soon([&ui] { return ui.window().workspace().dock(u"srv1.camera"_s)->holdsFocus(); }));
        findAction(ui, u"lift"_s);
        QVERIFY(soon([&] { return state().truth->isLifted; }));
        findAction(ui, u"roomba reset-pose"_s);
        QVERIFY(soon([] {
            return QApplication::focusWidget() && QApplication::focusWidget()->property("text") == u"reset-pose "_s;
        }));
        QCOMPARE(ui.panel(u"console"_s).session(), &robot);
    }

    void f6GoesRoundThePanelsAndF1ExplainsEach()
    {
        TestWindow ui({u"srv1+sim:"_s});
        QStringList visited;
        for (const QStringList all = shownPanelIds(ui); visited.size() < all.size();) {
            ui.press(u"F6"_s);
            QVERIFY(soon([&] {
                const PanelDock *focused = ui.window().workspace().focusedDock();
                return focused && !visited.contains(focused->objectName());
            }));
            visited << ui.window().workspace().focusedDock()->objectName();
        }
        ui.window().showPanel(u"srv1.program"_s);
        ui.press(u"F1"_s);
        const auto &browser = ui.find<ManualBrowser>();
        QVERIFY(soon([&browser] { return browser.toPlainText().startsWith(u"SRV-1 programs"); }));
        ui.activate(*browser.window());
        ui.type(u"wait-until limit"_s);
        ui.press(u"Return"_s);
        QVERIFY(soon([&browser] {
            return browser.source().fileName() == u"scripts.md" && !browser.extraSelections().isEmpty();
        }));

        for (const DockSpec &dock : allDocks(ui.station(), builtInFamilyUis())) {
            ui.window().showManual(dock.manualPage);
            const QString anchor = QUrl(dock.manualPage).fragment();
            QVERIFY2(browser.toPlainText().size() > 500
                         && (anchor.isEmpty() || browser.toHtml().contains(u"name=\""_s + anchor)),
                     qPrintable(dock.manualPage));
        }
    }

    void anotherModelIsSimulatedAndAWrongOneIsNotGreen()
    {
        TestWindow ui({u"roomba+sim:?model=sci"_s});
        QVERIFY(isReadySoon(ui.device(u"roomba"_s)));
        ui.device(u"roomba"_s).submit(Command::of(u"model"_s, u"oi"_s));
        const QAbstractItemModel &list = *ui.find<DeviceList>().model();
        const auto status = [&list] { return list.index(0, 0).data(DeviceListModel::StatusRole).toString(); };
        QVERIFY(soon([&] { return status() == u"Replies are missing"; }));
        QVERIFY(list.index(0, 0).data(DeviceListModel::HealthRole) != int(DeviceListModel::Health::Good));

        emit ui.find<QComboBox>(u"Model"_s, &ui.panel(u"roomba.link"_s)).activated(int(roomba::Model::Oi));
        agree(ui);
        QVERIFY(soon([&ui] {
            const LiveSession *robot = ui.station().fleet().find(u"roomba"_s);
            return robot && robot->tracker<roomba::RoombaTracker>().state().odometry.usesEncoders();
        }));
    }

    void aRoombaIsWokenCarriedAndWarnsOfAFall()
    {
        TestWindow ui({u"roomba+sim:?model=oi"_s});
        LiveSession &robot = ui.device(u"roomba"_s);
        const auto state = [&robot] { return robot.tracker<roomba::RoombaTracker>().state(); };
        QVERIFY(isReadySoon(robot));
        robot.submit({u"power"_s});
        press(ui, u"Wake it"_s);
        QVERIFY(soon([&] { return state().isAnswering() && state().mode == roomba::Mode::Passive; }));

        const auto &map = ui.find<roomba::MapCanvas>();
        ui.drag(map, map.placeOf({}).toPoint(), map.placeOf({0, -0.7}).toPoint());
        QVERIFY(soon([&] { return (state().truth->pose.position - world::Vec2{0, -0.7}).length() < 0.05; }));
        QVERIFY(soon([&] { return state().truthAtReset == state().truth->pose; }));

        Panel &script = ui.panel(u"script"_s);
        ui.click(ui.find<CodeEditor>({}, &script));
        ui.type(u"mode full\nturn -90\ndrive 300\nwait-until sensors.wheel_drop_l"_s);
        ui.press(u"Tab"_s);
        QVERIFY(
            soon([&] { return ui.find<CodeEditor>({}, &script).toPlainText().endsWith(u"sensors.wheel_drop_left"); }));
        QVERIFY(!ui.station().fleet().isStopLatched());
        press(ui, u"Run"_s, &script);
        QVERIFY(soon([&] { return ui.find<Banner>({}, &script).text() == u"The script has run to its end."; }));
        VERIFY_CONTAINS(ui.notice(), u"The robot has fallen, or was lifted");
    }

    void rewindingEndsAScript()
    {
        TestWindow ui({u"roomba+sim:"_s});
        const LiveSession &robot = ui.device(u"roomba"_s);
        Panel &script = ui.panel(u"script"_s);
        ui.find<CodeEditor>({}, &script).replaceText(u"clean\nwait 600"_s);
        press(ui, u"Run"_s, &script);
        QVERIFY(soon([&] { return robot.status().motion == Motion::Autonomous && ui.station().timeline().hasData(); }));
        ui.station().startReplay();
        QVERIFY(soon([&robot] { return robot.status().motion == Motion::None; }));
    }

    void aBallIsDraggedAndRolls()
    {
        TestWindow ui({u"srv1+sim:"_s});
        const LiveSession &robot = ui.device(u"srv1"_s);
        const auto &room = ui.find<srv1::RoomMap>({}, &ui.panel(u"srv1.simulator"_s));
        const auto green = [&robot] { return robot.tracker<srv1::Srv1Tracker>().state().room->balls[1].position; };
        ui.drag(room, room.placeOf(green()).toPoint(), room.placeOf({1200, 500}).toPoint());
        QVERIFY(soon([&] { return (green() - QPoint(1200, 500)).manhattanLength() < 30; }));
        ui.xdotool({u"click"_s, u"--repeat"_s, u"2"_s, u"--delay"_s, u"30"_s, u"1"_s});
        QVERIFY(soon([&] { return green().y() > 560; }));
    }

    void theConnectFormFollowsATypedAddress()
    {
        TestWindow ui;
        ui.press(u"ctrl+n"_s);
        ui.activate(ui.find<ConnectDialog>());
        ui.click(ui.find<QComboBox>(u"Address"_s));
        ui.press(u"ctrl+a"_s);
        ui.type(u"mavlink+tcp://127.0.0.1:5760"_s);
        QVERIFY(soon([&ui] { return ui.find<QComboBox>(u"Link"_s).currentText() == u"TCP"; }));
        QCOMPARE(ui.find<QComboBox>(u"Robot"_s).currentText(), u"MAVLink");
    }

    void theOverviewShowsOnlyWhatIsConnected()
    {
        TestWindow ui({u"roomba+sim:"_s});
        ui.window().showWorkspace(u"overview"_s);
        QCOMPARE(shownPanelIds(ui), QStringList{u"roomba.dashboard"_s});
        std::ignore = valueOf(ui.station().connectTo(u"camera+sim:"_s));
        QCOMPARE(shownPanelIds(ui), (QStringList{u"camera.picker"_s, u"roomba.dashboard"_s}));
        QVERIFY(!ui.window().workspace().state().contains(u"docks"));

        ui.click(ui.find<QToolButton>(u"Collapse the device list"_s));
        QVERIFY(soon([&ui] { return ui.window().workspace().width() > 1300; }));
        ui.station().fleet().disconnectAll();
        ui.press(u"ctrl+1"_s);
        QVERIFY(soon([&ui] { return ui.window().findChild<StartPage *>()->isVisible(); }));
    }

    void aRecordingIsGivenATitle()
    {
        const Scratch scratch;
        std::ignore =
            scratch.write(fileContent(sourcePath(u"tests/data/recording-v1.mcap"_s)), u"2026-01-02_03-04-05.mcap"_s);
        TestWindow ui;
        ui.station().recording().setFolder(scratch.path());
        ui.click(ui.find<QToolButton>(u"Recordings"_s));
        const auto &list = ui.find<TreeView>(u"Recordings"_s);
        QVERIFY(soon([&list] { return list.model()->rowCount() == 1; }));
        ui.click(*list.viewport(), list.visualRect(list.model()->index(0, 0)).center());
        ui.press(u"F2"_s);
        ui.activate(ui.find<QInputDialog>());
        ui.type(u"../Class 7b\n"_s);
        QVERIFY(soon([&list] { return list.model()->index(0, 1).data() == u"_._Class 7b"_s; }));
        QCOMPARE(scratch.names(), QStringList{u"2026-01-02_03-04-05 _._Class 7b.mcap"_s});
    }
};

BINNACLE_TEST(ClassroomTest)

} // namespace binnacle::test

#include "classroom_test.moc"
