#include "core/flight/sensor_states.h"

#include "core/base/text.h"

#include <algorithm>

namespace binnacle {

namespace {
constexpr int reverseMotorBit = 23;
constexpr int preArmBit = 28;
constexpr int extensionUsedBit = 31;

constexpr bool isControlLoop(int bit)
{
    return bit >= 10 && bit <= 14;
}
} // namespace

const std::array<std::string_view, 6> SensorMasks::fieldNames{
    "onboard_control_sensors_present",          "onboard_control_sensors_enabled",
    "onboard_control_sensors_health",           "onboard_control_sensors_present_extended",
    "onboard_control_sensors_enabled_extended", "onboard_control_sensors_health_extended"};

// PX4 fills the extended masks without setting bit 31, so they are read whatever it says.
SensorMasks SensorMasks::of(const std::array<double, 6> &fields)
{
    const auto joined = [&fields](std::size_t mask) {
        const auto bitsOf = [](double field) { return field >= 0 && field <= 0xFFFF'FFFF ? std::uint64_t(field) : 0; };
        return bitsOf(fields[mask]) | bitsOf(fields[mask + 3]) << 32;
    };
    return {joined(0), joined(1), joined(2)};
}

SensorMasks SensorMasks::of(const Record &record)
{
    std::array<double, 6> fields{};
    std::ranges::transform(fieldNames, fields.begin(),
                           [&record](std::string_view name) { return record.number(name).value_or(0); });
    return of(fields);
}

void SensorMasks::appendTo(Record &record) const
{
    const std::array masks{present, enabled, health};
    for (std::size_t i = 0; i < fieldNames.size(); ++i)
        record.fields.emplace_back(fieldNames[i], std::uint32_t(masks[i % 3] >> (i / 3 * 32)));
}

SensorMasks SensorMasks::following(const SensorMasks &before) const
{
    return {present, enabled, health, before.wasHealthy | (before.enabled & before.health)};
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
    if (bit == preArmBit && autopilot == Autopilot::Px4)
        return isHealthy ? Healthy : NotReady;
    if (isControlLoop(bit) && isEnabled && !isHealthy && (wasHealthy >> bit & 1) == 0)
        return isPresent ? Set : Absent;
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
    case SensorState::Set: return isControlLoop(bit) ? Text::tr("in use") : Text::tr("yes");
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

void addSensorEvents(const SensorMasks &before, const SensorMasks &after, Autopilot autopilot, bool isArmed,
                     bool isNewlyArmed, Timestamp time, RecordSink &out)
{
    using Severity = Event::Severity;
    if (after == before && !isNewlyArmed)
        return;
    for (int bit = 0; bit < SensorMasks::bitCount; ++bit) {
        const SensorState was = before.stateOf(bit, autopilot);
        const SensorState is = after.stateOf(bit, autopilot);
        if ((was == is && !isNewlyArmed) || (!isFault(was) && !isFault(is)))
            continue;
        // On the ground, sensors that are still starting up are nothing to raise an alert for.
        const Severity severity = !isFault(is) ? Severity::Info : isArmed ? Severity::Fault : Severity::Warning;
        out.addEvent({time, severity, "sensor_changed", "%1: %2", {sensorName(bit), stateName(is, bit)}});
    }
}

} // namespace binnacle
