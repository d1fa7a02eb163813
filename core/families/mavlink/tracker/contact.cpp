#include "core/families/mavlink/tracker/contact.h"

#include "core/base/text.h"

#include <cstring>

namespace binnacle::mavlink {

namespace {

/// Makes the event of a restart at `bootTime`. The source's `uptimeTime` is still that of before.
Event restartEvent(const Component &component, Timestamp bootTime, Duration oldUptime)
{
    // Its first heartbeats may come before its new uptime does, and they say that it is disarmed.
    const Timestamp lastAlive = std::max(component.uptimeTime, bootTime - 5s);
    const bool wasArmed = component.armTime && component.armTime <= lastAlive
        && (!component.disarmTime || component.disarmTime > lastAlive);
    Event event{.time = component.lastHeard,
                .code = "restarted",
                .sentence = Text::trNoop("%1 has restarted, after running for %2"),
                .arguments = {component.name(), formatClock(oldUptime)}};
    if (wasArmed && bootTime - component.uptimeTime <= 30s) {
        event.severity = Event::Severity::Fault;
        event.sentence = Text::trNoop("%1 has restarted while armed, after running for %2");
    } else if (wasArmed) {
        // That is time enough to land and to change the battery.
        event.severity = Event::Severity::Warning;
        event.sentence = Text::trNoop("%1 has restarted. It was armed when it was last heard, after running for %2");
    }
    return event;
}

/// The reader shifts the times of a log whose own clock steps, as it does where two logs were joined.
bool hasClockStepped(const LatestMessage &previous, const Packet &packet)
{
    const Duration shiftBefore = previous.time - previous.writtenTime.value_or(previous.time);
    return abs(packet.time - packet.writtenTime.value_or(packet.time) - shiftBefore) > 1s;
}

void suspectRestart(Component &component, Duration uptime, std::chrono::milliseconds oldUptime, RecordSink &out)
{
    component.unreportedRestart = {restartEvent(component, component.lastHeard - uptime, oldUptime),
                                   std::uint32_t(oldUptime.count())};
    // Without a pause, the frame may be the first of a second link that lags. The first link then soon speaks again.
    if (component.resumeTime > component.uptimeTime)
        reportRestart(component, component.lastHeard, out);
    else
        component.unreportedRestart->event.time += 2s;
}

} // namespace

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

void reportRestart(Component &component, Timestamp time, RecordSink &out)
{
    Event event = std::exchange(component.unreportedRestart, std::nullopt)->event;
    event.time = time;
    out.addEvent(event);
    component.lateFrames.forgetFrames();
    component.px4Events = {};
}

void followUptime(Component &component, LatestMessage &previous, const Packet &packet, ByteView uptimeBytes,
                  RecordSink &out)
{
    // Version 2 leaves off trailing zeros.
    std::uint32_t uptimeMs = 0;
    if (!uptimeBytes.empty())
        std::memcpy(&uptimeMs, uptimeBytes.data(), std::min(sizeof(uptimeMs), uptimeBytes.size()));
    if (uptimeMs == 0 || component.lateFrames.isFromSecondLink())
        return;
    if (component.unreportedRestart && uptimeMs >= component.unreportedRestart->oldUptimeMs)
        component.unreportedRestart.reset();
    const std::chrono::milliseconds uptime(uptimeMs);
    const std::chrono::milliseconds before(std::exchange(previous.uptimeMs, uptimeMs));
    // A frame that took a slower route is older too, but its sender has been up for longer than it was unheard.
    const bool hasJustStarted = uptime <= packet.time - previous.time + 5s;
    const bool isAfterRestart = previous.time < component.restartTime;
    if (hasJustStarted && uptime + 500ms < before && previous.time >= component.provenRestartTime) {
        component.loss.rollBackTo(previous.lostAtUptime);
        if (!isAfterRestart)
            noteRestart(component, packet.time);
        component.provenRestartTime = packet.time;
        if (component.isVehicle() && !hasClockStepped(previous, packet))
            suspectRestart(component, uptime, before, out);
    } else if (isAfterRestart && !hasJustStarted && before > 0ms && uptime > before) {
        component.restartTime.reset();
    }
    previous.lostAtUptime = component.loss.lost();
    component.uptimeTime = packet.time;
}

} // namespace binnacle::mavlink
