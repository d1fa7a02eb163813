#include "core/mavlink/tracker.h"

#include "core/base/text.h"
#include "core/mavlink/vehicle_events.h"

#include <algorithm>

namespace binnacle::mavlink {

namespace {

constexpr std::size_t framerLimit = 512;
constexpr std::size_t acknowledgementLimit = 8;
/// Names the vehicle before each event, where there are several.
class VehicleNamer final : public RecordSink {
public:
    VehicleNamer(const Source &speaker, const std::vector<Source> &sources, RecordSink &out)
        : m_speaker(speaker)
        , m_sources(sources)
        , m_out(out)
    {
    }

    void addEvent(const Event &event) override
    {
        const auto isAnotherVehicle = [this](const Source &other) { return &other != &m_speaker && other.isVehicle(); };
        Event named = event;
        if (std::ranges::any_of(m_sources, isAnotherVehicle))
            named.text.prepend(m_speaker.name() + u": "_s);
        m_out.addEvent(named);
    }

private:
    const Source &m_speaker;
    const std::vector<Source> &m_sources;
    RecordSink &m_out;
};

bool haveSameInstance(FrameView one, FrameView other, const MessageDefinition &definition)
{
    if (!definition.instanceField)
        return true;
    const FieldDefinition &field = definition.fields[*definition.instanceField];
    const auto byteOf = [](ByteView payload, std::size_t offset) {
        return offset < payload.size() ? payload[offset] : 0;
    };
    for (std::size_t offset = field.offset, end = offset + field.sizeBytes(); offset < end; ++offset) {
        if (byteOf(one.payload(), offset) != byteOf(other.payload(), offset))
            return false;
    }
    return true;
}

void publishFrame(const Packet &packet, FrameView frame, const MessageDefinition &definition, RecordSink &out)
{
    // It carries a signing key, so it is counted and goes no further.
    const bool isSecret = definition.id == ids::setupSigning;
    if (!isSecret)
        out.addFrame(packet.writtenTime.value_or(packet.time), definition.name, frame.bytes);
    if (isSecret || !out.wants(definition.name)) {
        out.skipRecord(definition.name);
        return;
    }
    // Kept between calls for its memory: exports decode millions.
    thread_local Record record;
    record.time = packet.time;
    record.writtenTime = packet.writtenTime;
    record.origin = frame.source().origin();
    Message(definition, frame.payload()).decodeInto(record);
    out.addRecord(record);
}

} // namespace

MavlinkTracker::MavlinkTracker(std::shared_ptr<const Dialect> dialect, Input input, std::optional<SigningKey> key)
    : m_dialect{std::move(dialect)}
    , m_input(input)
{
    if (key)
        m_verifier.emplace(*key);
}

void MavlinkTracker::onReceived(const Packet &packet, RecordSink &out)
{
    if (m_input == Input::Stream) {
        if (m_framers.size() < framerLimit || m_framers.contains(packet.peer))
            m_framers[packet.peer].feed(packet.bytes, *dialect(),
                                        [&](const Candidate &found) { takeCandidate(packet, found, out); });
    } else if (packet.peer == uncheckedPeer) {
        takeCandidate({packet.time, packet.kind, PeerId::Any, packet.bytes, packet.writtenTime},
                      Candidate::at(packet.bytes, *dialect()), out);
    } else {
        const FrameView frame{packet.bytes};
        takeFrame(packet, frame, *dialect()->find(frame.messageId()), out);
    }
}

void MavlinkTracker::onSent(const Packet &packet, RecordSink &out)
{
    m_sentFramer.feed(packet.bytes, *dialect(), [&](const Candidate &sent) {
        if (sent.frame.messageId() != ids::setupSigning)
            out.addFrame(packet.time, sent.definition ? sent.definition->name : std::string_view(), sent.frame.bytes);
    });
}

void MavlinkTracker::onLinkChanged(Timestamp time, RecordSink &out)
{
    for (auto &[peer, framer] : m_framers) {
        const Packet packet{time, PacketKind::Received, peer};
        framer.flush(*dialect(), [&](const Candidate &found) { takeCandidate(packet, found, out); });
    }
}

void MavlinkTracker::takeCandidate(const Packet &packet, const Candidate &candidate, RecordSink &out)
{
    if (candidate.isGood()) {
        takeFrame(packet, candidate.frame, *candidate.definition, out);
    } else if (candidate.isDoubtful() && candidate.frame.messageId() != ids::setupSigning) {
        out.addFrame(packet.writtenTime.value_or(packet.time), {}, candidate.frame.bytes);
        takeDoubtful(packet, candidate.frame);
    }
}

void MavlinkTracker::takeDoubtful(const Packet &packet, FrameView frame)
{
    // An unknown frame uses up a sequence number, as does one of a mismatched id. A damaged one is a loss.
    const bool wasWhole = !dialect()->find(frame.messageId()) || isMismatched(frame.messageId());
    if (wasWhole && find(frame.source()))
        admit(frame.source())->loss.add(packet.peer, frame.sequence());
    noteUndecoded(m_undecoded, packet.time, frame);
}

void MavlinkTracker::takeFrame(const Packet &packet, FrameView frame, const MessageDefinition &definition,
                               RecordSink &out)
{
    Source *source = admit(frame.source());
    if (m_verifier && !passesSignature(packet, frame, source, out))
        return;
    publishFrame(packet, frame, definition, out);
    if (!source)
        return;
    if (!m_verifier)
        source->signature = frame.isSigned() ? Signature::Unverified : Signature::Absent;
    source->peer = packet.peer;
    source->lastHeard = packet.time;
    source->hasSpokenVersion2 = source->hasSpokenVersion2 || frame.isVersion2();
    source->loss.add(packet.peer, frame.sequence());
    switch (definition.id) {
    case ids::setupSigning: return;
    case ids::heartbeat:
    case ids::sysStatus:
    case ids::statusText:
    case ids::commandAck: interpret(*source, Message(definition, frame.payload()), packet.time, out); break;
    default: break;
    }
    if (Latest *kept = latestFor(*source, frame, definition))
        kept->store(packet, frame);
}

bool MavlinkTracker::passesSignature(const Packet &packet, FrameView frame, Source *source, RecordSink &out)
{
    const Signature verdict =
        m_verifier->check(frame, m_input == Input::Stream ? std::optional(packet.time) : std::nullopt);
    // Radios put their status in unsigned, and stations sign the odd frame of an unsigned log.
    const bool isStripped = verdict == Signature::Absent && source && source->isKnownToSign && m_input == Input::Stream
        && frame.messageId() != ids::radioStatus;
    if (source) {
        source->signature = verdict;
        source->isKnownToSign = source->isKnownToSign || verdict == Signature::Good;
    }
    if (verdict != Signature::WrongKey && verdict != Signature::Replayed && !isStripped)
        return true;
    if (m_refusedCount++ == 0) {
        QString text = Text::tr("Frames from %1 are no longer signed, and are dropped");
        if (verdict == Signature::WrongKey)
            text = Text::tr("Frames from %1 are signed with another key, and are dropped");
        else if (verdict == Signature::Replayed)
            text = Text::tr("Frames from %1 have old signatures, and are dropped");
        out.addEvent({packet.time, Event::Severity::Fault, text.arg(toQString(frame.source().origin().label()))});
    }
    return false;
}

Latest *MavlinkTracker::latestFor(Source &source, FrameView frame, const MessageDefinition &definition)
{
    std::uint8_t &hint = source.placeHints[definition.id & 0xFF];
    if (Latest *likely = hint < source.messages.size() ? &source.messages[hint] : nullptr;
        likely && likely->id == definition.id && haveSameInstance(likely->frame(), frame, definition))
        return likely;
    auto place = std::ranges::lower_bound(source.messages, definition.id, {}, &Latest::id);
    std::string instance;
    if (definition.instanceField) {
        instance = Message(definition, frame.payload()).instance();
        place = std::partition_point(place, source.messages.end(), [&](const Latest &other) {
            return other.id == definition.id && other.instance < instance;
        });
    }
    if (place == source.messages.end() || place->id != definition.id || place->instance != instance) {
        if (m_latestCount == latestLimit) {
            m_hasOverflowed = true;
            return nullptr;
        }
        ++m_latestCount;
        place = source.messages.insert(place, Latest{definition.id, std::move(instance)});
    }
    hint = std::uint8_t(place - source.messages.begin());
    return &*place;
}

void MavlinkTracker::interpret(Source &source, const Message &message, Timestamp time, RecordSink &out)
{
    VehicleNamer named(source, m_sources, out);
    const auto whole = [&message](std::string_view field) { return int(toBits(message.number(field)) & 0xFFFF); };
    switch (message.definition().id) {
    case ids::heartbeat: applyHeartbeat(source, message, time, named); break;
    case ids::sysStatus: applySysStatus(source, message, time, named); break;
    case ids::statusText:
        applyStatusText(source, message, time, out);
        findNextTextTimeout();
        break;
    default:
        const SourceId target{std::uint8_t(whole("target_system")), std::uint8_t(whole("target_component"))};
        const std::uint64_t serial = m_acknowledgements.empty() ? 1 : m_acknowledgements.back().serial + 1;
        m_acknowledgements.push_back({serial, source.id, target, whole("command"), whole("result")});
        if (m_acknowledgements.size() > acknowledgementLimit)
            m_acknowledgements.erase(m_acknowledgements.begin());
    }
}

void MavlinkTracker::findNextTextTimeout()
{
    m_nextTextTimeout.reset();
    for (const Source &source : m_sources) {
        if (source.partialText)
            m_nextTextTimeout = earliest({m_nextTextTimeout, source.partialText->giveUpTime});
    }
}

void MavlinkTracker::onDeadline(Timestamp due, RecordSink &out)
{
    for (Source &source : m_sources) {
        if (source.partialText && source.partialText->giveUpTime <= due)
            abandonStatusText(source, due, out);
    }
    findNextTextTimeout();
}

Source *MavlinkTracker::admit(SourceId id)
{
    if (m_lastAdmitted < m_sources.size() && m_sources[m_lastAdmitted].id == id)
        return &m_sources[m_lastAdmitted];
    const auto place = std::ranges::lower_bound(m_sources, id, {}, &Source::id);
    m_lastAdmitted = place - m_sources.begin();
    if (place != m_sources.end() && place->id == id)
        return &*place;
    if (m_sources.size() < sourceLimit)
        return &*m_sources.insert(place, Source{id});
    m_hasOverflowed = true;
    return nullptr;
}

const Source *MavlinkTracker::find(SourceId id) const
{
    const auto place = std::ranges::lower_bound(m_sources, id, {}, &Source::id);
    return place != m_sources.end() && place->id == id ? &*place : nullptr;
}

std::vector<const Source *> MavlinkTracker::vehicles() const
{
    std::vector<const Source *> found;
    for (const Source &source : m_sources) {
        if (source.isVehicle())
            found.push_back(&source);
    }
    std::ranges::stable_partition(found, [](const Source *source) { return source->heartbeat.has_value(); });
    return found;
}

std::optional<Message> MavlinkTracker::latest(const Source &source, std::uint32_t messageId) const
{
    const Latest *kept = source.find(messageId);
    return kept ? std::optional(Message(*dialect()->find(messageId), kept->frame().payload())) : std::nullopt;
}

bool MavlinkTracker::isMismatched(std::uint32_t messageId) const
{
    const auto entry = m_undecoded.find(messageId);
    return entry != m_undecoded.end() && entry->second.isFrequent() && dialect()->find(messageId)
        && std::ranges::none_of(m_sources, [messageId](const Source &source) { return source.find(messageId); });
}

std::uint64_t MavlinkTracker::noiseBytes() const
{
    std::uint64_t total = 0;
    for (const auto &[peer, framer] : m_framers)
        total += framer.noiseBytes();
    return total;
}

Summary MavlinkTracker::summary(Timestamp now) const
{
    using enum Summary::Contact;
    const std::vector<const Source *> found = vehicles();
    Timestamp lastHeard;
    for (const Source &source : m_sources) {
        if (found.empty() || source.isVehicle())
            lastHeard = std::max(lastHeard, source.lastHeard);
    }
    if (lastHeard == Timestamp()) {
        const QString advice = m_refusedCount > 0
            ? Text::tr("Its frames fail their signature check: check the key and both clocks.")
            : noiseBytes() > 100 ? Text::tr("Bytes arrive, but no MAVLink: check the baud rate.")
                                 : Text::tr("Check the port or the baud rate, and that the vehicle is on.");
        return {Waiting, {}, advice};
    }
    if (now - lastHeard > heartbeatTimeout)
        return {Stale, Text::tr("Silent for %1").arg(formatAge(now - lastHeard))};
    if (found.size() != 1)
        return {Answering, found.empty() ? Text::tr("No vehicle yet") : Text::tr("%1 vehicles").arg(found.size())};
    const Source &vehicle = *found.front();
    const QString mode = vehicle.heartbeat ? vehicle.heartbeat->modeName() : vehicle.name();
    return {Answering, Text::tr("%1, %2 % lost").arg(mode).arg(qRound(vehicle.loss.lostPercent()))};
}

QStringList MavlinkTracker::caveats() const
{
    QStringList notes =
        describeUndecoded(m_undecoded, *dialect(), [this](std::uint32_t id) { return isMismatched(id); });
    if (m_refusedCount > 0)
        notes << Text::tr("%1 frames failed their signature check, and were dropped.").arg(m_refusedCount);
    for (const Source *vehicle : vehicles()) {
        if (m_verifier && !vehicle->isKnownToSign && vehicle->signature == Signature::Absent)
            notes
                << Text::tr("%1 does not sign its frames, so the key proves nothing about them.").arg(vehicle->name());
    }
    if (m_hasOverflowed)
        notes << Text::tr("Only %1 sources and %2 kinds of message are shown. All are recorded and exported.")
                     .arg(sourceLimit)
                     .arg(latestLimit);
    return notes;
}

std::vector<Record> MavlinkTracker::latestRecords() const
{
    std::vector<Record> records;
    for (const Source &source : m_sources) {
        for (const Latest &kept : source.messages) {
            Record &record = records.emplace_back(
                Record{.time = kept.time, .origin = source.id.origin(), .writtenTime = kept.writtenTime});
            Message(*dialect()->find(kept.id), kept.frame().payload()).decodeInto(record);
        }
    }
    return records;
}

std::size_t MavlinkTracker::copySizeBytes() const
{
    return m_latestCount * sizeof(Latest) + m_sources.size() * sizeof(Source) + m_undecoded.size() * largestFrame;
}

} // namespace binnacle::mavlink
