#include "core/families/mavlink/tracker/tracker.h"

#include "core/base/text.h"
#include "core/families/mavlink/tracker/contact.h"
#include "core/families/mavlink/tracker/vehicle_events.h"

#include "core/families/mavlink/tracker/link_advice.h"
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
        out.addFrame(packet, definition.name, frame.bytes);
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

MavlinkTracker::MavlinkTracker(std::shared_ptr<const Dialect> dialect, Input input, std::optional<SigningKey> key,
                               Address address)
    : m_dialect{std::move(dialect)}
    , m_input(input)
    , m_address(std::move(address))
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

void MavlinkTracker::skim(std::span<const LogEntry> entries, RecordSink &out)
{
    const bool isPlainCapture = m_input == Input::Frames && !m_verifier;
    for (const LogEntry &entry : entries) {
        const Packet &packet = entry.packet;
        const FrameView frame{packet.bytes};
        if (!isPlainCapture || packet.peer == uncheckedPeer || isDue(m_nextDeadline, packet.time))
            consume(packet, out);
        else if (Source *source = admit(frame.source()))
            keepFrame(packet, frame, *dialect()->find(frame.messageId()), *source, out);
    }
}

void MavlinkTracker::onSent(const Packet &packet, RecordSink &out)
{
    m_sentFramer.feed(packet.bytes, *dialect(), [&](const Candidate &sent) {
        if (sent.frame.messageId() == ids::setupSigning)
            return;
        if (sent.isGood())
            out.addFrame(packet, sent.definition->name, sent.frame.bytes);
        else
            publishUndecoded(packet, sent, out);
    });
}

void MavlinkTracker::onLinkChanged(Timestamp time, RecordSink &out)
{
    for (auto &[peer, framer] : m_framers) {
        const Packet packet{time, PacketKind::Received, peer};
        framer.flush(*dialect(), [&](const Candidate &found) { takeCandidate(packet, found, out); });
    }
    for (Source &source : m_sources)
        source.loss.forgetSequence();
}

void MavlinkTracker::takeCandidate(const Packet &packet, const Candidate &candidate, RecordSink &out)
{
    if (candidate.isGood()) {
        takeFrame(packet, candidate.frame, *candidate.definition, out);
    } else if (candidate.isDoubtful() && candidate.frame.messageId() != ids::setupSigning) {
        publishUndecoded(packet, candidate, out);
        takeDoubtful(packet, candidate.frame, out);
    }
}

// A failed CRC proves no damage while the sender may simply define that id differently.
void MavlinkTracker::publishUndecoded(const Packet &packet, const Candidate &candidate, RecordSink &out) const
{
    const FrameView frame = candidate.frame;
    if (candidate.definition && (!frame.hasCrcOfAnyDefinition() || hasDecoded(frame.messageId())))
        out.skipCorruptFrame();
    else
        out.addFrame(packet, {}, frame.bytes);
}

[[gnu::always_inline]] inline void MavlinkTracker::noteHeard(const Packet &packet, FrameView frame, Source &source,
                                                             RecordSink &out)
{
    const Duration silence = packet.time - source.lastHeard;
    if (silence > longestGapInContact)
        resumeContact(source, packet.time, out);
    source.lastHeard = packet.time;
    if (silence > longestGapInContact)
        scheduleFor(source);
    if (source.loss.add(packet.peer, frame.sequence(), silence))
        noteRestart(source, packet.time);
}

void MavlinkTracker::takeDoubtful(const Packet &packet, FrameView frame, RecordSink &out)
{
    // An unknown frame uses up a sequence number, as does one of a mismatched id. A damaged one is a loss.
    const bool wasWhole = !dialect()->find(frame.messageId()) || isMismatched(frame.messageId());
    Source *source = wasWhole && find(frame.source()) ? admit(frame.source()) : nullptr;
    // Anybody can send an unsigned frame in the name of a vehicle that signs, so that is no sign of life.
    if (source && source->isKnownToSign && m_verifier->check(frame, std::nullopt) != Signature::Good)
        source->loss.add(packet.peer, frame.sequence());
    else if (source)
        noteHeard(packet, frame, *source, out);
    noteUndecoded(m_undecoded, packet.time, frame);
}

void MavlinkTracker::takeFrame(const Packet &packet, FrameView frame, const MessageDefinition &definition,
                               RecordSink &out)
{
    Source *source = admit(frame.source());
    if (m_verifier && !passesSignature(packet, frame, source, out))
        return;
    publishFrame(packet, frame, definition, out);
    if (source)
        keepFrame(packet, frame, definition, *source, out);
}

