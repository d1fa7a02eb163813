#include "core/families/helm/sim/simulator.h"

#include "core/base/text.h"

#include <algorithm>

namespace binnacle::helm {

namespace {

constexpr Duration pondStep = 40ms;
constexpr int stepsPerPlayerList = 5;
constexpr std::size_t hostLimit = 32;
constexpr std::size_t longestPayload = 100;
constexpr int pointsPerBoat = 300;
constexpr std::uint32_t hostSerialBase = 0x40000000;
constexpr std::uint32_t boatSerialBase = 0x41000000;
constexpr std::uint8_t noRemoteAnswerStatus = 4;
constexpr std::uint8_t wasBroadcastOption = 0x02;

enum SendStatus : std::uint8_t { Sent = 0, NotAcknowledged = 1, TooLarge = 0x74 };

void reportStatus(SimulatedRadio &radio, std::uint8_t frameId, SendStatus status)
{
    if (frameId != 0)
        radio.emitFrame({.type = FrameType::SendStatus, .id = frameId, .status = status});
}

} // namespace

HelmSimulator::HelmSimulator(const PondSettings &settings)
    : m_settings(settings)
    , m_channel(settings.lossShare, settings.delay, settings.seed)
    , m_boats(m_settings, m_channel, m_pond)
    , m_nextStep(settings.startTime)
    , m_matchOpenedAt(settings.startTime)
{
    if (!settings.isMatch())
        return;
    m_stage = Stage::Lobby;
    m_pond.setPractice(false);
    if (settings.hasReferee)
        m_referee.emplace(m_settings, m_channel);
}

void HelmSimulator::receive(Timestamp now, ByteView bytes, PeerId peer)
{
    if (m_settings.isSilent || (!m_hosts.contains(peer) && m_hosts.size() >= hostLimit))
        return;
    auto host = m_hosts.find(peer);
    if (host == m_hosts.end()) {
        // The address is preset, so that a program that never sets MY can play too.
        const RadioAddress preset = m_settings.profile.addressOf({Role::Helm, std::max(1, freeHelmNumber())});
        const SimulatedRadio radio(m_settings.api, preset, hostSerialBase + ++m_hostsSeen, m_settings.radioFaults);
        host = m_hosts.emplace(peer, Host{radio}).first;
    }
    host->second.radio.receive(now, bytes, handlerFor(now, peer));
    claimAddress(now, host->second);
}

SimulatedRadio::FrameHandler HelmSimulator::handlerFor(Timestamp now, PeerId peer)
{
    return [this, now, peer](const Frame &frame) {
        if (frame.isSend())
            transmit(now, m_hosts.at(peer), frame);
        else if (frame.type == FrameType::RemoteAtCommand)
            runRemoteCommand(m_hosts.at(peer), frame);
        else if (frame.type == FrameType::ToPond && !frame.data.empty())
            obeyRequest(now, peer, frame.data);
    };
}

void HelmSimulator::runRemoteCommand(Host &host, const Frame &command)
{
    std::vector<Frame> answers;
    const auto offer = [&](SimulatedRadio &radio) {
        if (&radio != &host.radio && host.radio.isOnGameChannel() && radio.isOnGameChannel()
            && radio.isAddressedBy(command)
            && m_channel.reaches({host.radio.address(), radio.address()}, radio.address()))
            answers.push_back(radio.answerRemoteCommand(command));
    };
    for (const RadioAddress address : m_boats.radioAddresses())
        offer(m_boatRadios.try_emplace(address, 1, address, boatSerialBase + std::uint32_t(address)).first->second);
    for (auto &[peer, other] : m_hosts)
        offer(other.radio);
    if (command.id == 0)
        return;
    if (answers.empty()) {
        answers.push_back({.type = FrameType::RemoteAtAnswer,
                           .id = command.id,
                           .address16 = command.address16,
                           .address64 = command.address64,
                           .status = noRemoteAnswerStatus,
                           .command = command.command});
    }
    for (const Frame &answer : answers)
        host.radio.emitFrame(answer);
}

void HelmSimulator::obeyRequest(Timestamp now, PeerId peer, ByteView request)
{
    // The second player sits at the computer that came first.
    const bool isFirstHost = peer == m_hosts.begin()->first;
    if (PondRequest(request[0]) == PondRequest::Watch)
        m_hosts.at(peer).isWatching = true;
    else if (PondRequest(request[0]) == PondRequest::SecondPlayerControls && request.size() == 3 && isFirstHost)
        m_boats.setSecondPlayer(now, {request[1], request[2]});
    else if (PondRequest(request[0]) == PondRequest::Name)
        m_hosts.at(peer).playerName = toQString(asText(request.subspan(1)));
    else if (PondRequest(request[0]) == PondRequest::Rematch && m_referee && m_stage == Stage::Over)
        beginRematch(now);
}

void HelmSimulator::beginRematch(Timestamp now)
{
    m_matchOpenedAt = now;
    m_stage = Stage::Lobby;
    m_pond.startMatch();
    m_pond.returnBoatsToStart();
    m_boats.unpairAll(now);
    m_referee.emplace(m_settings, m_channel);
}

PlayerList HelmSimulator::playerList() const
{
    PlayerList list{int(toUnixMicroseconds(m_matchOpenedAt) / 1000 % 0x7FFF), m_referee.has_value()};
    for (const SimulatedBoat &boat : m_boats.boats()) {
        PlayerList::Player player{boat.number, m_pond.hulls()[list.players.size()].points()};
        for (const auto &[peer, host] : m_hosts) {
            if (boat.player == PlayerKind::Guest
                && host.onAir == m_settings.profile.addressOf({Role::Helm, boat.helmNumber}))
                player.name = host.playerName;
        }
        list.players.push_back(player);
    }
    return list;
}

void HelmSimulator::transmit(Timestamp now, Host &host, const Frame &frame)
{
    claimAddress(now, host);
    if (frame.data.size() > longestPayload) {
        reportStatus(host.radio, frame.id, TooLarge);
    } else if (!host.onAir || !host.radio.isOnGameChannel()) {
        reportStatus(host.radio, frame.id, frame.peer() == RadioAddress::Broadcast ? Sent : NotAcknowledged);
    } else {
        const Profile &profile = m_settings.profile;
        const std::optional<Payload> payload = toPayload(frame.data);
        const auto heard = payload ? Heard::from(profile, *host.onAir, *payload, Role::Boat) : std::nullopt;
        if (heard && heard->message == Message::IButton)
            m_boats.welcome(now, heard->sender.number, keyIn(profile, *payload));
        // Until it has been given a boat, a guest must not speak for the computer helm of the same number.
        if (m_boats.hasHelmAt(*host.onAir))
            reportStatus(host.radio, frame.id, NotAcknowledged);
        else
            m_channel.send(now, {*host.onAir, frame.peer(), frame.data, frame.id});
    }
}

void HelmSimulator::claimAddress(Timestamp now, Host &host)
{
    if (host.onAir == host.radio.address())
        return;
    releaseAddress(now, host);
    if (!isClaimed(host.radio.address()))
        host.onAir = host.radio.address();
}

void HelmSimulator::releaseAddress(Timestamp now, Host &host)
{
    const std::optional<RadioAddress> address = std::exchange(host.onAir, std::nullopt);
    if (const auto node = address ? m_settings.profile.nodeAt(*address) : std::nullopt;
        node && node->role == Role::Helm)
        m_boats.dismiss(now, node->number);
}

bool HelmSimulator::isClaimed(RadioAddress address) const
{
    return std::ranges::any_of(m_hosts, [address](const auto &entry) { return entry.second.onAir == address; });
}

int HelmSimulator::freeHelmNumber() const
{
    for (int number = 1; number <= pairLimit; ++number) {
        if (!isClaimed(m_settings.profile.addressOf({Role::Helm, number})))
            return number;
    }
    return 0;
}

void HelmSimulator::peerLeft(Timestamp now, PeerId peer)
{
    if (const auto left = m_hosts.extract(peer))
        releaseAddress(now, left.mapped());
}

void HelmSimulator::advance(Timestamp now, SimulatorOutput &out)
{
    while (isDue(nextDeadline(), now)) {
        if (isDue(m_channel.nextArrival(), m_nextStep)) {
            deliver(m_channel.takeNext());
        } else {
            step(m_nextStep);
            m_nextStep += pondStep;
        }
    }
    for (auto &[peer, host] : m_hosts) {
        if (const Bytes output = host.radio.takeOutput(); !output.empty())
            out.send(output, peer);
    }
}

void HelmSimulator::deliver(const RadioPacket &packet)
{
    const bool isBroadcast = packet.to == RadioAddress::Broadcast;
    if (isBroadcast && m_settings.isMatch())
        followAdmiral(packet);
    bool wasHeard = m_boats.deliver(packet);
    if (m_referee && m_referee->deliver(packet))
        wasHeard = true;
    for (auto &[peer, host] : m_hosts) {
        if (host.onAir && host.radio.isOnGameChannel() && !m_boats.hasHelmAt(*host.onAir)
            && m_channel.reaches(packet, *host.onAir)) {
            wasHeard = true;
            host.radio.emitFrame({.type = FrameType::Received16,
                                  .address16 = packet.from,
                                  .rssi = m_channel.rssi(),
                                  .options = isBroadcast ? wasBroadcastOption : std::uint8_t(0),
                                  .data = packet.payload});
        }
    }
    for (auto &[peer, host] : m_hosts) {
        if (host.onAir == packet.from)
            reportStatus(host.radio, packet.frameId, wasHeard || isBroadcast ? Sent : NotAcknowledged);
    }
}

// Which goal counts is a fact of the game, so the pond misses none of the admiral's broadcasts.
void HelmSimulator::followAdmiral(const RadioPacket &packet)
{
    const std::optional<Payload> payload = toPayload(packet.payload);
    const auto heard = payload ? Heard::from(m_settings.profile, packet.from, *payload, Role::Helm) : std::nullopt;
    if (!heard)
        return;
    const bool isPlaying = m_stage == Stage::Playing;
    if (heard->message == Message::StartGame && !isPlaying) {
        m_stage = Stage::Playing;
        m_pond.startMatch();
    } else if (heard->message == Message::HardReset || (heard->message == Message::EndGame && isPlaying)) {
        m_stage = heard->message == Message::HardReset ? Stage::Lobby : Stage::Over;
        m_pond.setActiveGoal(std::nullopt);
        if (m_stage == Stage::Lobby)
            m_pond.startMatch();
    } else if ((heard->message == Message::RedGoal || heard->message == Message::BlueGoal) && isPlaying) {
        m_pond.setActiveGoal(heard->message == Message::RedGoal ? Team::Red : Team::Blue);
    }
}

int HelmSimulator::fullScore() const
{
    return pointsPerBoat * std::max(1, m_settings.boatsPerSide);
}

void HelmSimulator::step(Timestamp now)
{
    m_boats.step(now);
    const std::vector<int> offenders = m_pond.step(toSeconds(pondStep));
    if (m_referee)
        m_referee->step(now, m_boats, offenders,
                        PondView{.score = m_pond.score(), .fullScore = fullScore()}.isGoalFull());
    for (auto &[peer, host] : m_hosts) {
        host.radio.advance(now, handlerFor(now, peer));
        claimAddress(now, host);
        if (!host.isWatching)
            continue;
        PondView seen = view();
        for (BoatView &boat : seen.boats) {
            if (boat.player == PlayerKind::SecondPlayer && peer != m_hosts.begin()->first)
                boat.player = PlayerKind::Guest;
        }
        seen.freeHelmNumber = host.onAir ? 0 : freeHelmNumber();
        host.radio.emitFrame({.type = FrameType::FromPond, .data = seen.encode()});
        if ((now - m_settings.startTime) / pondStep % stepsPerPlayerList == 0)
            host.radio.emitFrame({.type = FrameType::FromPond, .data = playerList().encode()});
    }
}

PondView HelmSimulator::view() const
{
    PondView seen{.stage = m_stage,
                  .activeGoal = m_pond.activeGoal(),
                  .score = m_pond.score(),
                  .fullScore = fullScore(),
                  .awaitedGuests = m_boats.awaitedGuests()};
    if (m_referee)
        m_referee->describe(m_nextStep, seen);
    for (const Hull &hull : m_pond.hulls())
        seen.boats.push_back(hull.view);
    return seen;
}

Result<> HelmSimulator::act(Timestamp /*now*/, const QStringList &words)
{
    enum Action { SetLoss, RestartRadio, BoatOff, BoatOn };
    const Result<int> action =
        parseChoice(words.value(0), Text::tr("action"), {u"loss"_s, u"restart-radio"_s, u"boat-off"_s, u"boat-on"_s});
    if (!action)
        return errorOf(action);
    if (*action == SetLoss)
        return parseNumber(words.value(1), u"loss"_s, 0, 1).map([this](double share) {
            m_channel.setLossShare(share);
        });
    if (*action == RestartRadio) {
        if (const auto own = m_hosts.find(PeerId::Any); own != m_hosts.end())
            own->second.radio.restart();
        return {};
    }
    const Result<int> number = parseInteger(words.value(1), Text::tr("boat"), 1, pairLimit);
    if (!number)
        return errorOf(number);
    SimulatedBoat *entry = m_boats.find(*number);
    if (!entry)
        return fail(Text::tr("There is no boat %1 on the pond").arg(*number));
    entry->isSwitchedOn = *action == BoatOn;
    if (!entry->isSwitchedOn)
        entry->boat.reset();
    return {};
}

} // namespace binnacle::helm
