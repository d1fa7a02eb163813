#include "core/families/mavlink/tracker/vehicle.h"

#include "core/base/text.h"

namespace binnacle::mavlink {

namespace {

struct Firmware {
    QStringView name;
    /// The names are in the order of their numbers, with commas between. Pilots know them in English, so they are not
    /// translated.
    QStringView modes;
};

Firmware arduPilotFor(std::uint8_t type)
{
    switch (type) {
    case 1:
    case 19:
    case 20:
    case 21:
    case 22:
    case 23:
    case 24:
    case 25:
        return {u"ArduPlane",
                u"Manual,Circle,Stabilize,Training,Acro,FBWA,FBWB,Cruise,Autotune,,Auto,RTL,Loiter,Takeoff,"
                u"Avoid ADS-B,Guided,Initialising,QStabilize,QHover,QLoiter,QLand,QRTL,QAutotune,QAcro,Thermal,"
                u"Loiter to QLand,Autoland"};
    case 10:
    case 11:
        return {
            u"ArduRover",
            u"Manual,Acro,,Steering,Hold,Loiter,Follow,Simple,Dock,Circle,Auto,RTL,Smart RTL,,,Guided,Initialising"};
    case 12:
        return {u"ArduSub",
                u"Stabilize,Acro,Depth Hold,Auto,Guided,,,Circle,,Surface,,,,,,,Position Hold,,,Manual,Motor "
                u"Detect,Surftrak"};
    case 5: return {u"AntennaTracker", u"Manual,Stop,Scan,Servo Test,Guided,,,,,,Auto,,,,,,Initialising"};
    case 2:
    case 3:
    case 4:
    case 13:
    case 14:
    case 15:
    case 29:
    case 35:
        return {u"ArduCopter",
                u"Stabilize,Acro,Altitude Hold,Auto,Guided,Loiter,RTL,Circle,Position,Land,OF Loiter,Drift,,Sport,Flip,"
                u"Autotune,Position Hold,Brake,Throw,Avoid ADS-B,Guided No GPS,Smart RTL,Flow Hold,Follow,ZigZag,"
                u"System ID,Autorotate,Auto RTL,Turtle"};
    default: return {u"ArduPilot", {}};
    }
}

QString nameAt(QStringView names, std::uint32_t number)
{
    return names.split(u',').value(number).toString();
}

QString px4ModeName(std::uint32_t customMode)
{
    constexpr std::uint32_t automatic = 4;
    const std::uint32_t mainMode = (customMode >> 16) & 0xFF;
    if (mainMode == automatic)
        return nameAt(u",Ready,Takeoff,Hold,Mission,Return,Land,,Follow Me,Precision Land,VTOL Takeoff",
                      customMode >> 24);
    return nameAt(u",Manual,Altitude,Position,,Acro,Offboard,Stabilized,Rattitude,Simple,Termination", mainMode);
}

} // namespace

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
            whole("custom_mode")};
}

QString Heartbeat::modeName() const
{
    QString name;
    if (autopilot == Autopilot::ArduPilot)
        name = nameAt(arduPilotFor(type).modes, customMode);
    else if (autopilot == Autopilot::Px4)
        name = px4ModeName(customMode);
    return name.isEmpty() ? Text::tr("Mode %1").arg(customMode) : name;
}

QString Heartbeat::firmwareName() const
{
    if (autopilot == Autopilot::ArduPilot)
        return arduPilotFor(type).name.toString();
    return autopilot == Autopilot::Px4 ? u"PX4"_s : Text::tr("Autopilot");
}

} // namespace binnacle::mavlink
