#pragma once

#include "core/families/mavlink/protocol/sys_status.h"

/// Over a satellite link, HIGH_LATENCY2 stands in for both HEARTBEAT and SYS_STATUS.
namespace binnacle::mavlink {

/// What the message does not tell stays as it was `before`.
Heartbeat heartbeatOfHighLatency(const Message &message, const Heartbeat &before);
/// A clear failure flag does not say that its sensor is fitted. So the masks list what every autopilot has, what they
/// listed `before`, and what is flagged.
SensorMasks masksOfHighLatency(const Message &message, const SensorMasks &before);

} // namespace binnacle::mavlink
