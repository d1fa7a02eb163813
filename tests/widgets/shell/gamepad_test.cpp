#include "core/station/built_in_families.h"
#include "tests/support/program.h"
#include "widgets/shell/family_uis.h"
#include "widgets/shell/input/gamepad_connection.h"
#include "widgets/shell/input/gamepad_dialog.h"
#include "widgets/shell/input/input_router.h"

#include <QApplication>
#include <QPushButton>
#include <QSignalSpy>
#include <QThread>

#include <SDL.h>

namespace binnacle::test {

/// SDL's virtual controller, plugged in for as long as this lives.
class VirtualPad {
public:
    VirtualPad()
        : m_index(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_RIGHTY + 1,
                                            SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0))
        , m_joystick(SDL_JoystickOpen(m_index))
    {
    }

    ~VirtualPad()
    {
        SDL_JoystickClose(m_joystick);
        SDL_JoystickDetachVirtual(m_index);
    }

    void move(SDL_GameControllerAxis axis, double travel)
    {
        SDL_JoystickSetVirtualAxis(m_joystick, axis, Sint16(travel * SDL_JOYSTICK_AXIS_MAX));
    }
    void push(double forward) { move(SDL_CONTROLLER_AXIS_LEFTY, -forward); }
    void hold(SDL_GameControllerButton button, bool isDown)
    {
        SDL_JoystickSetVirtualButton(m_joystick, button, isDown);
    }

    [[nodiscard]] bool isReadAsDown(SDL_GameControllerButton button) const
    {
        return SDL_JoystickGetButton(m_joystick, button) != 0;
    }

private:
    int m_index;
    SDL_Joystick *m_joystick;
};

class GamepadTest : public QObject {
    Q_OBJECT

    struct Bench {
        Station station{builtInFamilies()};
        Gamepads gamepads;
        InputRouter router{station, gamepads, builtInFamilyUis()};
        QWidget window;
        LiveSession *robot = valueOf(station.connectTo(u"srv1+sim:"_s));
        std::optional<VirtualPad> pad;
    };

    std::unique_ptr<Bench> m_bench;

    [[nodiscard]] bool isMoving() const { return m_bench->robot->status().motion == Motion::Held; }
    [[nodiscard]] bool isArmed() const { return m_bench->gamepads.pad(0) && m_bench->gamepads.pad(0)->isArmed; }
    [[nodiscard]] double stickSeen() const
    {
        return m_bench->gamepads.pad(0) ? m_bench->gamepads.pad(0)->controls.stick.forward : 0;
    }

    /// The answer to a command comes after whatever the gamepad had sent before it.
    [[nodiscard]] bool standsStill() const
    {
        QSignalSpy replies(m_bench->robot, &Session::replied);
        m_bench->robot->submit(Command::of(u"help"_s));
        return replies.wait(patienceMs) && !isMoving();
    }

