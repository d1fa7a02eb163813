#pragma once

#include "core/families/mavlink/tracker/component.h"

/// These functions notice a source's silences and restarts, and make the events for them.
namespace binnacle::mavlink {

/// Returns when an armed vehicle counts as missing, unless it is heard first. There is no such time for any other
/// source.
std::optional<Timestamp> missingTime(const Component &component);
void reportMissing(const Component &component, Timestamp time, RecordSink &out);
/// Call this for the first frame after a break in contact, before `lastHeard` moves.
void resumeContact(Component &component, Timestamp time, RecordSink &out);

void noteRestart(Component &component, Timestamp time);
/// Compares a frame's `time_boot_ms`, with which `uptimeBytes` begins, with that of `previous`, which is the last frame
/// of the same message.
void followUptime(Component &component, LatestMessage &previous, const Packet &packet, ByteView uptimeBytes,
                  RecordSink &out);
/// Makes the event of the source's `unreportedRestart`.
void reportRestart(Component &component, Timestamp time, RecordSink &out);

} // namespace binnacle::mavlink
