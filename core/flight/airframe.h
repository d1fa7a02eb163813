#pragma once

#include "core/flight/firmware.h"
#include "core/flight/parameters/parameter_set.h"

namespace binnacle {

/// Says what kind of vehicle it is, as far as that decides how its flights are judged.
struct Airframe {
    enum class Kind : std::uint8_t {
        Unknown,
        Multirotor,
        Helicopter,
        Plane,
        Vtol,
        Tailsitter,
        Airship,
        Rover,
        Boat,
        Submarine,
        AntennaTracker
    };

    /// `vehicleType` is MAVLink's MAV_TYPE. Without it, the parameters tell.
    static Airframe of(std::optional<int> vehicleType, const Firmware &firmware, const ParameterSet &parameters);

    [[nodiscard]] bool canFly() const { return kind < Kind::Rover; }
    [[nodiscard]] bool isRotorcraft() const { return kind == Kind::Multirotor || kind == Kind::Helicopter; }
    [[nodiscard]] bool hasWings() const { return kind >= Kind::Plane && kind <= Kind::Tailsitter; }
    [[nodiscard]] QString name() const;
    /// Returns an English word that never changes, for scripts.
    [[nodiscard]] std::string_view key() const;

    Kind kind = Kind::Unknown;
    /// This is 0 where the type does not tell.
    int rotorCount = 0;
    bool isSimulated = false;
};

} // namespace binnacle
