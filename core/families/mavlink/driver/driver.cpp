#include "core/families/mavlink/driver/driver.h"

#include "core/base/text.h"

#include <algorithm>

namespace binnacle::mavlink {

namespace {

constexpr Duration reviewInterval = 100ms;

constexpr double defaultRateHz = -1;

/// In the protocol, 0 asks for the default interval, and -1 stops the message.
double intervalMicroseconds(double rateHz)
{
    if (rateHz == defaultRateHz)
        return 0;
    return rateHz == 0 ? -1 : std::min(std::round(1e6 / rateHz), 2e9);
}

} // namespace

MavlinkDriver::MavlinkDriver(const MavlinkTracker &tracker, const DriverSettings &settings)
    : m_tracker(tracker)
    , m_listensOnly(settings.listensOnly)
    , m_isStation(settings.isStation)
    , m_writer(settings.identity, settings.key)
{
}

void MavlinkDriver::start(Outbox &out)
{
    for (auto &[id, target] : m_targets) {
        target.requests.clearQueue();
        target.download.reset();
    }
    m_nextHeartbeat = m_listensOnly ? std::nullopt : std::optional<Timestamp>(out.now());
}

void MavlinkDriver::update(Outbox &out)
{
    if (m_listensOnly || m_isShuttingDown)
        return;
    const Timestamp now = out.now();
    if (isDue(m_nextHeartbeat, now)) {
        m_nextHeartbeat = std::max(*m_nextHeartbeat + 1s, now + 500ms);
        sendHeartbeat(out);
    }
    takeAcknowledgements(now);
    // The review does not run for every packet, because with many vehicles it would cost more than decoding them.
    if (now < m_nextReview)
        return;
    m_nextReview = now + reviewInterval;
    for (const Component *vehicle : m_tracker.vehicles()) {
        if (vehicle->heartbeat)
            review(*vehicle, out);
    }
}

std::optional<Timestamp> MavlinkDriver::nextDeadline() const
{
    if (m_listensOnly || m_isShuttingDown)
        return std::nullopt;
    return m_tracker.components().empty() ? m_nextHeartbeat : earliest({m_nextHeartbeat, m_nextReview});
}

void MavlinkDriver::sendHeartbeat(Outbox &out)
{
    Message heartbeat(*Dialect::builtIn()->find(ids::heartbeat));
    heartbeat.set("type", m_isStation ? Heartbeat::groundStationType : Heartbeat::genericType);
    heartbeat.set("autopilot", int(Autopilot::None)).set("mavlink_version", 3);

    // Each byte over a high-latency link is slow and may be paid for, so only the other vehicles' peers get any.
    std::vector<const Component *> vehicles = m_tracker.vehicles();
    std::set<PeerId> peers;
    if (std::erase_if(vehicles, [](const Component *vehicle) { return vehicle->highLatency.has_value(); }) == 0) {
        peers.insert(PeerId::Any);
    } else {
        for (const Component *vehicle : vehicles)
            peers.insert(vehicle->peer);
    }
    for (const PeerId peer : peers)
        send(heartbeat, std::ranges::all_of(vehicles, &Component::hasSpokenVersion2), peer, out);
    for (const Component *vehicle : vehicles) {
        if (!vehicle->hasSpokenVersion2)
            offerVersion2(*vehicle, heartbeat, out);
    }
}

void MavlinkDriver::offerVersion2(const Component &vehicle, const Message &heartbeat, Outbox &out)
{
    constexpr int offerLimit = 3;
    Target &target = m_targets[vehicle.id];
    if (std::exchange(target.offersSince, vehicle.contactSince) != vehicle.contactSince)
        target.offerCount = 0;
    if (target.offerCount == offerLimit || out.now() - vehicle.lastHeard > longestGapInContact)
        return;
    // A parser that knows only version 1 would begin a frame at its start byte, and swallow the commands that follow.
    FrameWriter trial = m_writer;
    trial.setVersion2(true);
    if (std::ranges::count(trial.write(heartbeat, signingTime(out)), startByteV1) > 0)
        return;
    ++target.offerCount;
    send(heartbeat, true, vehicle.peer, out);
}

void MavlinkDriver::takeAcknowledgements(Timestamp now)
{
    const ComponentId self = m_writer.sender();
    for (const MavlinkTracker::Acknowledgement &answer : m_tracker.acknowledgements()) {
        if (answer.serial <= m_lastAcknowledgement)
            continue;
        m_lastAcknowledgement = answer.serial;
        const bool isOurs = (answer.target.system == 0 || answer.target.system == self.system)
            && (answer.target.component == 0 || answer.target.component == self.component);
        const auto found = m_targets.find(answer.from);
        if (isOurs && answer.command == RateRequests::setMessageInterval && found != m_targets.end()) {
            found->second.requests.acknowledge(answer.result);
            m_nextReview = now;
        }
    }
}

void MavlinkDriver::review(const Component &vehicle, Outbox &out)
{
    Target &target = m_targets[vehicle.id];
    std::vector<Message> requests = target.requests.update(vehicle, out);
    if (target.download) {
        std::ranges::move(target.download->update(vehicle.parameters, out.now()), std::back_inserter(requests));
        if (const std::optional<Result<>> outcome = target.download->outcome()) {
            target.download.reset();
            if (*outcome)
                out.say(
                    Text::tr("%1 parameters were read", nullptr, pluralCount(vehicle.parameters.receivedIndexes.size()))
                        .arg(vehicle.parameters.receivedIndexes.size()));
            else
                out.reportFailure(outcome->error().message);
        }
    }
    for (Message &request : requests) {
        request.set("target_system", vehicle.id.system).set("target_component", vehicle.id.component);
        send(request, vehicle.hasSpokenVersion2, vehicle.peer, out);
    }
    if (!target.hasExplainedMissingTexts && withholdsTexts(vehicle)) {
        target.hasExplainedMissingTexts = true;
        out.addEvent({out.now(),
                      Event::Severity::Warning,
                      "mavlink.texts_withheld",
                      Text::trNoop("%1 sends no texts without a ground station on this link. If Binnacle is its "
                                   "only one, connect with station=1."),
                      {vehicle.name()}});
    }
}

bool MavlinkDriver::withholdsTexts(const Component &vehicle) const
{
    const auto isStation = [](const Component &component) {
        return component.heartbeat && component.heartbeat->type == Heartbeat::groundStationType;
    };
    return !m_isStation && vehicle.mayWithholdTexts() && vehicle.lastHeard - vehicle.contactSince >= heartbeatTimeout
        && std::ranges::none_of(m_tracker.components(), isStation);
}

// A vehicle refuses a signature that is over a minute behind its own clock.
Timestamp MavlinkDriver::signingTime(const Outbox &out) const
{
    return out.now() + m_tracker.signingClockLead();
}

void MavlinkDriver::send(const Message &message, bool isVersion2, PeerId peer, Outbox &out)
{
    m_writer.setVersion2(isVersion2);
    out.send(m_writer.write(message, signingTime(out)), peer);
}

void MavlinkDriver::redactSecrets(const Packet &packet, const std::function<void(const Packet &)> &pass)
{
    const auto filterWith = [&](SigningKeyFilter &filter, PacketKind kind, PeerId peer) {
        const SigningKeyFilter::Filtered filtered = filter.redactSecrets(packet.bytes);
        pass({packet.time, kind, peer, filtered.bytes});
        if (filtered.removedFrames > 0) {
            const Event removal{packet.time, Event::Severity::Warning, "mavlink.key_left_out",
                                Text::trNoop("A SETUP_SIGNING frame was left out, as it holds a key")};
            for (const std::string &text : notes::ofEvent(removal))
                pass({packet.time, PacketKind::Note, PeerId::Any, asBytes(text)});
        }
    };
    if (packet.kind == PacketKind::Note) {
        pass(packet);
    } else if (!packet.bytes.empty()) {
        filterWith(m_keyFilters[{packet.kind, packet.peer}], packet.kind, packet.peer);
    } else {
        for (auto &[route, filter] : m_keyFilters)
            filterWith(filter, route.first, route.second);
    }
}

std::vector<CommandSpec> MavlinkDriver::commands()
{
    return commandTable<MavlinkDriver, MavlinkTracker>({
        {u"rate"_s,
         {Parameter::text(u"MESSAGE"_s), Parameter::number(u"HZ"_s, 0, 1000).orWord(u"default"_s, defaultRateHz),
          Parameter::integer(u"SYSID"_s, 1, 255).optional()},
         Text::tr("Ask for a message at this rate; 0 stops it, and \"default\" restores it"),
         &MavlinkDriver::requestRate},
        {u"params"_s,
         {Parameter::integer(u"SYSID"_s, 1, 255).optional()},
         Text::tr("Read all the parameters. None is ever written."),
         &MavlinkDriver::requestParameters},
    });
}

Result<> MavlinkDriver::requestRate(const Arguments &arguments, const Outbox &out)
{
    const QString name = arguments.text(0);
    const MessageDefinition *definition = m_tracker.dialect()->find(name.toStdString());
    if (!definition)
        definition = m_tracker.dialect()->find(name.toUpper().toStdString());
    const Result<int> id = definition ? Result<int>(definition->id) : parseInteger(name, u"MESSAGE"_s, 0, 0xFFFFFF);
    if (!id)
        return misuse(Text::tr("No message is called %1. Give its name or its id.").arg(name));
    return vehicleToAsk(arguments, 2).map([&](const Component *vehicle) {
        m_targets[vehicle->id].requests.addForUser(std::uint32_t(*id), intervalMicroseconds(arguments.number(1)));
        m_nextReview = out.now();
    });
}

Result<> MavlinkDriver::requestParameters(const Arguments &arguments, const Outbox &out)
{
    return vehicleToAsk(arguments, 0).map([&](const Component *vehicle) {
        m_targets[vehicle->id].download.emplace();
        m_nextReview = out.now();
    });
}

Result<const Component *> MavlinkDriver::vehicleToAsk(const Arguments &arguments, std::size_t place) const
{
    if (m_listensOnly)
        return fail(Text::tr("This link only listens. Connect without listen=1 to ask for messages."));
    for (const Component *vehicle : m_tracker.vehicles()) {
        if (!vehicle->identity() || (arguments.has(place) && vehicle->id.system != arguments.integer(place)))
            continue;
        if (vehicle->highLatency)
            return fail(Text::tr("%1 is on a high-latency link, over which nothing is asked for").arg(vehicle->name()));
        return vehicle;
    }
    return fail(Text::tr("No such vehicle has been heard"));
}

Result<> MavlinkDriver::stop(StopScope scope, Outbox & /*out*/)
{
    m_isShuttingDown = m_isShuttingDown || scope == StopScope::Shutdown;
    return fail(Text::tr("MAVLink vehicles are watched, never flown. Use the pilot's station or transmitter."));
}

bool MavlinkDriver::isReady() const
{
    return std::ranges::any_of(m_tracker.components(), [](const Component &component) {
        return component.identity() && component.isVehicle();
    });
}

bool MavlinkDriver::isBusy() const
{
    return !m_isShuttingDown && std::ranges::any_of(m_targets, [](const auto &entry) {
        return entry.second.requests.hasUserRequest() || entry.second.download;
    });
}

} // namespace binnacle::mavlink
