#pragma once

#include "core/families/mavlink/protocol/message.h"
#include "core/flight/firmware.h"

namespace binnacle::mavlink {

/// Returns whether a MAV_TYPE is a ground station or a part of a vehicle.
bool isEquipmentType(std::uint8_t type);

struct Heartbeat {
    static constexpr std::uint8_t genericType = 0;
    static constexpr std::uint8_t groundStationType = 6;
    static constexpr std::uint8_t armedFlag = 0x80;

    static Heartbeat of(const Message &message);

    /// Cameras, gimbals and ground stations send heartbeats too, and some of them name an autopilot.
    [[nodiscard]] bool isVehicle() const { return autopilot != Autopilot::None && !isEquipmentType(type); }
    [[nodiscard]] bool isArmed() const { return (baseMode & armedFlag) != 0; }
    /// Returns whether its `system_status` is critical, an emergency, or flight termination.
    [[nodiscard]] bool isCritical() const { return systemStatus == 5 || systemStatus == 6 || systemStatus == 8; }
    [[nodiscard]] Firmware firmware() const { return Firmware::of(autopilot, type); }
    /// Returns the number that `Firmware::modeName()` takes.
    [[nodiscard]] std::uint32_t mode() const
    {
        return autopilot == Autopilot::Px4 ? px4ModeOf(customMode) : customMode;
    }
    [[nodiscard]] QString modeName() const { return firmware().modeName(mode()); }

    bool operator==(const Heartbeat &) const = default;

    std::uint8_t type = 0;
    Autopilot autopilot = Autopilot::Generic;
    std::uint8_t baseMode = 0;
    std::uint32_t customMode = 0;
    std::uint8_t systemStatus = 0;
};

/// A vehicle that has not been heard for this long is stale.
constexpr Duration heartbeatTimeout = 5s;
constexpr Duration highLatencyTimeout = 1min;
/// A longer silence is a break in contact, during which any message may have been missed.
constexpr Duration longestGapInContact = 3s;

} // namespace binnacle::mavlink
