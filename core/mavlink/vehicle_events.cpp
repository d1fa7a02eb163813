#include "core/mavlink/vehicle_events.h"

#include "core/base/text.h"

namespace binnacle::mavlink {

namespace {

using Severity = Event::Severity;

void finishText(Source &source, Timestamp time, RecordSink &out)
{
    constexpr int critical = 2;
    constexpr int warning = 4;
    const Source::PartialText whole = *std::exchange(source.partialText, std::nullopt);
    const Severity severity = whole.severity <= critical && source.isArmed() ? Severity::Fault
        : whole.severity <= warning                                          ? Severity::Warning
                                                                             : Severity::Info;
    source.lastText = {time, severity, printable(decodeTextFile(asBytes(whole.text))).trimmed(),
                       source.id.origin().label()};
    out.addEvent(*source.lastText);
}

} // namespace

void applyHeartbeat(Source &source, const Message &message, Timestamp time, const QString &prefix, RecordSink &out)
{
    const Heartbeat now = Heartbeat::of(message);
    const std::optional<Heartbeat> before = std::exchange(source.heartbeat, now);
    if (!now.isVehicle())
        return;
    if (now.isArmed() != (before && before->isArmed()))
        out.addEvent({time, Severity::Info, prefix + (now.isArmed() ? Text::tr("Armed") : Text::tr("Disarmed"))});
    if (before && before->customMode != now.customMode)
        out.addEvent({time, Severity::Info, prefix + Text::tr("Mode: %1").arg(now.modeName())});
}

void applySysStatus(Source &source, const Message &message, Timestamp time, const QString &prefix, RecordSink &out)
{
    const SensorMasks before = source.status ? source.status->masks : SensorMasks();
    source.status = SysStatus::of(message);
    const SensorMasks &masks = source.status->masks;
    if (masks == before)
        return;
    for (int bit = 0; bit < SensorMasks::bitCount; ++bit) {
        const SensorState was = before.stateOf(bit, source.autopilot());
        const SensorState is = masks.stateOf(bit, source.autopilot());
        if (was == is || (!isFault(was) && !isFault(is)))
            continue;
        // On the ground, sensors that are still starting up are nothing to raise an alert for.
        const Severity severity = !isFault(is) ? Severity::Info
            : source.isArmed()                 ? Severity::Fault
                                               : Severity::Warning;
        out.addEvent({time, severity, prefix + sensorName(bit) + u": "_s + stateName(is, bit)});
    }
}

void applyStatusText(Source &source, const Message &message, Timestamp time, RecordSink &out)
{
    const FieldDefinition *field = message.definition().find("text");
    if (!field)
        return;
    const auto whole = [&message](std::string_view name) { return int(toBits(message.number(name)) & 0xFFFF); };
    const int id = whole("id");
    const int chunk = id == 0 ? 0 : whole("chunk_seq");
    if (source.partialText && (source.partialText->id != id || chunk < source.partialText->nextChunk))
        abandonStatusText(source, time, out);
    if (!source.partialText)
        source.partialText = Source::PartialText{.id = id, .severity = whole("severity")};

    Source::PartialText &partial = *source.partialText;
    const std::string_view text = message.rawText(*field);
    if (chunk != partial.nextChunk)
        partial.text += "…";
    partial.text += text;
    partial.nextChunk = chunk + 1;
    partial.giveUpTime = time + 2s;
    if (id == 0 || text.size() < field->sizeBytes() || chunk >= 0xFF)
        finishText(source, time, out);
}

void abandonStatusText(Source &source, Timestamp time, RecordSink &out)
{
    source.partialText->text += "…";
    finishText(source, time, out);
}

} // namespace binnacle::mavlink
