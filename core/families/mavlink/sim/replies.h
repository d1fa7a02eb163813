#pragma once

#include "core/families/mavlink/sim/flight.h"

namespace binnacle::mavlink {

/// Returns what the simulated vehicle says to a request for its parameters, mission, clock or version, without the
/// target. The result is empty for any other message.
std::vector<Message> repliesTo(const Message &request, Autopilot autopilot, Duration sinceBoot,
                               std::span<const FlightScript::MissionItem> mission);

Message autopilotVersion(Autopilot autopilot);

} // namespace binnacle::mavlink
