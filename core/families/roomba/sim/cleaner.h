#pragma once

#include "core/families/roomba/sim/body.h"

namespace binnacle::roomba {

/// Steers the simulated robot when it drives by itself. It turns away from bumps, cliffs and the virtual wall.
class Cleaner {
public:
    enum class Run {
        /// The robot cleans for half an hour, or until the battery is low, and then docks.
        Clean,
        /// Until the battery is low.
        Max,
        /// The robot drives a spiral.
        Spot,
        Dock,
        FigureEight
    };

    explicit Cleaner(std::uint32_t seed);

    void start(Run run);
    void stop() { m_run.reset(); }
    [[nodiscard]] std::optional<Run> run() const { return m_run; }

    /// Returns what the motors do for the next `seconds`.
    Body::Effort steer(double seconds, const Body &body);

private:
    void reviewRun(const Body &body);
    WheelSpeeds chooseWheels(double seconds, const Body &body);
    [[nodiscard]] static WheelSpeeds home(const Body &body);

    world::Dice m_dice;
    std::optional<Run> m_run;
    double m_runS = 0;
    double m_brakeLeftS = 0;
    double m_reverseLeftS = 0;
    double m_turnLeftS = 0;
    double m_detourLeftS = 0;
    double m_turnMmPerS = 0;
};

} // namespace binnacle::roomba
