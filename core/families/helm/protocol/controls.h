#pragma once

#include "core/families/helm/game/profile.h"

#include <bitset>

namespace binnacle::helm {

constexpr std::uint8_t neutralNavigation = 0x88;

/// Holds the two data bytes of a NAVIGATION packet.
struct CommandBytes {
    bool operator==(const CommandBytes &) const = default;

    std::uint8_t navigation = neutralNavigation;
    std::uint8_t special = 0;
};

/// Holds what a helm asks for, and what a boat's outputs are set to.
struct Controls {
    static Controls decode(const Profile &profile, CommandBytes bytes);
    [[nodiscard]] CommandBytes encode(const Profile &profile) const;

    [[nodiscard]] bool isSteering() const { return speed != 0 || direction != 0; }
    bool operator==(const Controls &) const = default;

    /// The motor runs from -1, full astern, to 1.
    double speed = 0;
    /// The rudder goes from -1, hard to port, to 1.
    double direction = 0;
    /// The pump runs from 0 to 1.
    double pump = 0;
    bool special1 = false;
    bool special2 = false;
};

/// Returns the navigation byte that the original helm's magnetic sensors give: the first one that is high wins.
std::uint8_t navigationFromSensors(const Profile &profile, std::bitset<sensorCount> high);

} // namespace binnacle::helm
