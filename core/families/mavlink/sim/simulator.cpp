#include "core/families/mavlink/sim/simulator.h"

#include "core/base/text.h"
#include "core/families/mavlink/sim/mission.h"
#include "core/families/mavlink/sim/replies.h"

#include <algorithm>

namespace binnacle::mavlink {

namespace {
constexpr int ackAccepted = 0;
constexpr int ackDenied = 2;
constexpr int ackUnsupported = 3;
constexpr int requestOnce = 512;
constexpr std::size_t largestDatagram = 1200;

bool asksForVersion(const Message &command)
{
    constexpr int requestCapabilities = 520;
    constexpr int autopilotVersionId = 148;
    const double verb = command.number("command");
    return verb == requestCapabilities || (verb == requestOnce && command.number("param1") == autopilotVersionId);
}
} // namespace

Result<std::unique_ptr<Simulator>> VehicleSimulator::create(const SimulatorSettings &settings,
                                                            std::optional<SigningKey> key)
{
    const Result<int> model = settings.options.choice(u"model"_s, 0, {u"ardupilot"_s, u"px4"_s});
    if (!model)
        return errorOf(model);
    const Result<int> count = settings.options.integer(u"vehicles"_s, 1, 1, 50);
    if (!count)
        return errorOf(count);
    auto simulator =
        std::make_unique<VehicleSimulator>(settings, *model == 0 ? Autopilot::ArduPilot : Autopilot::Px4, *count, key);
    if (const Result<> faults = simulator->changeFaults(settings.faults, settings.startTime); !faults)
        return errorOf(faults);
    return simulator;
}

VehicleSimulator::VehicleSimulator(const SimulatorSettings &settings, Autopilot autopilot, int vehicleCount,
                                   std::optional<SigningKey> key)
    : m_autopilot(autopilot)
    , m_vehicleCount(vehicleCount)
    , m_key(key)
    , m_dice(settings.seed)
{
    if (key)
        m_verifier.emplace(*key);
    boot(settings.startTime);
}

Result<> VehicleSimulator::changeFaults(const Options &changes, Timestamp now)
{
    return m_faults.with(changes).and_then([&](const VehicleFaults &changed) { return setFaults(changed, now); });
}

Result<> VehicleSimulator::setFaults(const VehicleFaults &faults, Timestamp now)
{
    if (faults.fliesMission() && m_autopilot == Autopilot::Px4)
        return misuse(
            Text::tr("Only the simulated ArduCopter flies the mission and its faults: leave out the model px4"));
    if (std::exchange(m_faults, faults).flight != faults.flight) {
        m_script = faults.fliesMission() ? missionScript(faults.flight) : FlightScript::demo();
        boot(now);
    }
    return {};
}

void VehicleSimulator::boot(Timestamp now)
{
    m_bootTime = now;
    m_stationHeardTime.reset();
    m_hasHeardVersion2 = false;
    m_vehicles.clear();
    for (int index = 0; index < m_vehicleCount; ++index) {
        // Each is further into its flight than the last, so that they differ.
        const Duration headStart = index * 17s % m_script.length;
        Vehicle vehicle{FrameWriter({std::uint8_t(index + 1), 1}, m_key), now - headStart};
        for (const Stream &stream : simulatedStreams()) {
            const bool isUsual =
                stream.group == 0 || m_faults.fliesMission() || (m_autopilot == Autopilot::Px4 && !stream.isForMission);
            const bool isOn = stream.messageId == ids::radioStatus ? index == 0 : isUsual;
            // The mission's vehicle is set up to send even its slow messages twice a second.
            const bool isQuickened = m_faults.fliesMission() && stream.group != 0 && !stream.isForMission;
            const Duration interval =
                isQuickened ? std::min<Duration>(stream.usualInterval, 500ms) : stream.usualInterval;
            vehicle.schedules.push_back({isOn ? std::optional(interval) : std::nullopt, now});
        }
        while (nextAnnouncementTime(vehicle) < now)
            ++vehicle.announcementCount;
        m_vehicles.push_back(std::move(vehicle));
    }
}

void VehicleSimulator::receive(Timestamp now, ByteView bytes, PeerId peer)
{
    if (isInDropout(now))
        return;
    if (m_faults.isVersion1Only)
        receiveAsVersion1(bytes, peer, now);
    else
        m_framers[peer].feed(bytes, *Dialect::builtIn(), [&](const Candidate &found) { take(found, now); });
}

// Old firmware believes the length after any start byte, and never looks again at the bytes of a frame that failed.
void VehicleSimulator::receiveAsVersion1(ByteView bytes, PeerId peer, Timestamp now)
{
    Bytes &frame = m_version1Frames[peer];
    for (const std::uint8_t byte : bytes) {
        if (!frame.empty() || byte == startByteV1)
            frame.push_back(byte);
        if (frame.size() > 2 && frame.size() == FrameView{frame}.claimedSize()) {
            take(Candidate::at(frame, *Dialect::builtIn()), now);
            frame.clear();
        }
    }
}

void VehicleSimulator::take(const Candidate &found, Timestamp now)
{
    const Timestamp signingTime = now + fromSeconds(m_faults.clockAheadSeconds);
    if (!found.isGood() || (m_verifier && m_verifier->check(found.frame, signingTime) != Signature::Good))
        return;
    const Message message(*found.definition, found.frame.payload());
    m_hasHeardVersion2 = m_hasHeardVersion2 || found.frame.isVersion2();
    if (found.definition->id == ids::heartbeat && Heartbeat::of(message).type == Heartbeat::groundStationType)
        m_stationHeardTime = now;
    const double target = message.number("target_system");
    for (Vehicle &vehicle : m_vehicles) {
        if ((target == 0 || target == vehicle.writer.sender().system) && message.number("target_component") <= 1)
            obey(vehicle, message, found.frame.sender(), now);
    }
}

void VehicleSimulator::peerLeft(Timestamp /*now*/, PeerId peer)
{
    m_framers.erase(peer);
    m_version1Frames.erase(peer);
}

void VehicleSimulator::obey(Vehicle &vehicle, const Message &message, ComponentId sender, Timestamp now)
{
    std::vector<Message> replies = repliesTo(message, m_autopilot, now - vehicle.bootTime, m_script.mission);
    if (message.definition().id == ids::commandLong && !m_faults.isOldFirmware) {
        Message &answer = replies.emplace_back(*Dialect::builtIn()->find(ids::commandAck));
        const bool isForVersion = asksForVersion(message);
        answer.set("command", message.number("command"));
        answer.set("result", isForVersion ? ackAccepted : obeyCommand(vehicle, message, now));
        if (isForVersion)
            replies.push_back(autopilotVersion(m_autopilot));
    }
    for (Message &reply : replies)
        emitMessage(vehicle.writer, reply.set("target_system", sender.system).set("target_component", sender.component),
                    now);
    if (message.definition().id != ids::requestDataStream || m_autopilot == Autopilot::Px4)
        return;
    const double group = message.number("req_stream_id");
    const double hertz = std::min(message.number("start_stop") == 0 ? 0 : message.number("req_message_rate"), 50.0);
    for (std::size_t i = 0; i < vehicle.schedules.size(); ++i) {
        const Stream &stream = simulatedStreams()[i];
        if (stream.group != 0 && (group == 0 || group == stream.group)
            && (!stream.isForMission || m_faults.fliesMission()))
            vehicle.schedules[i] = {hertz == 0 ? std::nullopt : std::optional(fromSeconds(1 / hertz)), now};
    }
}

int VehicleSimulator::obeyCommand(Vehicle &vehicle, const Message &command, Timestamp now)
{
    constexpr int setInterval = 511;
    const double verb = command.number("command");
    if ((verb != setInterval && verb != requestOnce) || m_faults.lacksIntervals)
        return ackUnsupported;
    const auto stream = std::ranges::find(simulatedStreams(), command.number("param1"), &Stream::messageId);
    const double microseconds = command.number("param2");
    if (stream == simulatedStreams().end() || stream->messageId == ids::radioStatus || std::isnan(microseconds))
        return ackDenied;
    Schedule &schedule = vehicle.schedules[stream - simulatedStreams().begin()];
    if (verb == requestOnce)
        emitStream(vehicle, *stream, now);
    else if (microseconds < 0)
        schedule.interval.reset();
    else
        schedule = {microseconds == 0 ? stream->usualInterval
                                      : fromSeconds(std::clamp(microseconds / 1e6, 0.001, 3600.0)),
                    now};
    return ackAccepted;
}

Timestamp VehicleSimulator::nextAnnouncementTime(const Vehicle &vehicle) const
{
    const std::vector<FlightScript::Announcement> &all = m_script.announcements;
    const auto flightsDone = std::int64_t(vehicle.announcementCount / all.size());
    return vehicle.bootTime + flightsDone * m_script.length + all[vehicle.announcementCount % all.size()].time;
}

void VehicleSimulator::announce(Vehicle &vehicle, Timestamp now)
{
    constexpr std::size_t chunkLength = 50;
    const FlightScript::Announcement &next =
        m_script.announcements[vehicle.announcementCount++ % m_script.announcements.size()];
    const bool isLong = next.text.size() > chunkLength && speaksVersion2();
    if (m_script.at(now - vehicle.bootTime).link == FlightState::Link::SwitchedOff)
        return;
    if (m_faults.needsStation && (!m_stationHeardTime || now - *m_stationHeardTime > heartbeatTimeout))
        return;
    for (std::size_t chunk = 0; chunk <= (isLong ? next.text.size() / chunkLength : 0); ++chunk) {
        Message message(*Dialect::builtIn()->find(ids::statusText));
        message.set("severity", next.severity).setText("text", next.text.substr(chunk * chunkLength));
        message.set("id", isLong ? double(vehicle.announcementCount % 0xFFFF + 1) : 0).set("chunk_seq", double(chunk));
        emitMessage(vehicle.writer, message, now);
    }
}

void VehicleSimulator::emitStream(Vehicle &vehicle, const Stream &stream, Timestamp now)
{
    const FlightState flight = m_script.at(now - vehicle.bootTime);
    if (flight.link == FlightState::Link::SwitchedOff) {
        vehicle.writer = FrameWriter(vehicle.writer.sender(), m_key);
        return;
    }
    const Telemetry moment{flight, now - vehicle.bootTime - flight.restartTime, m_autopilot, m_dice};
    if (stream.messageId != ids::sysStatus || now - m_bootTime >= fromSeconds(m_faults.lateStatusSeconds))
        emitMessage(stream.messageId == ids::radioStatus ? m_radio : vehicle.writer, stream.messageAt(moment), now);
    if (stream.messageId != ids::heartbeat)
        return;
    if (m_faults.isHighLatency && vehicle.heartbeatCount++ % 5 == 0)
        emitMessage(vehicle.writer, highLatencyMessage(moment), now);
    if (m_faults.hasPeripherals && &vehicle == m_vehicles.data()) {
        constexpr int gimbalType = 26;
        constexpr int adsbType = 27;
        Message heartbeat(*Dialect::builtIn()->find(ids::heartbeat));
        emitMessage(m_gimbal, heartbeat.set("mavlink_version", 3).set("type", gimbalType), now);
        emitMessage(m_adsbReceiver, heartbeat.set("type", adsbType), now);
    }
}

bool VehicleSimulator::speaksVersion2() const
{
    return !m_faults.isOldFirmware && !m_faults.isVersion1Only && (!m_faults.startsInVersion1 || m_hasHeardVersion2);
}

bool VehicleSimulator::isInDropout(Timestamp now) const
{
    const Timestamp start = m_bootTime + 10s;
    return (now >= start && now < start + fromSeconds(m_faults.dropoutSeconds))
        || (m_faults.fliesMission() && m_script.at(now - m_bootTime).link == FlightState::Link::OutOfRange);
}

void VehicleSimulator::emitMessage(FrameWriter &writer, const Message &message, Timestamp now)
{
    if (m_faults.isHighLatency && message.definition().id != ids::highLatency2)
        return;
    writer.setVersion2(speaksVersion2() && &writer != &m_radio);
    Bytes frame = writer.write(message, now + fromSeconds(m_faults.clockAheadSeconds));
    if (m_faults.isSilent || isInDropout(now) || m_dice.chance(m_faults.lossShare))
        return;
    if (m_dice.chance(m_faults.corruptShare))
        frame[m_dice.below(int(frame.size()))] ^= 1 << m_dice.below(8);
    append(m_output, frame);
}

void VehicleSimulator::advance(Timestamp now, SimulatorOutput &out)
{
    if (m_faults.rebootSeconds > 0 && now - m_bootTime >= fromSeconds(m_faults.rebootSeconds))
        boot(now);
    for (Vehicle &vehicle : m_vehicles) {
        for (std::size_t i = 0; i < vehicle.schedules.size(); ++i) {
            Schedule &schedule = vehicle.schedules[i];
            if (!schedule.interval || schedule.due > now)
                continue;
            schedule.due += *schedule.interval * ((now - schedule.due) / *schedule.interval + 1);
            emitStream(vehicle, simulatedStreams()[i], now);
        }
        while (nextAnnouncementTime(vehicle) <= now)
            announce(vehicle, now);
        if (m_output.size() > largestDatagram - largestFrame)
            out.send(std::exchange(m_output, {}));
    }
    if (!m_output.empty())
        out.send(std::exchange(m_output, {}));
}

std::optional<Timestamp> VehicleSimulator::nextDeadline() const
{
    std::optional<Timestamp> next;
    for (const Vehicle &vehicle : m_vehicles) {
        next = earliest({next, nextAnnouncementTime(vehicle)});
        for (const Schedule &schedule : vehicle.schedules) {
            if (schedule.interval)
                next = earliest({next, schedule.due});
        }
    }
    return next;
}

Result<> VehicleSimulator::act(Timestamp now, const QStringList &words)
{
    if (words.size() == 2 && words.first() == u"fault")
        return changeFaults(Options::parse(words.last(), u','), now);
    if (words != QStringList{u"reboot"_s})
        return misuse(Text::tr("This simulator can \"reboot\", or take a \"fault NAME[=VALUE]\""));
    boot(now);
    return {};
}

} // namespace binnacle::mavlink
