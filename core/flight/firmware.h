#pragma once

#include <QString>

#include <optional>

namespace binnacle {

/// The numbers are those of MAVLink's MAV_AUTOPILOT.
enum class Autopilot : std::uint8_t { Generic = 0, ArduPilot = 3, None = 8, Px4 = 12 };

/// Says which firmware a vehicle runs, as far as the names of its flight modes depend on that.
struct Firmware {
    enum class Kind : std::uint8_t { Unknown, ArduPilot, Copter, Plane, Rover, Sub, Tracker, Blimp, Px4 };

    /// `vehicleType` is MAVLink's MAV_TYPE.
    static Firmware of(Autopilot autopilot, int vehicleType);

    [[nodiscard]] Autopilot autopilot() const;
    /// Returns a name like "ArduCopter" or "PX4".
    [[nodiscard]] QString name() const;
    /// Returns a name like "Loiter", or the number for a mode that we do not know. PX4's modes go by their `nav_state`.
    [[nodiscard]] QString modeName(std::uint32_t mode) const;
    /// Finds a mode by a name such as "ALT_HOLD" or "Altitude Hold".
    [[nodiscard]] std::optional<std::uint32_t> modeNamed(const QString &text) const;

    bool operator==(const Firmware &) const = default;

    Kind kind = Kind::Unknown;
    /// PX4 has reused some mode numbers. This is the 15 of its release 1.15, and is unset for "the newest".
    std::optional<int> px4Release;
};

/// Returns the "4.5.7" of a banner like "ArduCopter V4.5.7 (2a3dc4b7)", or nothing for any other text.
QString firmwareVersionIn(const QString &banner);

/// Returns the `nav_state` that PX4 sends as this `custom_mode`, or else the `custom_mode` itself.
std::uint32_t px4ModeOf(std::uint32_t customMode);

} // namespace binnacle
