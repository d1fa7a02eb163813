#pragma once

#include "core/roomba/sim/body.h"
#include "core/world/dice.h"

namespace binnacle::roomba {

/// The simulated robot's own driving: straight on until it bumps, or home to the dock.
class Cleaner {
public:
    explicit Cleaner(std::uint32_t seed);

    void start();
    void seekDock() { m_seeksDock = true; }
    void stop() { m_isRunning = false; }
    [[nodiscard]] bool isRunning() const { return m_isRunning; }

    /// The wheel speeds for the next `seconds`.
    WheelSpeeds steer(double seconds, const Body &body);

private:
    world::Dice m_dice;
    bool m_isRunning = false;
    bool m_seeksDock = false;
    double m_reverseLeftS = 0;
    double m_turnLeftS = 0;
    double m_turnMmPerS = 0;
};

} // namespace binnacle::roomba
