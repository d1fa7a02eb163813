#include "core/families/mavlink/protocol/sys_status.h"

#include "core/base/text.h"

namespace binnacle::mavlink {

namespace {
constexpr int reverseMotorBit = 23;
constexpr int preArmBit = 28;
constexpr int extensionUsedBit = 31;
} // namespace

const std::array<std::string_view, 6> SensorMasks::fieldNames{
    "onboard_control_sensors_present",          "onboard_control_sensors_enabled",
    "onboard_control_sensors_health",           "onboard_control_sensors_present_extended",
    "onboard_control_sensors_enabled_extended", "onboard_control_sensors_health_extended"};

// PX4 fills the extended masks without setting bit 31, so they are read whatever it says.
SensorMasks SensorMasks::of(const std::array<double, 6> &fields)
{
    const auto joined = [&fields](std::size_t mask) {
        return (toBits(fields[mask]) & 0xFFFF'FFFF) | toBits(fields[mask + 3]) << 32;
    };
    return {joined(0), joined(1), joined(2)};
}

SensorState SensorMasks::stateOf(int bit, Autopilot autopilot) const
{
    using enum SensorState;
    const bool isPresent = (present >> bit & 1) != 0;
    const bool isEnabled = (enabled >> bit & 1) != 0;
    const bool isHealthy = (health >> bit & 1) != 0;
    if (isEmpty() || (hasFillerBits() && bit >= 16))
        return Absent;
    if (bit == extensionUsedBit || bit == reverseMotorBit)
        return (bit == extensionUsedBit ? isPresent : isEnabled) ? Set : Absent;
    if (bit == preArmBit && autopilot == Autopilot::Px4 && !isEnabled)
        return isHealthy ? Healthy : NotReady;
    if (!isPresent)
        return isEnabled && !isHealthy ? Missing : Absent;
    if (!isEnabled)
        return Disabled;
    return isHealthy ? Healthy : Failing;
}

std::vector<int> SensorMasks::faultyBits(Autopilot autopilot) const
{
    std::vector<int> bits;
    for (int bit = 0; bit < bitCount; ++bit) {
        if (isFault(stateOf(bit, autopilot)))
            bits.push_back(bit);
    }
    return bits;
}

QString sensorName(int bit)
{
    static constexpr std::array<const char *, SensorMasks::namedBitCount> names{
        QT_TRANSLATE_NOOP("binnacle::Text", "Gyro"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Accelerometer"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Compass"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Barometer"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Airspeed"),
        QT_TRANSLATE_NOOP("binnacle::Text", "GPS"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Optical flow"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Vision position"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Laser position"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Ground truth"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Rate control"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Attitude control"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Yaw control"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Altitude control"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Position control"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Motor outputs"),
        QT_TRANSLATE_NOOP("binnacle::Text", "RC receiver"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Gyro 2"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Accelerometer 2"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Compass 2"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Geofence"),
        QT_TRANSLATE_NOOP("binnacle::Text", "AHRS"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Terrain"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Motors reversed"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Logging"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Battery"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Proximity"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Satellite link"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Pre-arm check"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Avoidance"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Propulsion"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Extended masks"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Recovery system"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Leak detector"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Gyro 3"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Accelerometer 3"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Gyro 4"),
        QT_TRANSLATE_NOOP("binnacle::Text", "Accelerometer 4")};
    return bit < SensorMasks::namedBitCount ? Text::tr(names.at(bit)) : Text::tr("Extended bit %1").arg(bit - 32);
}

QString stateName(SensorState state, int bit)
{
    switch (state) {
    case SensorState::Failing: return bit == preArmBit ? Text::tr("not ready") : Text::tr("not healthy");
    case SensorState::Missing: return Text::tr("required but missing");
    case SensorState::NotReady: return Text::tr("not ready");
    case SensorState::Healthy: return Text::tr("healthy");
    case SensorState::Set: return Text::tr("yes");
    case SensorState::Disabled: return Text::tr("disabled");
    case SensorState::Absent: break;
    }
    return Text::tr("absent");
}

std::string_view stateKey(SensorState state)
{
    constexpr std::array<std::string_view, 7> keys{"failing", "missing",  "not_ready", "healthy",
                                                   "set",     "disabled", "absent"};
    return keys[std::size_t(state)];
}

// The sentinels are spelled out because older dialect files do not declare them.
SysStatus SysStatus::of(const Message &message)
{
    // The names are in the order of the definition, so that `number()` finds each field at its first look.
    std::array<double, 6> masks{};
    for (const std::size_t basic : {0, 1, 2})
        masks[basic] = message.number(SensorMasks::fieldNames[basic]);
    SysStatus status{.loadPercent = message.number("load") / 10};
    if (const double millivolts = message.number("voltage_battery"); millivolts != 0xFFFF && millivolts != 0)
        status.voltageV = millivolts / 1000;
    if (const double centiamps = message.number("current_battery"); centiamps != -1)
        status.currentA = centiamps / 100;
    if (const double percent = message.number("battery_remaining"); percent != -1)
        status.remainingPercent = percent;
    status.dropRatePercent = message.number("drop_rate_comm") / 100;
    static constexpr std::array<std::string_view, 5> counters{"errors_comm", "errors_count1", "errors_count2",
                                                              "errors_count3", "errors_count4"};
    for (std::size_t i = 0; i < counters.size(); ++i)
        status.errorCounts[i] = int(toBits(message.number(counters[i])));
    for (const std::size_t extended : {3, 4, 5})
        masks[extended] = message.number(SensorMasks::fieldNames[extended]);
    status.masks = SensorMasks::of(masks);
    return status;
}

} // namespace binnacle::mavlink
