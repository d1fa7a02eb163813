#include "core/link/simulator_server.h"
#include "core/link/tcp_server_link.h"
#include "tests/e2e/test_window.h"
#include "tests/support/canned_srv1.h"
#include "widgets/common/drive_pad.h"
#include "widgets/shell/connecting/connect_dialog.h"
#include "widgets/shell/connecting/device_list.h"

#include <QApplication>
#include <QDrag>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QSignalSpy>
#include <QThread>

#include <QToolButton>
#include <csignal>

namespace binnacle::test {

class SafetyTest : public QObject {
    Q_OBJECT

    static std::optional<double> latest(const Session &device, std::string_view topic, std::string_view field)
    {
        for (const Record &record : device.tracker().latestRecords()) {
            if (const Value *value = record.topic == topic ? record.find(field) : nullptr)
                return toDouble(*value);
        }
        return std::nullopt;
    }

    static bool isMoving(const LiveSession &device) { return device.status().motion == Motion::Held; }

    [[nodiscard]] static bool makeSafe(LiveSession &roomba)
    {
        if (!QTest::qWaitFor([&] { return roomba.status().isReady; }, patienceMs))
            return false;
        QSignalSpy replies(&roomba, &Session::replied);
        roomba.submit(Command::of(u"mode"_s, u"safe"_s));
        return replies.wait(patienceMs) && replies.last().first().value<Reply>().outcome.has_value();
    }

    struct SafeRoombaWindow : TestWindow {
        SafeRoombaWindow()
            : TestWindow({u"roomba+sim:"_s})
        {
            if (!makeSafe(roomba))
                qFatal("The Roomba did not go to Safe");
        }

        LiveSession &roomba = device(u"roomba"_s);
    };

private slots:
    void aReleasedKeyStopsTheRobot()
    {
        SafeRoombaWindow ui;
        ui.keyDown(u"w"_s);
        QTRY_VERIFY_WITH_TIMEOUT(isMoving(ui.roomba), patienceMs);
        ui.keyUp(u"w"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!isMoving(ui.roomba), patienceMs);
    }

    void aKeyThatComesUpUnderAnotherNameStopsIt()
    {
        SafeRoombaWindow ui;
        constexpr quint32 scanCode = 25;
        QKeyEvent down(QEvent::KeyPress, Qt::Key_W, {}, scanCode, 0, 0);
        QCoreApplication::sendEvent(&ui.window(), &down);
        QTRY_VERIFY_WITH_TIMEOUT(isMoving(ui.roomba), patienceMs);
        QKeyEvent up(QEvent::KeyRelease, u'Ł', Qt::GroupSwitchModifier, scanCode, 0, 0);
        QCoreApplication::sendEvent(&ui.window(), &up);
        QTRY_VERIFY_WITH_TIMEOUT(!isMoving(ui.roomba), patienceMs);
    }

    void rewindingStopsARobotThatTheMouseDrives()
    {
        SafeRoombaWindow ui;
        QTRY_VERIFY_WITH_TIMEOUT(ui.station().timeline().hasData(), patienceMs);
        auto &pad = ui.find<DrivePad>();
        QTest::mousePress(&pad, Qt::LeftButton, {}, {pad.width() / 2, pad.height() / 4});
        QTRY_VERIFY_WITH_TIMEOUT(isMoving(ui.roomba), patienceMs);
        ui.station().startReplay();
        QTRY_VERIFY_WITH_TIMEOUT(!isMoving(ui.roomba), patienceMs);
        QTest::mouseRelease(&pad, Qt::LeftButton);
    }

