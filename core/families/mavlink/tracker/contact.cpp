#include "core/families/mavlink/tracker/contact.h"

#include "core/base/text.h"

namespace binnacle::mavlink {

std::optional<Timestamp> missingTime(const Component &component)
{
    // Four heartbeats have been missed by then, and the alert still reaches the user within the timeout.
    constexpr Duration margin = 500ms;
    const bool isWatched = component.isArmed() && component.isVehicle() && !component.isMissing;
    return isWatched ? std::optional<Timestamp>(component.lastHeard + component.timeout() - margin) : std::nullopt;
}

void reportMissing(const Component &component, Timestamp time, RecordSink &out)
{
    out.addEvent({time,
                  Event::Severity::Fault,
                  "mavlink.silent_while_armed",
                  Text::trNoop("%1 has gone silent while armed"),
                  {component.name()}});
}

void resumeContact(Component &component, Timestamp time, RecordSink &out)
{
    component.contactSince = time;
    if (!std::exchange(component.isMissing, false))
        return;
    out.addEvent({.time = time,
                  .severity = Event::Severity::Warning,
                  .code = "mavlink.heard_again",
                  .sentence = Text::trNoop("%1 is heard again, after %2 of silence"),
                  .arguments = {component.name(), formatAge(time - component.lastHeard)},
                  .endsFault = true});
}

void noteRestart(Component &component, Timestamp time)
{
    component.restartTime = component.contactSince = time;
}

void followUptime(Component &component, LatestMessage &previous, ByteView payload, std::size_t uptimeOffset)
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
    const bool hasJustStarted = uptime <= component.lastHeard - previous.time + 5s;
    const bool isAfterRestart = previous.time < component.restartTime;
    if (hasJustStarted && uptime + 500ms < before && !isAfterRestart) {
        component.loss.rollBackTo(previous.lostAtUptime);
        noteRestart(component, component.lastHeard);
    } else if (isAfterRestart && !hasJustStarted && before > 0ms && uptime > before) {
        component.restartTime.reset();
    }
    previous.lostAtUptime = component.loss.lost();
}

} // namespace binnacle::mavlink
