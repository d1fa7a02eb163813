#include "core/families/mavlink/tracker/contact.h"

#include "core/base/text.h"

namespace binnacle::mavlink {

Deadline missingTime(const Source &source)
{
    // Four heartbeats have been missed by then, and the alert still reaches the user within the timeout.
    constexpr Duration margin = 500ms;
    const bool isWatched = source.isArmed() && source.isVehicle() && !source.isMissing;
    return isWatched ? Deadline(source.lastHeard + source.timeout() - margin) : std::nullopt;
}

void reportMissing(const Source &source, Timestamp time, RecordSink &out)
{
    out.addEvent({time, Event::Severity::Fault, Text::tr("%1 has gone silent while armed").arg(source.name())});
}

void resumeContact(Source &source, Timestamp time, RecordSink &out)
{
    source.contactSince = time;
    if (!std::exchange(source.isMissing, false))
        return;
    const QString text =
        Text::tr("%1 is heard again, after %2 of silence").arg(source.name(), formatAge(time - source.lastHeard));
    out.addEvent({.time = time, .severity = Event::Severity::Warning, .text = text, .endsFault = true});
}

void noteRestart(Source &source, Timestamp time)
{
    source.restartTime = source.contactSince = time;
}

void followUptime(Source &source, Latest &previous, ByteView payload, std::size_t uptimeOffset)
{
    // Version 2 leaves off trailing zeros.
    std::uint32_t uptimeMs = 0;
    if (uptimeOffset < payload.size())
        std::memcpy(&uptimeMs, &payload[uptimeOffset], std::min(sizeof(uptimeMs), payload.size() - uptimeOffset));
    if (uptimeMs == 0)
        return;
    const std::chrono::milliseconds uptime(uptimeMs);
    const std::chrono::milliseconds before(std::exchange(previous.uptimeMs, uptimeMs));
    // A frame that took a slower route is older too, but its sender has been up for longer than it was unheard.
    const bool hasJustStarted = uptime <= source.lastHeard - previous.time + 5s;
    const bool isAfterRestart = previous.time < source.restartTime;
    if (hasJustStarted && uptime + 500ms < before && !isAfterRestart) {
        source.loss.rollBackTo(previous.lostAtUptime);
        noteRestart(source, source.lastHeard);
    } else if (isAfterRestart && !hasJustStarted && before > 0ms && uptime > before) {
        source.restartTime.reset();
    }
    previous.lostAtUptime = source.loss.lost();
}

} // namespace binnacle::mavlink