// This and the two look-ups that it needs run for every frame of a log, and calls would cost as much as their work.
[[gnu::always_inline]] inline void MavlinkTracker::keepFrame(const Packet &packet, FrameView frame,
                                                             const MessageDefinition &definition, Source &source,
                                                             RecordSink &out)
{
    if (!m_verifier)
        source.signature = frame.isSigned() ? Signature::Unverified : Signature::Absent;
    source.peer = packet.peer;
    source.hasSpokenVersion2 = source.hasSpokenVersion2 || frame.isVersion2();
    noteHeard(packet, frame, source, out);
    switch (definition.id) {
    case ids::setupSigning: return;
    case ids::heartbeat:
    case ids::sysStatus:
    case ids::highLatency2:
    case ids::statusText:
    case ids::commandAck: interpret(source, Message(definition, frame.payload()), packet.time, out); break;
    default: break;
    }
    Latest *kept = latestFor(source, frame, definition);
    if (!kept)
        return;
    if (definition.uptimeOffset)
        followUptime(source, *kept, frame.payload(), *definition.uptimeOffset);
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

inline Latest *MavlinkTracker::latestFor(Source &source, FrameView frame, const MessageDefinition &definition)
{
    const std::uint8_t hint = source.placeHints[definition.id & 0xFF];
    if (Latest *likely = hint < source.messages.size() ? &source.messages[hint] : nullptr;
        likely && likely->id == definition.id && haveSameInstance(likely->frame(), frame, definition))
        return likely;
    return findOrAddLatest(source, frame, definition);
}

Latest *MavlinkTracker::findOrAddLatest(Source &source, FrameView frame, const MessageDefinition &definition)
{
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
    source.placeHints[definition.id & 0xFF] = std::uint8_t(place - source.messages.begin());
    return &*place;
}

void MavlinkTracker::interpret(Source &source, const Message &message, Timestamp time, RecordSink &out)
{
    VehicleNamer named(source, m_sources, out);
    const auto whole = [&message](std::string_view field) { return int(toBits(message.number(field)) & 0xFFFF); };
    switch (message.definition().id) {
    case ids::heartbeat: applyHeartbeat(source, message, time, named); break;
    case ids::sysStatus: applySysStatus(source, message, time, named); break;
    case ids::highLatency2: applyHighLatency(source, message, time); break;
    case ids::statusText: applyStatusText(source, message, time, out); break;
    default:
        const SourceId target{std::uint8_t(whole("target_system")), std::uint8_t(whole("target_component"))};
        const std::uint64_t serial = m_acknowledgements.empty() ? 1 : m_acknowledgements.back().serial + 1;
        m_acknowledgements.push_back({serial, source.id, target, whole("command"), whole("result")});
        if (m_acknowledgements.size() > acknowledgementLimit)
            m_acknowledgements.erase(m_acknowledgements.begin());
    }
    scheduleFor(source);
}

void MavlinkTracker::scheduleFor(const Source &source)
{
    const Deadline text = source.partialText ? Deadline(source.partialText->giveUpTime) : std::nullopt;
    m_nextDeadline = earliest({m_nextDeadline, text, missingTime(source)});
}

void MavlinkTracker::onDeadline(Timestamp due, RecordSink &out)
{
    m_nextDeadline.reset();
    for (Source &source : m_sources) {
        if (source.partialText && source.partialText->giveUpTime <= due)
            abandonStatusText(source, due, out);
        if (isDue(missingTime(source), due)) {
            source.isMissing = true;
            // A link that was lost has raised an alert of its own, and one that the user closed needs none.
            if (isLinkOpen())
                reportMissing(source, due, out);
        }
        scheduleFor(source);
    }
}

inline Source *MavlinkTracker::admit(SourceId id)
{
    if (m_lastAdmitted < m_sources.size() && m_sources[m_lastAdmitted].id == id)
        return &m_sources[m_lastAdmitted];
    return findOrAddSource(id);
}

Source *MavlinkTracker::findOrAddSource(SourceId id)
{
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
        && !hasDecoded(messageId);
}

bool MavlinkTracker::hasDecoded(std::uint32_t messageId) const
{
    return std::ranges::any_of(m_sources, [messageId](const Source &source) { return source.find(messageId); });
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
    Timestamp staleTime;
    for (const Source &source : m_sources) {
        if (!found.empty() && !source.isVehicle())
            continue;
        lastHeard = std::max(lastHeard, source.lastHeard);
        staleTime = std::max(staleTime, source.lastHeard + source.timeout());
    }
    if (lastHeard == Timestamp()) {
        const QString advice = m_refusedCount > 0
            ? Text::tr("Its frames fail their signature check: check the key and both clocks.")
            : adviceWhileWaiting(m_address, noiseBytes() > 100);
        return {Waiting, {}, advice};
    }
    if (now > staleTime)
        return {Stale, Text::tr("Silent for %1").arg(formatAge(now - lastHeard))};
    if (found.size() != 1)
        return {Answering, found.empty() ? Text::tr("No vehicle yet") : Text::tr("%1 vehicles").arg(found.size())};
    const Source &vehicle = *found.front();
    if (vehicle.highLatency)
        return {Answering, Text::tr("%1, high latency").arg(vehicle.name())};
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
