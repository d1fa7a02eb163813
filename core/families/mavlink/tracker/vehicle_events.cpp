#include "core/families/mavlink/tracker/vehicle_events.h"

#include "core/base/text.h"

namespace binnacle::mavlink {

namespace {

using Severity = Event::Severity;

Severity severityOf(int level, const Source &speaker)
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

void publishText(Source &source, std::string_view text, int level, Timestamp time, RecordSink &out)
{
    source.lastText = {time, severityOf(level, source), printable(toQString(decodeRobotText(text))).trimmed(),
                       source.id.origin().label()};
    out.addEvent(*source.lastText);
}

void finishText(Source &source, Timestamp time, RecordSink &out)
{
    const Source::PartialText whole = *std::exchange(source.partialText, std::nullopt);
    publishText(source, whole.text, whole.severity, time, out);
}

void watchBattery(Source &source, Timestamp time, RecordSink &out)
{
    constexpr double lowPercent = 20;
    // Well above it, so that an estimate which wavers raises one alert.
    constexpr double recoveredPercent = 30;
    // Without a battery monitor, the share that is left is a made-up 0.
    const std::optional<double> percent = source.status->voltageV ? source.status->remainingPercent : std::nullopt;
    if (percent > recoveredPercent)
        source.isBatteryLow = false;
    if (percent && *percent > 0 && *percent <= lowPercent && !std::exchange(source.isBatteryLow, true))
        out.addEvent({time, Severity::Fault, Text::tr("The battery is down to %1 %").arg(*percent)});
}

} // namespace

void applyHeartbeat(Source &source, const Message &message, Timestamp time, RecordSink &out)
{
    const Heartbeat now = Heartbeat::of(message);
    const std::optional<Heartbeat> before = std::exchange(source.heartbeat, now);
    source.highLatency.reset();
    if (!now.isVehicle())
        return;
    if (now.isArmed() != (before && before->isArmed()))
        out.addEvent({time, Severity::Info, now.isArmed() ? Text::tr("Armed") : Text::tr("Disarmed")});
    if (before && before->customMode != now.customMode)
        out.addEvent({time, Severity::Info, Text::tr("Mode: %1").arg(now.modeName())});
}

void applyHighLatency(Source &source, const Message &message, Timestamp time)
{
    const Latest *heartbeat = source.find(ids::heartbeat);
    if (!heartbeat || time - heartbeat->time > longestGapInContact)
        source.highLatency = Heartbeat::of(message);
}

void applySysStatus(Source &source, const Message &message, Timestamp time, RecordSink &out)
{
    const SensorMasks before = source.status ? source.status->masks : SensorMasks();
    source.status = SysStatus::of(message);
    const SensorMasks &masks = source.status->masks;
    watchBattery(source, time, out);
    // A fault that was only a warning on the ground is an alert once the vehicle is armed with it.
    const bool isNewlyArmed = !std::exchange(source.wasArmedAtLastStatus, source.isArmed()) && source.isArmed();
    if (masks == before && !isNewlyArmed)
        return;
    for (int bit = 0; bit < SensorMasks::bitCount; ++bit) {
        const SensorState was = before.stateOf(bit, source.autopilot());
        const SensorState is = masks.stateOf(bit, source.autopilot());
        if ((was == is && !isNewlyArmed) || (!isFault(was) && !isFault(is)))
            continue;
        // On the ground, sensors that are still starting up are nothing to raise an alert for.
        const Severity severity = !isFault(is) ? Severity::Info
            : source.isArmed()                 ? Severity::Fault
                                               : Severity::Warning;
        out.addEvent({time, severity, sensorName(bit) + u": "_s + stateName(is, bit)});
    }
}

void applyStatusText(Source &source, const Message &message, Timestamp time, RecordSink &out)
{
    const FieldDefinition *field = message.definition().find("text");
    if (!field)
        return;
    const auto whole = [&message](std::string_view name) { return int(toBits(message.number(name)) & 0xFFFF); };
    const int id = whole("id");
    // Id 0 should mean that there is one chunk, but PX4 numbers its texts from 0, and splits that one like any other.
    const bool mayBeSplit = id != 0 || (source.hasSpokenVersion2 && source.autopilot() != Autopilot::ArduPilot);
    const int chunk = mayBeSplit ? whole("chunk_seq") : 0;
    const std::string_view text = message.rawText(*field);
    // A short text may come between the chunks of a long one.
    if (source.partialText && source.partialText->id != id && chunk == 0 && text.size() < field->sizeBytes()) {
        publishText(source, text, whole("severity"), time, out);
        return;
    }
    if (source.partialText && (source.partialText->id != id || chunk < source.partialText->nextChunk))
        abandonStatusText(source, time, out);
    if (!source.partialText)
        source.partialText = Source::PartialText{.id = id, .severity = whole("severity")};

    Source::PartialText &partial = *source.partialText;
    if (chunk != partial.nextChunk)
        partial.text += "…";
    partial.text += text;
    partial.nextChunk = chunk + 1;
    partial.giveUpTime = time + 2s;
    if (!mayBeSplit || text.size() < field->sizeBytes() || chunk >= 0xFF)
        finishText(source, time, out);
}

void abandonStatusText(Source &source, Timestamp time, RecordSink &out)
{
    const bool mayBeWhole = source.partialText->id == 0 && source.partialText->nextChunk == 1;
    if (!mayBeWhole)
        source.partialText->text += "…";
    finishText(source, time, out);
}

} // namespace binnacle::mavlink
