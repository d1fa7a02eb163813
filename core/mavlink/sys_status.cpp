#include "core/mavlink/sys_status.h"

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
    const QStringList names{Text::tr("Gyro"),
                            Text::tr("Accelerometer"),
                            Text::tr("Compass"),
                            Text::tr("Barometer"),
                            Text::tr("Airspeed"),
                            Text::tr("GPS"),
                            Text::tr("Optical flow"),
                            Text::tr("Vision position"),
                            Text::tr("Laser position"),
                            Text::tr("Ground truth"),
                            Text::tr("Rate control"),
                            Text::tr("Attitude control"),
                            Text::tr("Yaw control"),
                            Text::tr("Altitude control"),
                            Text::tr("Position control"),
                            Text::tr("Motor outputs"),
                            Text::tr("RC receiver"),
                            Text::tr("Gyro 2"),
                            Text::tr("Accelerometer 2"),
                            Text::tr("Compass 2"),
                            Text::tr("Geofence"),
                            Text::tr("AHRS"),
                            Text::tr("Terrain"),
                            Text::tr("Motors reversed"),
                            Text::tr("Logging"),
                            Text::tr("Battery"),
                            Text::tr("Proximity"),
                            Text::tr("Satellite link"),
                            Text::tr("Pre-arm check"),
                            Text::tr("Avoidance"),
                            Text::tr("Propulsion"),
                            Text::tr("Extended masks"),
                            Text::tr("Recovery system"),
                            Text::tr("Leak detector"),
                            Text::tr("Gyro 3"),
                            Text::tr("Accelerometer 3"),
                            Text::tr("Gyro 4"),
                            Text::tr("Accelerometer 4")};
    return names.value(bit, Text::tr("Extended bit %1").arg(bit - 32));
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
    // In the order of the definition, in which `number()` finds each field at its first look.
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
