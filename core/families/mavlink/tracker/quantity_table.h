#pragma once

#include "core/flight/firmware.h"
#include "core/flight/quantities.h"
#include "core/log/source/packet_log.h"

namespace binnacle::mavlink {

/// Says which messages give each flight quantity.
std::vector<QuantityRow> quantityTable();

/// VIBRATION's fields mean one thing to PX4 and another to the rest, so the tracker repeats it under this derived
/// topic.
std::string_view vibrationTopicOf(Autopilot autopilot);
/// Returns the messages that the tracker needs to give records of these topics, or nothing if it needs all.
std::optional<TopicNames> messagesBehind(TopicNames topics);

} // namespace binnacle::mavlink
