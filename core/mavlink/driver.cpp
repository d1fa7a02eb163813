#include "core/mavlink/driver.h"

#include "core/base/text.h"

#include <algorithm>

namespace binnacle::mavlink {

namespace {

constexpr int setMessageInterval = 511;
constexpr int resultAccepted = 0;
constexpr int resultTryLater = 1;
constexpr int resultInProgress = 5;
constexpr int triesBeforeGivingUp = 3;
constexpr Duration reviewInterval = 100ms;
constexpr Duration streamTimeout = 5s;

/// What the status panel needs, each with the group that firmware before ArduPilot 4.0 sends it in.
struct Need {
    std::uint32_t messageId;
    int streamGroup;
    int rateHz;
};
constexpr std::array needs{Need{ids::sysStatus, 2, 2}, Need{ids::gpsRawInt, 2, 1}, Need{ids::globalPositionInt, 6, 1}};

Message blankMessage(std::uint32_t id)
{
    return Message(*Dialect::builtIn()->find(id));
}

Result<double> parseInterval(const QString &text)
{
    if (text.compare(u"default", Qt::CaseInsensitive) == 0)
        return 0;
    return parseNumber(text, u"HZ"_s, 0, 1000).map([](double hertz) {
        return hertz == 0 ? -1 : std::min(std::round(1e6 / hertz), 2e9);
    });
}

} // namespace

MavlinkDriver::MavlinkDriver(const MavlinkTracker &tracker, const DriverSettings &settings)
    : m_tracker(tracker)
    , m_listensOnly(settings.listensOnly)
    , m_writer(settings.identity, settings.key)
{
}

void MavlinkDriver::start(Outbox &out)
{
    m_targets.clear();
    m_nextHeartbeat = m_listensOnly ? std::nullopt : Deadline(out.now());
}

void MavlinkDriver::update(Outbox &out)
{
    if (m_listensOnly || m_isLeaving)
        return;
    const Timestamp now = out.now();
    if (isDue(m_nextHeartbeat, now)) {
        m_nextHeartbeat = std::max(*m_nextHeartbeat + 1s, now + 500ms);
        const std::vector<const Source *> vehicles = m_tracker.vehicles();
        m_writer.setVersion2(vehicles.empty() || std::ranges::any_of(vehicles, &Source::hasSpokenVersion2));
        Message heartbeat = blankMessage(ids::heartbeat);
        heartbeat.set("type", Heartbeat::groundStationType)
            .set("autopilot", int(Autopilot::None))
            .set("mavlink_version", 3);
        send(heartbeat, nullptr, out);
    }
    takeAcknowledgements(out);
    // Not for every packet: with many vehicles, that would cost more than decoding them.
    if (now < m_nextReview)
        return;
    m_nextReview = now + reviewInterval;
    for (const Source *vehicle : m_tracker.vehicles()) {
        if (!vehicle->heartbeat)
            continue;
        Target &target = m_targets[vehicle->id];
        askForWhatIsMissing(*vehicle, target, now);
        if (!target.requests.empty() && now >= target.retryTime)
            sendRequest(*vehicle, target, out);
    }
}

Deadline MavlinkDriver::nextDeadline() const
{
    if (m_listensOnly || m_isLeaving)
        return std::nullopt;
    return m_tracker.sources().empty() ? m_nextHeartbeat : earliest({m_nextHeartbeat, m_nextReview});
}

void MavlinkDriver::askForWhatIsMissing(const Source &vehicle, Target &target, Timestamp now)
{
    if (!target.requests.empty() || now < target.nextCheckTime || now - vehicle.lastHeard > heartbeatTimeout)
        return;
    const auto isMissing = [&](std::uint32_t id) {
        const Latest *latest = vehicle.find(id);
        return (!latest || now - latest->time > streamTimeout) && std::ranges::count(target.usersMessages, id) == 0;
    };
    // A vehicle that sends SYS_STATUS has been set up by somebody, and its link is not ours to load further.
    if (!isMissing(ids::sysStatus))
        return;
    target.nextCheckTime = now + 2 * streamTimeout;
    for (const Need &need : needs) {
        if (isMissing(need.messageId))
            target.requests.push_back({need.messageId, 1e6 / need.rateHz});
    }
}

void MavlinkDriver::sendRequest(const Source &vehicle, Target &target, Outbox &out)
{
    Request &request = target.requests.front();
    if (request.tries == triesBeforeGivingUp) {
        giveUp(vehicle, target, Text::tr("%1 did not answer").arg(vehicle.name()), out);
        return;
    }
    Message command = blankMessage(ids::commandLong);
    command.set("command", setMessageInterval).set("confirmation", request.tries++);
    command.set("param1", request.messageId).set("param2", request.intervalMicroseconds);
    target.retryTime = out.now() + 1s;
    send(command, &vehicle, out);
}

void MavlinkDriver::takeAcknowledgements(Outbox &out)
{
    const SourceId self = m_writer.source();
    for (const MavlinkTracker::Acknowledgement &answer : m_tracker.acknowledgements()) {
        if (answer.serial <= m_lastAcknowledgement)
            continue;
        m_lastAcknowledgement = answer.serial;
        const bool isOurs = (answer.target.system == 0 || answer.target.system == self.system)
            && (answer.target.component == 0 || answer.target.component == self.component);
        const auto found = m_targets.find(answer.from);
        if (!isOurs || answer.command != setMessageInterval || found == m_targets.end())
            continue;
        Target &target = found->second;
        if (target.requests.empty() || target.requests.front().tries == 0 || answer.result == resultTryLater
            || answer.result == resultInProgress)
            continue;
        target.retryTime = {};
        const Source &vehicle = *m_tracker.find(answer.from);
        if (answer.result == resultAccepted)
            target.requests.pop_front();
        else
            giveUp(vehicle, target, Text::tr("%1 refused, with result %2").arg(vehicle.name()).arg(answer.result), out);
        // Sending may change the list that is being read.
        m_nextReview = out.now();
        takeAcknowledgements(out);
        return;
    }
}

void MavlinkDriver::giveUp(const Source &vehicle, Target &target, const QString &reason, Outbox &out)
{
    const Request request = target.requests.front();
    target.requests.pop_front();
    if (request.isUsers) {
        out.reportFailure(reason);
        return;
    }
    if (request.messageId != ids::sysStatus)
        return;
    // Firmware that does not know the command for one message will not know it for the others.
    std::erase_if(target.requests, [](const Request &other) { return !other.isUsers; });
    int lastGroup = 0;
    for (const Need &need : needs) {
        if (std::exchange(lastGroup, need.streamGroup) == need.streamGroup)
            continue;
        Message old = blankMessage(ids::requestDataStream);
        send(old.set("req_stream_id", need.streamGroup).set("req_message_rate", need.rateHz).set("start_stop", 1),
             &vehicle, out);
    }
}

void MavlinkDriver::send(const Message &message, const Source *to, Outbox &out)
{
    Message addressed = message;
    if (to) {
        addressed.set("target_system", to->id.system).set("target_component", to->id.component);
        m_writer.setVersion2(to->hasSpokenVersion2);
    }
    out.send(m_writer.write(addressed, out.now()), to ? to->peer : PeerId::Any);
}

void MavlinkDriver::screen(const Packet &packet, const std::function<void(const Packet &)> &pass)
{
    const auto screenWith = [&](KeyScreen &filter, PacketKind kind, PeerId peer) {
        const KeyScreen::Screened screened = filter.screen(packet.bytes);
        pass({packet.time, kind, peer, screened.bytes});
        if (screened.removedFrames > 0) {
            const std::string text = notes::event(Event::Severity::Warning,
                                                  Text::tr("A SETUP_SIGNING frame was left out, as it holds a key"));
            pass({packet.time, PacketKind::Note, PeerId::Any, asBytes(text)});
        }
    };
    if (packet.kind == PacketKind::Note) {
        pass(packet);
    } else if (!packet.bytes.empty()) {
        screenWith(m_screens[{packet.kind, packet.peer}], packet.kind, packet.peer);
    } else {
        for (auto &[route, filter] : m_screens)
            screenWith(filter, route.first, route.second);
    }
}

Result<> MavlinkDriver::execute(const Command &command, Outbox &out)
{
    const QString name = command.argument(0);
    const MessageDefinition *definition = m_tracker.dialect()->find(name.toStdString());
    if (!definition)
        definition = m_tracker.dialect()->find(name.toUpper().toStdString());
    const Result<int> id = definition ? Result<int>(definition->id) : parseInteger(name, u"MESSAGE"_s, 0, 0xFFFFFF);
    if (!id)
        return misuse(Text::tr("No message is called %1. Give its name or its id.").arg(name));
    const Result<double> interval = parseInterval(command.argument(1));
    if (!interval)
        return errorOf(interval);
    const Result<int> system = command.arguments.size() > 2 ? parseInteger(command.argument(2), u"SYSID"_s, 1, 255) : 0;
    if (!system)
        return errorOf(system);
    if (m_listensOnly)
        return fail(Text::tr("This link only listens. Connect without listen=1 to ask for messages."));

    for (const Source *vehicle : m_tracker.vehicles()) {
        if (!vehicle->heartbeat || (*system != 0 && vehicle->id.system != *system))
            continue;
        Target &target = m_targets[vehicle->id];
        target.requests.push_back({std::uint32_t(*id), *interval, true});
        std::erase(target.usersMessages, std::uint32_t(*id));
        target.usersMessages.push_back(*id);
        m_nextReview = out.now();
        return {};
    }
    return fail(Text::tr("No such vehicle has been heard"));
}

Result<> MavlinkDriver::stop(StopScope scope, Outbox & /*out*/)
{
    m_isLeaving = m_isLeaving || scope == StopScope::Leaving;
    return fail(Text::tr("MAVLink vehicles are watched, never flown. Use the pilot's station or transmitter."));
}

bool MavlinkDriver::isReady() const
{
    return std::ranges::any_of(m_tracker.sources(),
                               [](const Source &source) { return source.heartbeat && source.isVehicle(); });
}

bool MavlinkDriver::isBusy() const
{
    return !m_isLeaving && std::ranges::any_of(m_targets, [](const auto &entry) {
        return std::ranges::any_of(entry.second.requests, &Request::isUsers);
    });
}

} // namespace binnacle::mavlink
