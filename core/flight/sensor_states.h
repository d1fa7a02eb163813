#pragma once

#include "core/base/record.h"
#include "core/flight/firmware.h"

namespace binnacle {

/// Names the bits of `SensorMasks` that Binnacle sets or treats apart. The numbers are those of MAVLink's SYS_STATUS.
enum class Sensor {
    Gyro = 0,
    Accelerometer = 1,
    Compass = 2,
    Barometer = 3,
    Airspeed = 4,
    Gps = 5,
    Rangefinder = 8,
    PositionControl = 14,
    MotorOutputs = 15,
    RcReceiver = 16,
    Geofence = 20,
    Ahrs = 21,
    Terrain = 22,
    Logging = 24,
    Battery = 25,
    Propulsion = 30,
    RecoverySystem = 32
};

/// The states are in the order that a grid shows them.
enum class SensorState {
    Failing,
    /// The sensor is required but missing: it is enabled, yet neither present nor healthy.
    Missing,
    /// PX4's pre-arm check fails. That is no sensor's fault, and up to 1.13 it says so throughout a flight.
    NotReady,
    Healthy,
    /// The bit is a statement rather than a device, and is true. Or a control loop is in use, and nothing more is said
    /// of it.
    Set,
    Disabled,
    Absent
};

constexpr bool isFault(SensorState state)
{
    return state == SensorState::Failing || state == SensorState::Missing;
}

/// Bits 0 to 31 are the three masks, and 32 to 63 the extended ones.
struct SensorMasks {
    static constexpr int bitCount = 64;
    static constexpr int namedBitCount = 38;
    /// The masks are present, enabled and health, and then their extended forms.
    static const std::array<std::string_view, 6> fieldNames;

    static SensorMasks of(const std::array<double, 6> &fields);
    /// Reads what `appendTo()` has written.
    static SensorMasks of(const Record &record);
    void appendTo(Record &record) const;
    /// Returns these masks, knowing what the same vehicle has reported `before`.
    [[nodiscard]] SensorMasks following(const SensorMasks &before) const;

    [[nodiscard]] SensorState stateOf(int bit, Autopilot autopilot) const;
    /// Simple autopilots send only zeros, which is not "all well".
    [[nodiscard]] bool isEmpty() const { return (present | enabled | health) == 0; }
    /// ArduPilot of 2013 sets every bit that it does not use.
    [[nodiscard]] bool hasFillerBits() const { return present >> 16 == 0xFFFF; }
    [[nodiscard]] std::vector<int> faultyBits(Autopilot autopilot) const;

    /// Masks are equal by what was reported.
    bool operator==(const SensorMasks &other) const
    {
        return present == other.present && enabled == other.enabled && health == other.health;
    }

    std::uint64_t present = 0;
    std::uint64_t enabled = 0;
    std::uint64_t health = 0;
    /// Much firmware, such as ArduCopter before May 2020, enables its control loops and never calls them healthy. So a
    /// loop can fail only if its bit is set here.
    std::uint64_t wasHealthy = 0;
};

/// Adds an event for each sensor that has begun or ceased to be at fault. A fault that was only a warning on the ground
/// is an alert once the vehicle is armed with it, so `isNewlyArmed` repeats those that last.
void addSensorEvents(const SensorMasks &before, const SensorMasks &after, Autopilot autopilot, bool isArmed,
                     bool isNewlyArmed, Timestamp time, RecordSink &out);

QString sensorName(int bit);
/// The words are neutral, because a low battery or a GPS that is still searching clears the same bit as a broken one.
QString stateName(SensorState state, int bit);
/// Returns an English word that never changes, for scripts.
std::string_view stateKey(SensorState state);

} // namespace binnacle
