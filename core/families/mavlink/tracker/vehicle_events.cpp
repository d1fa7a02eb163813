#include "core/families/mavlink/tracker/vehicle_events.h"

#include "core/base/text.h"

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

} // namespace

void applyHeartbeat(Component &component, const Message &message, Timestamp time, RecordSink &out)
{
    const Heartbeat now = Heartbeat::of(message);
    const std::optional<Heartbeat> before = std::exchange(component.heartbeat, now);
    component.highLatency.reset();
    if (!now.isVehicle())
        return;
    if (now.isArmed() != (before && before->isArmed()))
        out.addEvent(now.isArmed() ? Event{time, Severity::Info, "armed", Text::trNoop("Armed")}
                                   : Event{time, Severity::Info, "disarmed", Text::trNoop("Disarmed")});
    if (before && before->customMode != now.customMode)
        out.addEvent({time, Severity::Info, "mode", Text::trNoop("Mode: %1"), {now.modeName()}});
}

void applyHighLatency(Component &component, const Message &message, Timestamp time)
{
    const LatestMessage *heartbeat = component.find(ids::heartbeat);
    if (!heartbeat || time - heartbeat->time > longestGapInContact)
        component.highLatency = Heartbeat::of(message);
}

void applySysStatus(Component &component, const Message &message, Timestamp time, RecordSink &out)
{
    const SensorMasks before = component.status ? component.status->masks : SensorMasks();
    component.status = SysStatus::of(message);
    const SensorMasks &masks = component.status->masks;
    watchBattery(component, time, out);
    const bool isNewlyArmed =
        !std::exchange(component.wasArmedAtLastStatus, component.isArmed()) && component.isArmed();
    addSensorEvents(before, masks, component.autopilot(), component.isArmed(), isNewlyArmed, time, out);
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
