#pragma once

#include "widgets/shell/input/gamepad_mapping.h"

#include <thread>

namespace binnacle {

struct Gamepad {
    QString name;
    PadInputs inputs;
    PadControls controls;
    /// This is false until the gamepad has been seen at rest, because a stick that is pushed already must not start a
    /// robot.
    bool isArmed = false;
};

/// Reads the gamepads that are plugged in, through SDL. Make only one.
class Gamepads final : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t playerCount = 2;
    /// This is how long a wireless gamepad may report no change while its stick is pushed, or while only a switch is
    /// held.
    static constexpr std::chrono::seconds frozenStickLimit{2};
    static constexpr std::chrono::seconds frozenSwitchLimit{10};

    explicit Gamepads(QObject *parent = nullptr);
    ~Gamepads() override;

    /// Looking for gamepads can take a while, so this is left until the window is up.
    void start();

    /// Returns null for a free place. A gamepad keeps its place when the other is unplugged.
    [[nodiscard]] const Gamepad *pad(std::size_t player) const;
    /// The controls are at rest unless that player's gamepad is armed.
    [[nodiscard]] PadControls controls(std::size_t player) const;
    void disarm();

    [[nodiscard]] const GamepadMapping &mapping() const { return m_mapping; }
    void setMapping(const GamepadMapping &mapping);

signals:
    /// A gamepad came, went, was armed, or an input moved.
    void changed();
    void stopPressed();
    void plugged(const QString &name);
    void unplugged(const QString &name);
    /// A wireless gamepad was disarmed, because its input stood still while it was not at rest.
    void froze(const QString &name);
    void mappingChanged();

private:
    struct Place;

    void poll();
    void readEvents();
    void openNewPads();
    void keepReadingThread(bool isWanted);
    bool read(Place &place);

    std::array<std::unique_ptr<Place>, playerCount> m_places;
    GamepadMapping m_mapping;
    QTimer m_pollTimer;
    bool m_hasStarted = false;
    std::jthread m_readingThread;
};

} // namespace binnacle
