#pragma once

#include "core/families/mavlink/tracker/source.h"

/// How a source's silences and restarts are noticed, and the events that they make.
namespace binnacle::mavlink {

/// When an armed vehicle counts as missing, unless it is heard first. There is no such time for any other source.
Deadline missingTime(const Source &source);
void reportMissing(const Source &source, Timestamp time, RecordSink &out);
/// Call this for the first frame after a break in contact, before `lastHeard` moves.
void resumeContact(Source &source, Timestamp time, RecordSink &out);

void noteRestart(Source &source, Timestamp time);
/// Compares a frame's `time_boot_ms` with that of `previous`, which is the last frame of the same message.
void followUptime(Source &source, Latest &previous, ByteView payload, std::size_t uptimeOffset);

} // namespace binnacle::mavlink
