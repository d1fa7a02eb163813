#pragma once

#include "core/base/options.h"
#include "core/device/api/driver.h"

#include <deque>

namespace binnacle::roomba {

/// Says how the cable reaches the robot's wake pin, DD or BRC, which is active low.
struct WakeWiring {
    enum class Line { Both, Rts, Dtr, None };
    /// Names the state of the modem line that pulls the pin low.
    enum class Level { Either, Set, Cleared };

    static QStringList lineNames();
    static QStringList levelNames();
    /// Reads the options `wake` and `wake-level`.
    static Result<WakeWiring> from(const Options &options);

    Line line = Line::Both;
    Level level = Level::Either;
};

/// Pulses the wake pin. It keeps its own time, so that nothing else has to wait for it.
class WakeLine {
public:
    explicit WakeLine(WakeWiring wiring)
        : m_wiring(wiring)
    {
    }

    /// Ends any pulse. Opening a port sets both lines, which on some cables holds the pin low.
    void rest(Outbox &out);
    /// Returns when the robot will have had time to start.
    Timestamp pulse(Outbox &out);
    void update(Outbox &out);

    [[nodiscard]] std::optional<Timestamp> nextDeadline() const;
    [[nodiscard]] Timestamp lastPulseAt() const { return m_lastPulseAt; }

private:
    struct Change {
        Timestamp time;
        bool isSet = false;
    };

    [[nodiscard]] bool idleState() const { return m_wiring.level == WakeWiring::Level::Cleared; }
    void drive(Outbox &out, bool isSet) const;

    WakeWiring m_wiring;
    std::deque<Change> m_changes;
    Timestamp m_lastPulseAt;
};

} // namespace binnacle::roomba
