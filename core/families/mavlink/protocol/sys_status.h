#pragma once

#include "core/families/mavlink/tracker/vehicle.h"
#include "core/flight/sensor_states.h"

namespace binnacle::mavlink {

/// Holds SYS_STATUS in real units. What the vehicle did not send has no value.
struct SysStatus {
    static SysStatus of(const Message &message);

    bool operator==(const SysStatus &) const = default;

    SensorMasks masks;
    double loadPercent = 0;
    /// 0 V, which a vehicle without a battery monitor sends, counts as not sent.
    std::optional<double> voltageV;
    std::optional<double> currentA;
    std::optional<double> remainingPercent;
    double dropRatePercent = 0;
    /// The communication errors come first, and then the autopilot's own four counts.
    std::array<int, 5> errorCounts{};
};

/// SYS_STATUS wraps round above 65.5 V. From this voltage on, only the cells of BATTERY_STATUS can be believed.
constexpr double nearlyWrappingV = 60;

/// Returns the sum of the cells of a BATTERY_STATUS, unless it has none or they read 0 V.
std::optional<double> packVoltageOf(const Message &batteryStatus);

} // namespace binnacle::mavlink
