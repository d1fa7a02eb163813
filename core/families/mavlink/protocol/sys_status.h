#pragma once

#include "core/families/mavlink/tracker/vehicle.h"

namespace binnacle::mavlink {

/// The states are in the order that a grid shows them.
enum class SensorState {
    Failing,
    /// The sensor is required but missing: it is enabled, yet neither present nor healthy.
    Missing,
    /// PX4's pre-arm check fails. PX4 reports that in the health mask alone.
    NotReady,
    Healthy,
    /// The bit is a statement rather than a device, and is true.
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

    [[nodiscard]] SensorState stateOf(int bit, Autopilot autopilot) const;
    /// Simple autopilots send only zeros, which is not "all well".
    [[nodiscard]] bool isEmpty() const { return (present | enabled | health) == 0; }
    /// ArduPilot of 2013 sets every bit that it does not use.
    [[nodiscard]] bool hasFillerBits() const { return present >> 16 == 0xFFFF; }
    [[nodiscard]] std::vector<int> faultyBits(Autopilot autopilot) const;

    bool operator==(const SensorMasks &) const = default;

    std::uint64_t present = 0;
    std::uint64_t enabled = 0;
    std::uint64_t health = 0;
};

QString sensorName(int bit);
/// The words are neutral, because a low battery or a GPS that is still searching clears the same bit as a broken one.
QString stateName(SensorState state, int bit);
/// Returns an English word that never changes, for scripts.
std::string_view stateKey(SensorState state);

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

} // namespace binnacle::mavlink