    void driveOff()
    {
        m_bench->pad->push(0);
        QTRY_VERIFY_WITH_TIMEOUT(isArmed(), patienceMs);
        m_bench->pad->push(1);
        QTRY_VERIFY_WITH_TIMEOUT(isMoving(), patienceMs);
    }

private slots:
    void init()
    {
        // Only our own controller, whatever is plugged into this computer.
        qputenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000");
        m_bench = std::make_unique<Bench>();
        m_bench->window.show();
        m_bench->window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&m_bench->window, patienceMs));
        m_bench->gamepads.start();
        m_bench->pad.emplace();
        QTRY_VERIFY_WITH_TIMEOUT(m_bench->robot->status().isReady && isArmed(), patienceMs);
    }

    void cleanup() { m_bench.reset(); }

    void theDeadZoneIsRestAndTheRestOfTheTravelIsWhole()
    {
        const GamepadMapping mapping;
        QVERIFY(mapping.apply({{u"lefty"_s, 0.14}, {u"leftx"_s, -0.14}}).isAtRest());
        QCOMPARE(mapping.apply({{u"lefty"_s, -1}, {u"leftx"_s, -0.575}}).stick, (Stick{1, -0.5}));
        QCOMPARE(GamepadMapping::fromJson({{u"dead_zone"_s, 7}, {u"stop"_s, u"nonsense"_s}}), (GamepadMapping{0.5}));
    }

    void unpluggedAtFullStickItStopsAndStaysStopped()
    {
        driveOff();
        m_bench->pad.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!isMoving() && !m_bench->gamepads.pad(0), patienceMs);
        m_bench->pad.emplace().push(1);
        QTRY_COMPARE_WITH_TIMEOUT(stickSeen(), 1.0, patienceMs);
        QVERIFY(standsStill());
        driveOff();
        m_bench->pad->push(0.1);
        QTRY_VERIFY_WITH_TIMEOUT(!isMoving(), patienceMs);
    }

    void theStopButtonLatchesAndAHeldStickDoesNotResume()
    {
        driveOff();
        m_bench->pad->hold(SDL_CONTROLLER_BUTTON_B, true);
        QTRY_VERIFY_WITH_TIMEOUT(m_bench->station.fleet().isStopLatched() && !isMoving(), patienceMs);
        m_bench->station.fleet().releaseStopAll();
        m_bench->pad->push(0.575);
        QTRY_COMPARE_WITH_TIMEOUT(stickSeen(), 0.5, patienceMs);
        QVERIFY(standsStill());
        driveOff();
    }

    void aTapOfStopDuringAStallIsNotLost()
    {
        // The event loop stands still until the button is up again.
        for (const bool isDown : {true, false}) {
            m_bench->pad->hold(SDL_CONTROLLER_BUTTON_B, isDown);
            const QDeadlineTimer deadline(patienceMs);
            while (m_bench->pad->isReadAsDown(SDL_CONTROLLER_BUTTON_B) != isDown && !deadline.hasExpired())
                QThread::msleep(1);
        }
        QVERIFY(!m_bench->station.fleet().isStopLatched());
        QTRY_VERIFY_WITH_TIMEOUT(m_bench->station.fleet().isStopLatched(), patienceMs);
    }

    void aFrozenStickStopsTheRobotButATremblingOneDoesNot()
    {
        const QSignalSpy freezes(&m_bench->gamepads, &Gamepads::froze);
        const QSignalSpy uses(&m_bench->router, &InputRouter::gamepadUseChanged);
        driveOff();
        const QDeadlineTimer trembling(Gamepads::frozenStickLimit + 1s);
        for (int step = 1; !trembling.hasExpired(); ++step) {
            m_bench->pad->move(SDL_CONTROLLER_AXIS_LEFTX, 0.05 + 0.01 * (step % 5));
            QVERIFY(QSignalSpy(&m_bench->gamepads, &Gamepads::changed).wait(patienceMs));
        }
        QCOMPARE(freezes.size(), 0);
        QCOMPARE(uses, (QList<QVariantList>{{true}}));
        QTRY_VERIFY_WITH_TIMEOUT(freezes.size() == 1 && !isMoving(), patienceMs);
        QCOMPARE(uses, (QList<QVariantList>{{true}, {false}}));
        m_bench->pad->push(0.575);
        QTRY_COMPARE_WITH_TIMEOUT(stickSeen(), 0.5, patienceMs);
        QVERIFY(standsStill());
        driveOff();
    }

    void onlyAGamepadKnownToBeWiredMayHoldStill()
    {
        const auto isWatched = [](const char *guid, SDL_JoystickPowerLevel power) {
            return mayBeWireless(SDL_JoystickGetGUIDFromString(guid), power);
        };
        // An Xbox 360 on USB, a DualShock 4 on Bluetooth, and the latter through SDL's HIDAPI driver.
        QVERIFY(!isWatched("030000005e0400008e02000010010000", SDL_JOYSTICK_POWER_UNKNOWN));
        QVERIFY(isWatched("050000004c050000c405000000010000", SDL_JOYSTICK_POWER_UNKNOWN));
        QVERIFY(isWatched("030000004c050000c405000000006800", SDL_JOYSTICK_POWER_UNKNOWN));
        QVERIFY(isWatched("030000004c050000c405000000006800", SDL_JOYSTICK_POWER_FULL));
        QVERIFY(!isWatched("030000004c050000c405000000006800", SDL_JOYSTICK_POWER_WIRED));
    }

    void remappingDrivesNothingAndIsKept()
    {
        driveOff();
        auto *dialog = new GamepadDialog(m_bench->gamepads, &m_bench->window);
        dialog->show();
        dialog->activateWindow();
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::activeWindow() == dialog && !isMoving(), patienceMs);
        dialog->findChild<QPushButton *>()->click();
        m_bench->pad->move(SDL_CONTROLLER_AXIS_RIGHTY, -1);
        QTRY_COMPARE_WITH_TIMEOUT(m_bench->gamepads.mapping().bindings[0], u"-righty"_s, patienceMs);
        QVERIFY(standsStill());
        QCOMPARE(GamepadMapping::fromJson(m_bench->gamepads.mapping().toJson()), m_bench->gamepads.mapping());
    }
};

BINNACLE_TEST(GamepadTest)

} // namespace binnacle::test

#include "gamepad_test.moc"
