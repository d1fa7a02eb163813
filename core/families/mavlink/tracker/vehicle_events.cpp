#include "core/families/mavlink/tracker/vehicle_events.h"

#include "core/base/text.h"
#include "core/families/mavlink/tracker/high_latency.h"

namespace binnacle::mavlink {

namespace {

using Severity = Event::Severity;

Severity severityOf(int level, const Component &speaker)
{
    constexpr int critical = 2;
    constexpr int warning = 4;
    // ArduPilot of 2013 counts the other way round: its routine texts have level 1.
    if (speaker.status && speaker.status->masks.hasFillerBits())
        return level <= 1 ? Severity::Info : Severity::Warning;
    if (level <= critical && speaker.isArmed())
        return Severity::Fault;
    return level <= warning ? Severity::Warning : Severity::Info;
}

void publishText(Component &component, std::string_view text, int level, Timestamp time, RecordSink &out)
{
    component.lastText =
        Event::verbatim(time, severityOf(level, component), toQString(decodeRobotText(text)).trimmed());
    component.lastText->speaker = component.id.origin().label();
    out.addEvent(*component.lastText);
    if (text.ends_with('\t'))
        component.px4Events.expectTwin(time, level);
}

void finishText(Component &component, Timestamp time, RecordSink &out)
{
    const Component::PartialText whole = *std::exchange(component.partialText, std::nullopt);
    publishText(component, whole.text, whole.severity, time, out);
}

void watchBattery(Component &component, Timestamp time, RecordSink &out)
{
    constexpr double lowPercent = 20;
    // Well above it, so that an estimate which wavers raises one alert.
    constexpr double recoveredPercent = 30;
    // Without a battery monitor, the share that is left is a made-up 0.
    const std::optional<double> percent =
        component.status->voltageV ? component.status->remainingPercent : std::nullopt;
    if (percent > recoveredPercent)
        component.isBatteryLow = false;
    if (percent && *percent > 0 && *percent <= lowPercent && !std::exchange(component.isBatteryLow, true))
        out.addEvent({time,
                      Severity::Fault,
                      "battery_low",
                      Text::trNoop("The battery is down to %1 %"),
                      {QString::number(*percent)}});
}

void watchCriticalState(const Heartbeat &before, const Heartbeat &now, Timestamp time, RecordSink &out)
{
    const bool isWorse = !before.isCritical() || now.systemStatus > before.systemStatus;
    if (now.isCritical() && (isWorse || (now.isArmed() && !before.isArmed()))) {
        const char *sentence = Text::trNoop("The autopilot reports a critical state, as in a failsafe");
        if (now.systemStatus == 6)
            sentence = Text::trNoop("The autopilot reports an emergency");
        else if (now.systemStatus == 8)
            sentence = Text::trNoop("The autopilot is terminating the flight");
        out.addEvent({time, now.isArmed() ? Severity::Fault : Severity::Warning, "critical_state", sentence});
    } else if (before.isCritical() && !now.isCritical()) {
        out.addEvent(
            {time, Severity::Info, "critical_state_ended", Text::trNoop("The autopilot's critical state is over")});
    }
}

/// The component's identity has just changed from `before`.
void followIdentity(Component &component, const std::optional<Heartbeat> &before, Timestamp time, RecordSink &out)
{
    const Heartbeat &now = *component.identity();
    if (!now.isVehicle())
        return;
    const bool wasArmed = before && before->isArmed();
    if (now.isArmed() && !wasArmed) {
        component.armTime = time;
        component.disarmTime.reset();
        out.addEvent({time, Severity::Info, "armed", Text::trNoop("Armed")});
    } else if (wasArmed && !now.isArmed()) {
        component.disarmTime = time;
        out.addEvent({time, Severity::Info, "disarmed", Text::trNoop("Disarmed")});
    }
    if (before && before->customMode != now.customMode)
        out.addEvent({time, Severity::Info, "mode", Text::trNoop("Mode: %1"), {now.modeName()}});
    watchCriticalState(before.value_or(Heartbeat()), now, time, out);
}

void followMasks(Component &component, const SensorMasks &masks, Timestamp time, RecordSink &out)
{
    const SensorMasks before = component.masks.value_or(SensorMasks());
    component.masks = masks.following(before);
    const bool isNewlyArmed =
        !std::exchange(component.wasArmedAtLastStatus, component.isArmed()) && component.isArmed();
    addSensorEvents(before, *component.masks, component.autopilot(), component.isArmed(), isNewlyArmed, time, out);
}

} // namespace

void applyHeartbeat(Component &component, const Message &message, Timestamp time, RecordSink &out)
{
    const std::optional<Heartbeat> before = component.identity();
    component.heartbeat = Heartbeat::of(message);
    component.highLatency.reset();
    followIdentity(component, before, time, out);
}

void applyHighLatency(Component &component, const Message &message, Timestamp time, RecordSink &out)
{
    const LatestMessage *heartbeat = component.find(ids::heartbeat);
    if (heartbeat && time - heartbeat->time <= longestGapInContact)
        return;
    const std::optional<Heartbeat> before = component.identity();
    component.highLatency = heartbeatOfHighLatency(message, before.value_or(Heartbeat()));
    followIdentity(component, before, time, out);
    followMasks(component, masksOfHighLatency(message, component.masks.value_or(SensorMasks())), time, out);
}

void applySysStatus(Component &component, const Message &message, Timestamp time, RecordSink &out)
{
    component.status = SysStatus::of(message);
    watchBattery(component, time, out);
    followMasks(component, component.status->masks, time, out);
}

void applyPx4Event(Component &component, const Message &message, Timestamp time, RecordSink &out)
{
    const std::optional<Px4Events::News> news = component.px4Events.add(message, time);
    if (!news)
        return;
    Event event{time,
                std::min(severityOf(news->level, component), news->highestSeverity),
                "px4.event",
                Text::trNoop("PX4 event %1"),
                {QString::number(news->id)}};
    if (!news->words.isEmpty()) {
        event.sentence = "%1";
        event.arguments = {news->words, QString::number(news->id)};
        event.speaker = component.id.origin().label();
    }
    out.addEvent(event);
}

void applyStatusText(Component &component, const Message &message, Timestamp time, RecordSink &out)
{
    const FieldDefinition *field = message.definition().find("text");
    if (!field)
        return;
    const auto whole = [&message](std::string_view name) { return int(toBits(message.number(name)) & 0xFFFF); };
    const int id = whole("id");
    // Id 0 should mean that there is one chunk, but PX4 numbers its texts from 0, and splits that one like any other.
    const bool mayBeSplit = id != 0 || (component.hasSpokenVersion2 && component.autopilot() != Autopilot::ArduPilot);
    const int chunk = mayBeSplit ? whole("chunk_seq") : 0;
    const std::string_view text = message.rawText(*field);
    // A short text may come between the chunks of a long one.
    if (component.partialText && component.partialText->id != id && chunk == 0 && text.size() < field->sizeBytes()) {
        publishText(component, text, whole("severity"), time, out);
        return;
    }
    if (component.partialText && (component.partialText->id != id || chunk < component.partialText->nextChunk))
        abandonStatusText(component, time, out);
    if (!component.partialText)
        component.partialText = Component::PartialText{.id = id, .severity = whole("severity")};

    Component::PartialText &partial = *component.partialText;
    if (chunk != partial.nextChunk)
        partial.text += "…";
    partial.text += text;
    partial.nextChunk = chunk + 1;
    partial.giveUpTime = time + 2s;
    if (!mayBeSplit || text.size() < field->sizeBytes() || chunk >= 0xFF)
        finishText(component, time, out);
}

void abandonStatusText(Component &component, Timestamp time, RecordSink &out)
{
    const bool mayBeWhole = component.partialText->id == 0 && component.partialText->nextChunk == 1;
    if (!mayBeWhole)
        component.partialText->text += "…";
    finishText(component, time, out);
}

} // namespace binnacle::mavlink
