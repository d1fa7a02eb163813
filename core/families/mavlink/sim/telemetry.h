#pragma once

#include "core/families/mavlink/sim/flight.h"
#include "core/world/dice.h"

namespace binnacle::mavlink {

constexpr double homeLatitudeDeg = 54.18;
constexpr double homeLongitudeDeg = 7.91;

/// Represents a message that the simulated vehicle can stream.
struct Stream {
    std::uint32_t messageId = 0;
    /// Its group for REQUEST_DATA_STREAM; 0 for one that is always sent.
    int group = 0;
    /// This is what PX4 sends unasked, and what "default" means.
    Duration usualInterval{};
};

std::span<const Stream> simulatedStreams();

Message telemetryMessage(std::uint32_t messageId, Duration sinceBoot, Autopilot autopilot, world::Dice &noise);

} // namespace binnacle::mavlink
