#pragma once

#include "core/families/mavlink/tracker/component.h"

namespace binnacle::mavlink {

/// These topics follow each report with what the tracker then believes. So a late second link changes nothing in them,
/// and a high-latency link has them too. They need every frame of a log, for its sequence number.
namespace derived {
/// It has the fields of HEARTBEAT.
constexpr std::string_view heartbeat = "(heartbeat)";
/// It has the masks of SYS_STATUS, and `autopilot`.
constexpr std::string_view sensors = "(sensors)";
} // namespace derived

/// The component must have an identity.
Record heartbeatRecordOf(const Component &component, Timestamp time);
/// The component must have masks.
Record sensorsRecordOf(const Component &component, Timestamp time);

} // namespace binnacle::mavlink