    void aDragAndDropStopsTheRobotAndLetsStopAllThrough()
    {
        SafeRoombaWindow ui;
        ui.keyDown(u"w"_s);
        QTRY_VERIFY_WITH_TIMEOUT(isMoving(ui.roomba), patienceMs);
        const QPoint middle = ui.window().geometry().center();
        ui.xdotool({u"mousemove"_s, QString::number(middle.x()), QString::number(middle.y())});
        bool hasStopped = false;
        QTimer::singleShot(0, this, [&] {
            ui.xdotool({u"mousemove_relative"_s, u"9"_s, u"9"_s});
            hasStopped = QTest::qWaitFor([&] { return !isMoving(ui.roomba); }, patienceMs);
            ui.press(u"F12"_s);
            hasStopped =
                hasStopped && QTest::qWaitFor([&] { return ui.station().fleet().isStopLatched(); }, patienceMs);
            QDrag::cancel();
        });
        auto *drag = new QDrag(&ui.window());
        drag->setMimeData(new QMimeData);
        drag->exec();
        QVERIFY(hasStopped);
    }

    void losingTheDisplayOrCtrlZSendsAStop_data()
    {
        QTest::addColumn<bool>("losesDisplay");
        QTest::newRow("display") << true;
        QTest::newRow("Ctrl+Z") << false;
    }

    void losingTheDisplayOrCtrlZSendsAStop()
    {
        QFETCH(const bool, losesDisplay);
        TestWindow hands;
        TcpServerLink cable(QHostAddress::LocalHost, 0);
        cable.open();
        const CannedSrv1 robot(cable);
        Program other({u"srv1+tcp://127.0.0.1:%1"_s.arg(cable.port())}, u"binnacle"_s);
        QTRY_VERIFY_WITH_TIMEOUT(robot.heard.contains('I') && !QApplication::activeWindow(), patienceMs);
        hands.xdotool({u"keydown"_s, u"Up"_s});
        const auto releaseKey = qScopeGuard([&hands] { hands.keyUp(u"Up"_s); });
        QTRY_VERIFY_WITH_TIMEOUT(robot.isDriving(), patienceMs);
        if (losesDisplay)
            hands.xdotool({u"getactivewindow"_s, u"windowkill"_s});
        else
            other.signal(SIGTSTP);
        QTRY_VERIFY_WITH_TIMEOUT(!robot.isDriving(), patienceMs);
    }

    void aFrozenWindowIsStoppedByTheWorker()
    {
        SafeRoombaWindow ui;
        ui.keyDown(u"Up"_s);
        QTRY_VERIFY_WITH_TIMEOUT(isMoving(ui.roomba), patienceMs);

        std::optional<Timestamp> stopTime;
        ui.roomba.watchTraffic(true);
        connect(&ui.roomba, &LiveSession::trafficArrived, this, [&](const std::vector<OwnedPacket> &packets) {
            for (const OwnedPacket &packet : packets) {
                if (packet.kind == PacketKind::Sent && toHex(packet.bytes).contains(u"89 00 00"_s))
                    stopTime = earliest({stopTime, packet.time});
            }
        });
        QThread::msleep(1000); // The freeze itself is what is being tested.
        const Timestamp thawTime = currentTime();
        QTRY_VERIFY_WITH_TIMEOUT(stopTime && !isMoving(ui.roomba), patienceMs);
        QVERIFY(*stopTime < thawTime);
        ui.roomba.disconnect(this);
    }

    void stopAllWorksWhateverHasTheFocus_data()
    {
        QTest::addColumn<QString>("focus");
        QTest::addColumn<QString>("key");
        for (const char *focus : {"window", "menu", "dialog", "floating dock"}) {
            for (const char *key : {"F12", "space"})
                QTest::addRow("%s, %s", focus, key) << QString::fromUtf8(focus) << QString::fromUtf8(key);
        }
    }

