#include "core/families/mavlink/tracker/high_latency.h"

namespace binnacle::mavlink {

Heartbeat heartbeatOfHighLatency(const Message &message, const Heartbeat &before)
{
    Heartbeat now = Heartbeat::of(message);
    // The field has 16 bits, so PX4 sends the upper half of its mode.
    if (now.autopilot == Autopilot::Px4)
        now.customMode <<= 16;
    // ArduPilot puts its `base_mode`, whose lowest bit is always set, into a spare field. No other firmware says
    // whether it is armed, but only an armed vehicle has its throttle open.
    const auto spare = std::uint8_t(toBits(message.number("custom0")));
    if (now.autopilot == Autopilot::ArduPilot && (spare & 1) != 0)
        now.baseMode = spare;
    else if (message.number("throttle") > 0 || (before.isArmed() && message.number("groundspeed") > 0))
        now.baseMode = Heartbeat::armedFlag;
    return now;
}

SensorMasks masksOfHighLatency(const Message &message, const SensorMasks &before)
{
    using enum Sensor;
    // These pair the bits of HL_FAILURE_FLAG with sensors. The offboard link and the mission are none.
    static constexpr auto flagged = std::to_array<std::pair<int, Sensor>>({{0, Gps},
                                                                           {1, Airspeed},
                                                                           {2, Barometer},
                                                                           {3, Accelerometer},
                                                                           {4, Gyro},
                                                                           {5, Compass},
                                                                           {6, Terrain},
                                                                           {7, Battery},
                                                                           {8, RcReceiver},
                                                                           {10, Propulsion},
                                                                           {11, Geofence},
                                                                           {12, Ahrs}});
    const std::uint64_t flags = toBits(message.number("failure_flags"));
    SensorMasks masks = before;
    for (const auto &[flag, sensor] : flagged) {
        const std::uint64_t bit = std::uint64_t(1) << int(sensor);
        const bool hasFailed = (flags >> flag & 1) != 0;
        if (hasFailed || sensor == Gyro || sensor == Accelerometer || sensor == Ahrs) {
            masks.present |= bit;
            masks.enabled |= bit;
        }
        masks.health = hasFailed ? masks.health & ~bit : masks.health | (masks.present & bit);
    }
    return masks;
}

} // namespace binnacle::mavlink
