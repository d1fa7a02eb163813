#pragma once

#include "core/families/mavlink/sim/flight.h"
#include "core/world/dice.h"

namespace binnacle::mavlink {

constexpr double homeAltitudeM = 4;

/// Returns the latitude and the longitude of a place that is so far north (x) and east (y) of home.
std::pair<double, double> degreesOf(world::Vec2 positionM);

/// Represents one moment at which the vehicle fills in a message.
struct Telemetry {
    const FlightState &flight;
    Duration sinceBoot;
    Autopilot autopilot;
    world::Dice &noise;
};

/// Represents a message that the simulated vehicle can stream.
struct Stream {
    [[nodiscard]] Message messageAt(const Telemetry &moment) const;

    std::uint32_t messageId = 0;
    /// Its group for REQUEST_DATA_STREAM; 0 for one that is always sent.
    int group = 0;
    /// This is what is sent unasked, and what "default" means.
    Duration usualInterval{};
    void (*fill)(Message &, const Telemetry &) = nullptr;
    /// The demo flight sends it only when it is asked for by its id.
    bool isForMission = false;
};

std::span<const Stream> simulatedStreams();

Message highLatencyMessage(const Telemetry &moment);

} // namespace binnacle::mavlink
