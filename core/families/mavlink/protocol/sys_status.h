#pragma once

#include "core/families/mavlink/tracker/vehicle.h"

namespace binnacle::mavlink {

/// In the order that a grid shows them.
enum class SensorState {
    Failing,
    /// Required but missing: enabled, yet neither present nor healthy.
    Missing,
    /// PX4's pre-arm check, which it reports in the health mask alone.
    NotReady,
    Healthy,
    /// A bit that is a statement rather than a device, and is true.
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
    /// Present, enabled and health, then the same extended.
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
/// Neutral words: a low battery and a GPS that is still searching clear the same bit as a broken one does.
QString stateName(SensorState state, int bit);
/// An English word that never changes, for scripts.
std::string_view stateKey(SensorState state);

/// SYS_STATUS in real units. What the vehicle did not send has no value.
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
    /// Communication errors, then the autopilot's own four.
    std::array<int, 5> errorCounts{};
};

} // namespace binnacle::mavlink
