#pragma once

#include "core/families/roomba/protocol/sensors.h"

namespace binnacle::roomba {

/// Remembers hits that were too brief for the eye: a bump, a button, a speck of dirt, a key of the remote.
class SensorHold {
public:
    void add(const SensorValues &reading, Timestamp time, Model model);
    /// `latest`, with whatever was set lately still set.
    [[nodiscard]] SensorValues over(SensorValues latest, Timestamp now) const;

    bool operator==(const SensorHold &) const = default;

private:
    struct Level {
        bool operator==(const Level &) const = default;

        int value = 0;
        Timestamp until;
    };

    std::array<Timestamp, flagCount> m_flagsUntil{};
    std::array<Timestamp, 8> m_buttonsUntil{};
    /// The two dirt detectors come first, and then infrared.
    std::array<Level, 3> m_levels{};
};

} // namespace binnacle::roomba