    void stopAllWorksWhateverHasTheFocus()
    {
        QFETCH(const QString, focus);
        QFETCH(const QString, key);
        SafeRoombaWindow ui;
        ui.roomba.submit(Command::of(u"clean"_s));
        QTRY_COMPARE_WITH_TIMEOUT(ui.roomba.status().motion, Motion::Autonomous, patienceMs);
        if (focus == u"menu") {
            ui.click(ui.find<QMenuBar>(), QPoint(15, 10));
            QTRY_VERIFY_WITH_TIMEOUT(QApplication::activePopupWidget(), patienceMs);
        } else if (focus == u"dialog") {
            ui.press(u"ctrl+n"_s);
            ui.activate(ui.find<ConnectDialog>());
        } else if (focus == u"floating dock") {
            auto &dock = ui.find<PanelDock>();
            dock.setFloating(true);
            ui.activate(dock);
        }
        ui.press(key);
        QTRY_VERIFY_WITH_TIMEOUT(ui.roomba.status().isStopLatched, patienceMs);
        QCOMPARE(ui.roomba.status().stopFailure, std::nullopt);
        QTRY_COMPARE_WITH_TIMEOUT(ui.roomba.status().motion, Motion::None, patienceMs);
    }

    void stopAllStaysOnUntilItIsReleased()
    {
        SafeRoombaWindow ui;
        ui.click(ui.find<QPushButton>(u"STOP ALL"_s));
        ui.keyDown(u"Up"_s);
        QTRY_VERIFY_WITH_TIMEOUT(ui.notice().contains(u"Stop all is on"_s), patienceMs);
        QVERIFY(!isMoving(ui.roomba));
        ui.keyUp(u"Up"_s);
        ui.click(ui.find<QPushButton>(u"Release"_s));
        QTRY_VERIFY_WITH_TIMEOUT(!ui.roomba.status().isStopLatched, patienceMs);
        QVERIFY(makeSafe(ui.roomba));
        ui.keyDown(u"Up"_s);
        QTRY_VERIFY_WITH_TIMEOUT(isMoving(ui.roomba), patienceMs);
    }

    void spaceInATextFieldIsText()
    {
        TestWindow ui({u"roomba+sim:"_s});
        ui.press(u"ctrl+n"_s);
        auto &dialog = ui.find<ConnectDialog>();
        ui.activate(dialog);
        ui.click(ui.find<QToolButton>(u"Advanced"_s, &dialog));
        auto &name = ui.find<QLineEdit>(u"Name"_s, &dialog);
        ui.click(name);
        ui.type(u"a was"_s);
        QTRY_COMPARE_WITH_TIMEOUT(name.text(), u"a was"_s, patienceMs);
        QVERIFY(!ui.station().fleet().isStopLatched());
    }

    void losingTheFocusStopsTheRobot()
    {
        SafeRoombaWindow ui;
        ui.keyDown(u"Up"_s);
        QTRY_VERIFY_WITH_TIMEOUT(isMoving(ui.roomba), patienceMs);
        QWidget other;
        other.show();
        ui.activate(other);
        QTRY_VERIFY_WITH_TIMEOUT(!isMoving(ui.roomba), patienceMs);
    }

    void onlyTheChosenOfTwoRoombasDrives()
    {
        TestWindow ui({u"roomba+sim:"_s, u"roomba+sim:"_s});
        LiveSession &first = ui.device(u"roomba"_s);
        LiveSession &second = ui.device(u"roomba-2"_s);
        QVERIFY(makeSafe(first) && makeSafe(second));
        auto &list = ui.find<DeviceList>();
        ui.click(*list.viewport(), list.visualRect(list.model()->index(1, 0)).center());
        QTRY_COMPARE_WITH_TIMEOUT(ui.find<Panel>().session(), &second, patienceMs);
        ui.keyDown(u"Up"_s);
        QTRY_VERIFY_WITH_TIMEOUT(latest(second, "pose", "x_mm") > 100, patienceMs);
        QVERIFY(!isMoving(first));
        QCOMPARE(latest(first, "pose", "x_mm").value_or(0), 0.0);
    }
};

BINNACLE_TEST(SafetyTest)

} // namespace binnacle::test

#include "safety_test.moc"
