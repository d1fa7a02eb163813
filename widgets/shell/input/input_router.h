#pragma once

#include "core/station/station.h"
#include "widgets/shell/input/gamepads.h"

#include <QSet>

#include <map>

class QKeyEvent;

namespace binnacle {

/// Sees every key of the application first: Stop all, the driving keys, and Enter for the focused button.
/// The first gamepad stands for the arrows and a family's first three keys, the second for W, A, S, D and its last
/// three.
class InputRouter final : public QObject {
    Q_OBJECT

public:
    InputRouter(Station &station, Gamepads &gamepads, std::vector<FamilyUi> families, QObject *parent = nullptr);

signals:
    /// A gamepad has begun or ceased to work a robot.
    void gamepadUseChanged(bool isInUse);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class KeyUse { None, StopAll, Drive, Command, PressButton };

    [[nodiscard]] KeyUse useOf(const QKeyEvent &event);
    [[nodiscard]] bool mayDrive() const;
    [[nodiscard]] bool mayDrive(const QKeyEvent &event);
    [[nodiscard]] bool focusWidgetWants(const QKeyEvent &event);
    [[nodiscard]] const FamilyUi *holderFamily() const;
    [[nodiscard]] const KeyCommand *commandFor(int key) const;
    bool filterWindowEvent(const QEvent &event);
    bool press(const QKeyEvent &event);
    bool release(const QKeyEvent &event);
    void pressCommand(int key, const KeyCommand &command);
    bool releaseCommand(int key);
    void followGamepads();
    void followSwitches(std::size_t player, const PadControls &before);
    void announceGamepadUse();
    void drive();
    void releaseAll();

    Station &m_station;
    Gamepads &m_gamepads;
    std::vector<FamilyUi> m_families;
    std::array<PadControls, Gamepads::playerCount> m_pads;
    QSet<int> m_drivingKeys;
    /// The key is a scan code. With Shift or AltGr pressed meanwhile, a key comes up under another name than it went
    /// down.
    std::map<quint32, int> m_namesWhenPressed;
    /// This is what to send when each key comes up. A gamepad's switches have negative numbers.
    std::map<int, std::optional<Command>> m_commandKeys;
    /// Who was told of the keys that are down.
    QPointer<LiveSession> m_driven;
    bool m_isGamepadInUse = false;
    bool m_isAskingFocusWidget = false;
};

} // namespace binnacle
