#include "core/families/mavlink/tracker/vehicle.h"

namespace binnacle::mavlink {

bool isEquipmentType(std::uint8_t type)
{
    switch (type) {
    case 6: // GCS
    case 18: // ONBOARD_CONTROLLER
    case 26: // GIMBAL
    case 27: // ADSB
    case 30: // CAMERA
    case 31: // CHARGING_STATION
    case 32: // FLARM
    case 33: // SERVO
    case 34: // ODID
    case 36: // BATTERY
    case 37: // PARACHUTE
    case 38: // LOG
    case 39: // OSD
    case 40: // IMU
    case 41: // GPS
    case 42: // WINCH
    case 44: // ILLUMINATOR
    case 48: // GRIPPER
    case 49: // RADIO
        return true;
    default: return false;
    }
}

Heartbeat Heartbeat::of(const Message &message)
{
    const auto whole = [&message](std::string_view field) { return std::uint32_t(toBits(message.number(field))); };
    return {std::uint8_t(whole("type")), Autopilot(whole("autopilot")), std::uint8_t(whole("base_mode")),
            whole("custom_mode"), std::uint8_t(whole("system_status"))};
}

} // namespace binnacle::mavlink
