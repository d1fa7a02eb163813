#include "core/families/mavlink/tracker/tracker.h"

#include "core/base/text.h"
#include "core/device/api/reusable_record.h"
#include "core/families/mavlink/family.h"
#include "core/families/mavlink/tracker/contact.h"
#include "core/families/mavlink/tracker/derived_records.h"
#include "core/families/mavlink/tracker/health_feed.h"
#include "core/families/mavlink/tracker/link_advice.h"
#include "core/families/mavlink/tracker/quantity_table.h"
#include "core/families/mavlink/tracker/vehicle_events.h"
#include "core/families/mavlink/tracker/vehicle_parameters.h"
#include "core/families/mavlink/tracker/vehicle_readings.h"

#include <algorithm>

namespace binnacle::mavlink {

namespace {

constexpr std::size_t framerLimit = 512;
constexpr std::size_t acknowledgementLimit = 8;
/// Names the vehicle before each event, where there are several.
class VehicleNamer final : public RecordSink {
public:
    VehicleNamer(const Component &speaker, const std::vector<Component> &components, RecordSink &out)
        : m_speaker(speaker)
        , m_components(components)
        , m_out(out)
    {
    }

    void addEvent(const Event &event) override
    {
        const auto isAnotherVehicle = [this](const Component &other) {
            return &other != &m_speaker && other.isVehicle();
        };
        Event named = event;
        if (std::ranges::any_of(m_components, isAnotherVehicle))
            named.robotName = m_speaker.name();
        m_out.addEvent(named);
    }

private:
    const Component &m_speaker;
    const std::vector<Component> &m_components;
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

void publishFrame(const Packet &packet, FrameView frame, const MessageDefinition &definition,
                  const std::shared_ptr<const Dialect> &dialect, RecordSink &out)
{
    // It carries a signing key, so it is counted and goes no further.
    const bool isSecret = definition.id == ids::setupSigning;
    if (!isSecret)
        out.addFrame(packet, definition.name, frame.bytes);
    if (isSecret || !out.wants(definition.name)) {
        out.skipRecord(definition.name);
        return;
    }
    Record &record = reusableRecord(definition.id);
    if (record.nameOwner.owner != dialect)
        record.nameOwner = {dialect};
    record.time = packet.time;
    record.writtenTime = packet.writtenTime;
    record.origin = frame.sender().origin();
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
    } else if (!packet.isVerified) {
        takeCandidate(packet, Candidate::at(packet.bytes, *dialect()), out);
    } else {
        const FrameView frame{packet.bytes};
        takeFrame(packet, frame, *dialect()->find(frame.messageId()), out);
    }
}

void MavlinkTracker::skim(std::span<const LogEntry> entries, RecordSink &out)
{
    const bool isPlainCapture = m_input == Input::Frames && !m_verifier;
    const bool keepsOnlyLatest = isPlainCapture && m_address.options.contains(latestOnlyOption);
    for (const LogEntry &entry : entries) {
        const Packet &packet = entry.packet;
        const FrameView frame{packet.bytes};
        if (!isPlainCapture || !packet.isVerified || isDue(m_nextDeadline, packet.time)) {
            consume(packet, out);
            continue;
        }
        Component *component = admit(frame.sender());
        if (!component)
            continue;
        const MessageDefinition &definition = *dialect()->find(frame.messageId());
        if (!keepsOnlyLatest || definition.id == ids::setupSigning)
            keepFrame(packet, frame, definition, *component, out);
        else if (LatestMessage *kept = latestFor(*component, frame, definition))
            kept->store(packet, frame);
    }
}

void MavlinkTracker::onSent(const Packet &packet, RecordSink &out)
{
    m_sentFramer.feed(packet.bytes, *dialect(), [&](const Candidate &sent) {
        if (sent.frame.messageId() == ids::setupSigning)
            return;
        if (sent.isGood() && sent.frame.messageId() == ids::paramRequestList) {
            const Message request(*sent.definition, sent.frame.payload());
            const ComponentId target{std::uint8_t(request.number("target_system")),
                                     std::uint8_t(request.number("target_component"))};
            if (Component *component = find(target) ? admit(target) : nullptr)
                component->parameters.receivedIndexes.fill(false);
        }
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
    for (Component &component : m_components)
        component.loss.forgetSequence();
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

Q_ALWAYS_INLINE void MavlinkTracker::noteHeard(const Packet &packet, FrameView frame, Component &component,
                                               RecordSink &out)
{
    const Duration silence = packet.time - component.lastHeard;
    if (silence > longestGapInContact)
        resumeContact(component, packet.time, out);
    if (silence > LateFrameFilter::longestPause)
        component.resumeTime = packet.time;
    component.lastHeard = packet.time;
    component.lateFrames.add(frame.sequence(), packet.time, silence);
    if (silence > longestGapInContact)
        scheduleFor(component);
    if (component.loss.add(packet.peer, frame.sequence(), silence))
        noteRestart(component, packet.time);
}

void MavlinkTracker::takeDoubtful(const Packet &packet, FrameView frame, RecordSink &out)
{
    // An unknown frame uses up a sequence number, as does one of a mismatched id. A damaged one is a loss.
    const bool wasWhole = !dialect()->find(frame.messageId()) || isMismatched(frame.messageId());
    Component *component = wasWhole && find(frame.sender()) ? admit(frame.sender()) : nullptr;
    // Anybody can send an unsigned frame in the name of a vehicle that signs, so that is no sign of life.
    if (component && component->isKnownToSign && m_verifier->check(frame, std::nullopt) != Signature::Good)
        component->loss.add(packet.peer, frame.sequence());
    else if (component)
        noteHeard(packet, frame, *component, out);
    noteUndecoded(m_undecoded, packet.time, frame);
}

void MavlinkTracker::takeFrame(const Packet &packet, FrameView frame, const MessageDefinition &definition,
                               RecordSink &out)
{
    Component *component = admit(frame.sender());
    if (m_verifier && !passesSignature(packet, frame, component, out))
        return;
    publishFrame(packet, frame, definition, dialect(), out);
    if (component)
        keepFrame(packet, frame, definition, *component, out);
    if (component && out.wantsDerivedRecords())
        publishDerived(*component, definition.id, packet.time, out);
}

void MavlinkTracker::publishDerived(const Component &component, std::uint32_t messageId, Timestamp time,
                                    RecordSink &out) const
{
    const bool isHighLatency = messageId == ids::highLatency2 && component.highLatency;
    if ((messageId == ids::heartbeat || isHighLatency) && component.identity() && out.wants(derived::heartbeat))
        out.addRecord(heartbeatRecordOf(component, time));
    if ((messageId == ids::sysStatus || isHighLatency) && component.masks && out.wants(derived::sensors))
        out.addRecord(sensorsRecordOf(component, time));
    if (messageId == ids::vibration && component.heartbeat && component.find(ids::vibration)
        && out.wants(vibrationTopicOf(component.autopilot())))
        out.addRecord(vibrationRecordOf(component));
}

// This and the two look-ups that it needs run for every frame of a log, and calls would cost as much as their work.
Q_ALWAYS_INLINE void MavlinkTracker::keepFrame(const Packet &packet, FrameView frame,
                                               const MessageDefinition &definition, Component &component,
                                               RecordSink &out)
{
    if (!m_verifier)
        component.signature = frame.isSigned() ? Signature::Unverified : Signature::Absent;
    component.peer = packet.peer;
    component.hasSpokenVersion2 = component.hasSpokenVersion2 || frame.isVersion2();
    noteHeard(packet, frame, component, out);
    switch (definition.id) {
    case ids::setupSigning: return;
    case ids::paramValue: applyParameterValue(component, frame.payload(), packet.time); break;
    case ids::heartbeat:
    case ids::sysStatus:
    case ids::highLatency2:
    case ids::statusText:
    case ids::event:
        if (component.lateFrames.isLate(frame, packet.time))
            break;
        [[fallthrough]];
    case ids::commandAck: interpret(component, Message(definition, frame.payload()), packet.time, out); break;
    default: break;
    }
    LatestMessage *kept = latestFor(component, frame, definition);
    if (!kept)
        return;
    if (definition.uptimeOffset) {
        const ByteView payload = frame.payload();
        followUptime(component, *kept, packet, payload.subspan(std::min(*definition.uptimeOffset, payload.size())),
                     out);
        if (component.unreportedRestart) [[unlikely]]
            scheduleFor(component);
    }
    kept->store(packet, frame);
}

bool MavlinkTracker::passesSignature(const Packet &packet, FrameView frame, Component *component, RecordSink &out)
{
    const Signature verdict =
        m_verifier->check(frame, m_input == Input::Stream ? std::optional(packet.time) : std::nullopt);
    // Radios put their status in unsigned, and stations sign the odd frame of an unsigned log.
    const bool isStripped = verdict == Signature::Absent && component && component->isKnownToSign
        && m_input == Input::Stream && frame.messageId() != ids::radioStatus;
    if (component) {
        component->signature = verdict;
        component->isKnownToSign = component->isKnownToSign || verdict == Signature::Good;
    }
    if (verdict != Signature::WrongKey && verdict != Signature::Replayed && !isStripped)
        return true;
    if (m_refusedCount++ == 0) {
        const char *sentence = Text::trNoop("Frames from %1 are no longer signed, and are dropped");
        if (verdict == Signature::WrongKey)
            sentence = Text::trNoop("Frames from %1 are signed with another key, and are dropped");
        else if (verdict == Signature::Replayed)
            sentence = Text::trNoop("Frames from %1 have old signatures, and are dropped");
        out.addEvent({packet.time,
                      Event::Severity::Fault,
                      "mavlink.signature_refused",
                      sentence,
                      {toQString(frame.sender().origin().label())}});
    }
    return false;
}

inline LatestMessage *MavlinkTracker::latestFor(Component &component, FrameView frame,
                                                const MessageDefinition &definition)
{
    const std::uint8_t hint = component.placeHints[definition.id & 0xFF];
    if (LatestMessage *likely = hint < component.messages.size() ? &component.messages[hint] : nullptr;
        likely && likely->id == definition.id && haveSameInstance(likely->frame(), frame, definition))
        return likely;
    return findOrAddLatest(component, frame, definition);
}

LatestMessage *MavlinkTracker::findOrAddLatest(Component &component, FrameView frame,
                                               const MessageDefinition &definition)
{
    auto place = std::ranges::lower_bound(component.messages, definition.id, {}, &LatestMessage::id);
    std::string instance;
    if (definition.instanceField) {
        instance = Message(definition, frame.payload()).instance();
        place = std::partition_point(place, component.messages.end(), [&](const LatestMessage &other) {
            return other.id == definition.id && other.instance < instance;
        });
    }
    if (place == component.messages.end() || place->id != definition.id || place->instance != instance) {
        if (m_latestCount == latestLimit) {
            m_hasOverflowed = true;
            return nullptr;
        }
        ++m_latestCount;
        place = component.messages.insert(place, LatestMessage{definition.id, std::move(instance)});
    }
    component.placeHints[definition.id & 0xFF] = std::uint8_t(place - component.messages.begin());
    return &*place;
}

void MavlinkTracker::interpret(Component &component, const Message &message, Timestamp time, RecordSink &out)
{
    VehicleNamer named(component, m_components, out);
    const auto whole = [&message](std::string_view field) { return int(toBits(message.number(field)) & 0xFFFF); };
    switch (message.definition().id) {
    case ids::heartbeat: applyHeartbeat(component, message, time, named); break;
    case ids::sysStatus: applySysStatus(component, message, time, named); break;
    case ids::highLatency2: applyHighLatency(component, message, time, named); break;
    case ids::event: applyPx4Event(component, message, time, named); break;
    case ids::statusText: applyStatusText(component, message, time, out); break;
    default:
        const ComponentId target{std::uint8_t(whole("target_system")), std::uint8_t(whole("target_component"))};
        const std::uint64_t serial = m_acknowledgements.empty() ? 1 : m_acknowledgements.back().serial + 1;
        m_acknowledgements.push_back({serial, component.id, target, whole("command"), whole("result")});
        if (m_acknowledgements.size() > acknowledgementLimit)
            m_acknowledgements.erase(m_acknowledgements.begin());
    }
    scheduleFor(component);
}

void MavlinkTracker::scheduleFor(const Component &component)
{
    const std::optional<Timestamp> text =
        component.partialText ? std::optional<Timestamp>(component.partialText->giveUpTime) : std::nullopt;
    const std::optional<Timestamp> restart =
        component.unreportedRestart ? std::optional(component.unreportedRestart->event.time) : std::nullopt;
    m_nextDeadline = earliest({m_nextDeadline, text, restart, missingTime(component)});
}

void MavlinkTracker::onDeadline(Timestamp due, RecordSink &out)
{
    m_nextDeadline.reset();
    for (Component &component : m_components) {
        if (component.partialText && component.partialText->giveUpTime <= due)
            abandonStatusText(component, due, out);
        if (component.unreportedRestart && component.unreportedRestart->event.time <= due)
            reportRestart(component, due, out);
        if (isDue(missingTime(component), due)) {
            component.isMissing = true;
            // A link that was lost has raised an alert of its own, and one that the user closed needs none.
            if (isLinkOpen())
                reportMissing(component, due, out);
        }
        scheduleFor(component);
    }
}

inline Component *MavlinkTracker::admit(ComponentId id)
{
    if (m_lastAdmitted < m_components.size() && m_components[m_lastAdmitted].id == id)
        return &m_components[m_lastAdmitted];
    return findOrAddComponent(id);
}

Component *MavlinkTracker::findOrAddComponent(ComponentId id)
{
    const auto place = std::ranges::lower_bound(m_components, id, {}, &Component::id);
    m_lastAdmitted = place - m_components.begin();
    if (place != m_components.end() && place->id == id)
        return &*place;
    if (m_components.size() < componentLimit)
        return &*m_components.insert(place, Component{id});
    m_hasOverflowed = true;
    return nullptr;
}

const Component *MavlinkTracker::find(ComponentId id) const
{
    const auto place = std::ranges::lower_bound(m_components, id, {}, &Component::id);
    return place != m_components.end() && place->id == id ? &*place : nullptr;
}

std::vector<const Component *> MavlinkTracker::vehicles() const
{
    std::vector<const Component *> found;
    for (const Component &component : m_components) {
        if (component.isVehicle())
            found.push_back(&component);
    }
    std::ranges::stable_partition(found, [](const Component *component) { return component->heartbeat.has_value(); });
    return found;
}

std::optional<Message> MavlinkTracker::latest(const Component &component, std::uint32_t messageId) const
{
    const LatestMessage *kept = component.find(messageId);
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
    return std::ranges::any_of(m_components,
                               [messageId](const Component &component) { return component.find(messageId); });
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
    const std::vector<const Component *> found = vehicles();
    Timestamp lastHeard;
    Timestamp staleTime;
    for (const Component &component : m_components) {
        if (!found.empty() && !component.isVehicle())
            continue;
        lastHeard = std::max(lastHeard, component.lastHeard);
        staleTime = std::max(staleTime, component.lastHeard + component.timeout());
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
    const Component &vehicle = *found.front();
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
        notes << Text::tr("%1 frames failed their signature check, and were dropped.", nullptr,
                          pluralCount(m_refusedCount))
                     .arg(m_refusedCount);
    for (const Component *vehicle : vehicles()) {
        if (m_verifier && !vehicle->isKnownToSign && vehicle->signature == Signature::Absent)
            notes
                << Text::tr("%1 does not sign its frames, so the key proves nothing about them.").arg(vehicle->name());
    }
    if (m_hasOverflowed)
        notes << Text::tr("Only %1 sources and %2 kinds of message are shown. All are recorded and exported.")
                     .arg(componentLimit)
                     .arg(latestLimit);
    return notes;
}

std::vector<Record> MavlinkTracker::latestRecords() const
{
    std::vector<Record> records;
    for (const Component &component : m_components) {
        for (const LatestMessage &kept : component.messages)
            records.push_back(recordOf(component, kept));
    }
    return records;
}

std::vector<Record> MavlinkTracker::derivedRecords() const
{
    std::vector<Record> records;
    for (const Component &component : m_components) {
        if (component.identity())
            records.push_back(heartbeatRecordOf(component, component.lastHeard));
        if (component.masks)
            records.push_back(sensorsRecordOf(component, component.lastHeard));
        if (component.heartbeat && component.find(ids::vibration))
            records.push_back(vibrationRecordOf(component));
    }
    return records;
}

Record MavlinkTracker::recordOf(const Component &component, const LatestMessage &kept) const
{
    Record record{
        .time = kept.time, .origin = component.id.origin(), .writtenTime = kept.writtenTime, .nameOwner = {dialect()}};
    Message(*dialect()->find(kept.id), kept.frame().payload()).decodeInto(record);
    return record;
}

Record MavlinkTracker::vibrationRecordOf(const Component &component) const
{
    Record record = recordOf(component, *component.find(ids::vibration));
    record.topic = vibrationTopicOf(component.autopilot());
    return record;
}

std::size_t MavlinkTracker::copySizeBytes() const
{
    return m_latestCount * (sizeof(LatestMessage) + largestFrame / 2) + m_components.size() * sizeof(Component)
        + m_undecoded.size() * largestFrame;
}

std::vector<Origin> MavlinkTracker::vehicleOrigins() const
{
    const std::vector<const Component *> found = vehicles();
    std::vector<Origin> origins(found.size());
    std::ranges::transform(found, origins.begin(), [](const Component *vehicle) { return vehicle->id.origin(); });
    return origins;
}

QString MavlinkTracker::vehicleName(const Origin &vehicle) const
{
    const Component *component = find(ComponentId::of(vehicle));
    return component ? component->name() : toQString(vehicle.label());
}

Firmware MavlinkTracker::firmwareOf(const Origin &vehicle) const
{
    const Component *component = find(ComponentId::of(vehicle));
    return component && component->identity() ? component->identity()->firmware() : Firmware();
}

QString MavlinkTracker::firmwareVersionOf(const Origin &vehicle) const
{
    constexpr std::uint32_t autopilotVersion = 148;
    const Component *component = find(ComponentId::of(vehicle));
    const std::optional<Message> message = component ? latest(*component, autopilotVersion) : std::nullopt;
    const auto version = message ? std::uint32_t(toBits(message->number("flight_sw_version"))) : 0;
    if (version >> 8 == 0)
        return {};
    return u"%1.%2.%3"_s.arg(version >> 24).arg(version >> 16 & 0xFF).arg(version >> 8 & 0xFF);
}

Airframe MavlinkTracker::airframeOf(const Origin &vehicle) const
{
    constexpr std::uint32_t simState = 164;
    constexpr std::uint8_t hardwareInTheLoopFlag = 0x20;
    const Component *component = find(ComponentId::of(vehicle));
    if (!component || !component->identity())
        return {};
    const Heartbeat &identity = *component->identity();
    Airframe airframe = Airframe::of(identity.type, identity.firmware(), component->parameters);
    airframe.isSimulated = component->find(simState) || (identity.baseMode & hardwareInTheLoopFlag) != 0;
    return airframe;
}

VehicleStatus MavlinkTracker::statusOf(const Origin &vehicle) const
{
    const Component *component = find(ComponentId::of(vehicle));
    return readVehicleStatus(*this, component ? *component : Component());
}

StatusSeriesKeys MavlinkTracker::statusSeriesOf(const Origin &vehicle) const
{
    const std::string topic(derived::sensors);
    StatusSeriesKeys keys{.autopilot = {topic, "autopilot", vehicle.label()},
                          .voltage = quantityKey(Quantity::BatteryVoltage, vehicle),
                          .load = {"SYS_STATUS", "load", vehicle.label()}};
    // The plot has the same source as the tile. A vehicle without a battery monitor sends 0 V.
    static const Formula sentVoltage = Formula::field("SYS_STATUS", "voltage_battery").validBetween(1, 0xFFFE);
    if (const Component *component = find(ComponentId::of(vehicle)); !component || !voltageFromCells(*this, *component))
        keys.voltage = {
            .topic = "SYS_STATUS", .field = "voltage_battery", .origin = vehicle.label(), .formula = &sentVoltage};
    for (std::size_t i = 0; i < keys.masks.size(); ++i)
        keys.masks[i] = {topic, std::string(SensorMasks::fieldNames[i]), vehicle.label()};
    return keys;
}

ParameterSet MavlinkTracker::parametersOf(const Origin &vehicle) const
{
    const Component *component = find(ComponentId::of(vehicle));
    return component ? component->parameters : ParameterSet();
}

std::unique_ptr<HealthFeed> MavlinkTracker::makeHealthFeed(HealthFollowers &followers) const
{
    return std::make_unique<MavlinkHealthFeed>(followers, dialect());
}

} // namespace binnacle::mavlink
