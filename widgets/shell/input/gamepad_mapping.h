#pragma once

#include "widgets/common/family_ui.h"

#include <array>
#include <bitset>
#include <map>

namespace binnacle {

/// Each axis runs from -1 to 1, and each button is 0 or 1. The names are SDL's: "leftx", "righttrigger", "a", "dpup".
using PadInputs = std::map<QString, double>;

enum class PadRole { Forward, Turn, Stop, Switch1, Switch2, Switch3 };

constexpr std::size_t padRoleCount = 6;
constexpr std::size_t padSwitchCount = 3;

/// Holds what a gamepad asks for.
struct PadControls {
    [[nodiscard]] bool isAtRest() const { return stick.isAtRest() && switches.none(); }
    bool operator==(const PadControls &) const = default;

    Stick stick;
    /// These are a robot's own buttons, such as a boat's pump.
    std::bitset<padSwitchCount> switches;
    bool isStopDown = false;
};

/// Says which input does what, for every gamepad.
struct GamepadMapping {
    static constexpr double largestDeadZone = 0.5;

    /// Whatever is missing or unusable keeps its default.
    static GamepadMapping fromJson(const QJsonObject &saved);
    [[nodiscard]] QJsonObject toJson() const;

    [[nodiscard]] PadControls apply(const PadInputs &inputs) const;
    /// An input has one job, so whichever role had this one gets the other's in exchange.
    void bind(PadRole role, const QString &input);
    bool operator==(const GamepadMapping &) const = default;

    /// This is the share of a stick's travel that counts as rest.
    double deadZone = 0.15;
    /// The index is a `PadRole`. A minus in front reverses an axis.
    std::array<QString, padRoleCount> bindings{QStringLiteral("-lefty"), QStringLiteral("leftx"), QStringLiteral("b"),
                                               QStringLiteral("a"),      QStringLiteral("x"),     QStringLiteral("y")};
};

} // namespace binnacle
