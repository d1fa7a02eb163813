#include "core/families/helm/tracker/tracker.h"

#include "core/base/text.h"
#include "core/families/helm/admiral/admiral_entry.h"
#include "core/families/helm/driver/radio_controller.h"
#include "core/families/helm/game/profile_file.h"
#include "core/families/helm/tracker/match_events.h"
#include "core/families/helm/tracker/notes.h"

#include <algorithm>

namespace binnacle::helm {

namespace {

constexpr std::size_t owedAnswerLimit = 16;
constexpr std::uint64_t pondsPerWakePoint = 5;
constexpr std::size_t wakePointLimit = 12;

Event phaseEvent(Timestamp time, const HelmState &state)
{
    const auto severity =
        state.helm.phase() == HelmPhase::StandingDown ? Event::Severity::Warning : Event::Severity::Info;
    const QString phase = titleOf(state.helm.phase());
    if (const std::optional<int> boat = state.boatNumber())
        return {time, severity, "helm.boat_phase", Text::trNoop("Boat %1: %2"), {QString::number(*boat), phase}};
    return {time, severity, "helm.phase", Text::trNoop("Helm: %1"), {phase}};
}

} // namespace

HelmTracker::HelmTracker(HelmState initial, ApiMode api)
    : m_parts{std::move(initial), FrameReader(api), FrameReader(api)}
{
}

std::optional<Timestamp> HelmTracker::nextDeadline() const
{
    return earliest({m_parts.fromRadio.deadline(), m_parts.toRadio.deadline(), state().helm.standDownEnd()});
}

Summary HelmTracker::summary(Timestamp now) const
{
    const Explanation explanation = explain(state(), isLinkOpen(), now);
    if (!state().radio.hasAnswered)
        return {Summary::Contact::Waiting, Text::tr("Waiting for the radio"),
                Text::tr("Check the port, the baud rate and the radio's power.")};
    if (explanation.tone == Explanation::Tone::Trouble)
        return {Summary::Contact::Stale, Text::tr("No contact"), explanation.sentence};
    return {Summary::Contact::Answering,
            state().role == Role::Admiral ? Text::tr("Admiral") : titleOf(state().helm.phase())};
}

void HelmTracker::onReceived(const Packet &packet, RecordSink &out)
{
    std::array<char, 3> &tail = m_parts.textTail;
    for (const std::uint8_t byte : packet.bytes) {
        tail = {tail[1], tail[2], char(byte)};
        if (tail == std::array{'O', 'K', '\r'})
            ++m_parts.state.radio.textOks;
    }
    takeFrames(packet.time, PacketKind::Received, m_parts.fromRadio.read(packet.time, packet.bytes), out);
}

void HelmTracker::onSent(const Packet &packet, RecordSink &out)
{
    takeFrames(packet.time, PacketKind::Sent, m_parts.toRadio.read(packet.time, packet.bytes), out);
}

void HelmTracker::onDeadline(Timestamp due, RecordSink &out)
{
    m_parts.state.helm.advance(due);
    if (isDue(m_parts.fromRadio.deadline(), due))
        takeFrames(due, PacketKind::Received, m_parts.fromRadio.expire(), out);
    if (isDue(m_parts.toRadio.deadline(), due))
        takeFrames(due, PacketKind::Sent, m_parts.toRadio.expire(), out);
    publishStatus(due, out);
}

void HelmTracker::onLinkChanged(Timestamp time, RecordSink &out)
{
    m_parts.fromRadio.expire();
    m_parts.toRadio.expire();
    m_parts.owedAnswers.clear();
    m_parts.state.wanted = {};
    if (isLinkOpen()) {
        m_parts.state.radio.hasAnswered = false;
        m_parts.state.radio.settings.clear();
        m_parts.state.radio.refusedSettings.clear();
    }
    publishStatus(time, out);
}

void HelmTracker::onNote(Timestamp time, const Note &note, RecordSink &out)
{
    HelmState &state = m_parts.state;
    const Bytes bytes = parseHex(toQString(note.text.substr(0, 32))).value_or(Bytes());
    if (note.name == note::key && bytes.size() == 2) {
        state.helm.touch(GameKey(toNumber(bytes)));
    } else if (note.name == note::unpair) {
        state.helm.reset();
    } else if (note.name == note::practice) {
        state.helm.setPractising(note.text == "1");
    } else if (note.name == note::controls && bytes.size() == 2) {
        state.wanted = {bytes[0], bytes[1]};
    } else if (note.name == note::input) {
        state.inputMode = note.text == "1" ? InputMode::Sensors : InputMode::Wheel;
    } else if (note.name == note::profile) {
        state.profile = Shared(readProfile(asBytes(note.text)).value_or(*state.profile));
    } else if (const auto entry = note.name == note::admiralEntry ? AdmiralEntry::fromNote(note.text) : std::nullopt) {
        entry->applyTo(state.admiral, state.rules, time).map([&out](const Event &event) { out.addEvent(event); });
    } else if (note.name == note::unacknowledged && bytes.size() == 5) {
        const std::optional<Node> node = state.profile->nodeAt(RadioAddress(readBigEndian<std::uint16_t>(bytes)));
        const std::optional<Message> command = identify(*state.profile, {bytes[2], bytes[3], bytes[4]}, Role::Boat);
        if (node && node->role != Role::Admiral && command)
            state.admiral.noteFailure(*node, *command);
    } else if (note.name == apiNote) {
        for (FrameReader *reader : {&m_parts.fromRadio, &m_parts.toRadio})
            reader->setMode(note.text == "2" ? ApiMode::Escaped : ApiMode::Plain);
    }
    publishStatus(time, out);
}

void HelmTracker::takeFrames(Timestamp time, PacketKind direction, const std::vector<Bytes> &frames, RecordSink &out)
{
    for (const Bytes &frameData : frames) {
        const std::optional<Frame> frame = Frame::parse(frameData);
        if (!frame || (frame->type != FrameType::FromPond && frame->type != FrameType::ToPond))
            m_parts.state.log.add(time, direction, frameData);
        if (frame && direction == PacketKind::Received)
            takeReceived(time, *frame, out);
        else if (frame)
            takeSent(time, *frame, out);
    }
}

void HelmTracker::takeReceived(Timestamp time, const Frame &frame, RecordSink &out)
{
    HelmState &state = m_parts.state;
    if (frame.type == FrameType::FromPond) {
        if (std::optional<PondView> view = PondView::decode(frame.data))
            takePond(time, std::move(*view), out);
        else if (std::optional<PlayerList> list = PlayerList::decode(frame.data))
            state.players = Shared(std::move(*list));
        return;
    }
    const std::uint64_t restartsBefore = state.radio.restarts;
    state.radio.noteReceived(time, frame);
    if (state.radio.restarts != restartsBefore)
        out.addEvent({time, Event::Severity::Warning, "helm.radio_restarted", Text::trNoop("The radio restarted")});
    if (frame.isSendStatus())
        watchBoat(time, out);
    if (frame.hasRssi())
        publish({time, "signal", {{"rssi_dbm", *state.radio.rssiDbm}, {"source", int(frame.peer())}}}, out);
    if (const std::optional<double> share = state.radio.deliveryShare(); share && frame.isSendStatus())
        publish({time, "delivery", {{"delivered_percent", *share * 100}, {"send_status", frame.status}}}, out);

    const std::optional<Payload> payload = toPayload(frame.data);
    if (!frame.isReceived() || !payload)
        return;
    if (state.role == Role::Admiral) {
        if (const std::optional<Heard> heard = Heard::from(*state.profile, frame.peer(), *payload, Role::Admiral)) {
            state.admiral.noteHeard(*state.profile, time, *heard, frame.hasRssi() ? state.radio.rssiDbm : std::nullopt);
            publish(contactRecord(time, state.admiral, heard->sender), out);
        }
        return;
    }
    const std::optional<Transmission> answer = state.helm.receive(*state.profile, time, frame.peer(), *payload);
    if (answer && m_parts.owedAnswers.size() < owedAnswerLimit)
        m_parts.owedAnswers.push_back(*answer);
    publishStatus(time, out);
}

// This waits until the boat's own failsafe is due, because shorter runs of lost packets are ordinary on a poor channel.
void HelmTracker::watchBoat(Timestamp time, RecordSink &out)
{
    const std::optional<int> boat = state().boatNumber();
    const std::optional<Timestamp> since = state().radio.failingSince;
    const Duration limit = state().profile->time(Setting::BoatTimeout);
    const bool isLost = boat && since && time - *since >= limit;
    if (std::exchange(m_parts.isBoatLost, isLost) == isLost || !boat)
        return;
    if (isLost)
        out.addEvent({time,
                      Event::Severity::Fault,
                      "helm.boat_lost",
                      Text::trNoop("Boat %1 has not acknowledged for %2, and should have stopped by itself"),
                      {QString::number(*boat), formatAge(limit)}});
    else
        out.addEvent({time,
                      Event::Severity::Info,
                      "helm.boat_back",
                      Text::trNoop("Boat %1 acknowledges again"),
                      {QString::number(*boat)}});
}

void HelmTracker::takeSent(Timestamp time, const Frame &frame, RecordSink &out)
{
    HelmState &state = m_parts.state;
    state.radio.noteSent(time, frame);
    const std::optional<Payload> payload = toPayload(frame.data);
    if (!frame.isSend() || !payload)
        return;
    if (state.role == Role::Admiral) {
        const std::optional<Node> to = state.profile->nodeAt(frame.peer());
        const auto isLost = [&] { return to && to->role != Role::Admiral && state.admiral.contact(*to).isLost(); };
        const bool wasLost = isLost();
        state.admiral.noteSent(*state.profile, time, {frame.peer(), *payload});
        const Pair *pair = isLost() && !wasLost ? state.admiral.pairWith(*to) : nullptr;
        if (pair && !pair->isBypassed && state.admiral.phase() == MatchPhase::Playing)
            out.addEvent({time,
                          Event::Severity::Fault,
                          "helm.node_lost",
                          Text::trNoop("%1 no longer answers"),
                          {state.profile->nameOf(frame.peer())}});
        publishMatch(time, out);
        return;
    }
    std::vector<Transmission> &owed = m_parts.owedAnswers;
    if (const auto paid = std::ranges::find(owed, Transmission{frame.peer(), *payload}); paid != owed.end())
        owed.erase(paid);

    const std::optional<Message> message = identify(*state.profile, *payload, Role::Boat);
    if (frame.peer() != state.helm.boat() || (message != Message::Navigation && message != Message::NoAction))
        return;
    state.sent = message == Message::NoAction ? CommandBytes() : CommandBytes{(*payload)[1], (*payload)[2]};
    const Controls controls = Controls::decode(*state.profile, *state.sent);
    state.hasPumped = state.hasPumped || controls.pump > 0;
    publish({time,
             "command",
             {{"navigation", (*payload)[1]},
              {"special", (*payload)[2]},
              {"speed", controls.speed},
              {"direction", controls.direction},
              {"pump", controls.pump}}},
            out);
}

void HelmTracker::takePond(Timestamp time, PondView view, RecordSink &out)
{
    HelmState &state = m_parts.state;
    const Shared<PondView> before = std::exchange(state.pond, Shared(std::move(view)));
    if (before)
        reportFouls(time, *before, *state.pond, out);
    publishMatch(time, out);
    if (m_parts.pondCount++ % pondsPerWakePoint != 0)
        return;
    state.recentPonds.push_back(state.pond);
    if (state.recentPonds.size() > wakePointLimit)
        state.recentPonds.erase(state.recentPonds.begin());
    if (const BoatView *boat = state.ownBoat()) {
        publish({time,
                 "boat",
                 {{"x_m", boat->pose.position.x},
                  {"y_m", boat->pose.position.y},
                  {"heading_deg", world::toDegrees(boat->pose.headingRad)},
                  {"speed_m_per_s", boat->speedMPerS}}},
                out);
    }
}

void HelmTracker::publishMatch(Timestamp time, RecordSink &out)
{
    HelmState &state = m_parts.state;
    std::optional<Standing> standing = Standing::of(state, time);
    if (!standing)
        return;
    // The clocks change all the time, and are left out of the record.
    standing->clock = standing->untilSwitch = {};
    state.matchEndedAt =
        standing->stage == Stage::Over ? std::optional<Timestamp>(state.matchEndedAt.value_or(time)) : std::nullopt;
    const std::optional<Standing> before = std::exchange(m_parts.standing, standing);
    if (before == standing)
        return;
    publish(matchRecord(time, *standing), out);
    if (before)
        reportStanding(time, *before, *standing, out);
}

void HelmTracker::publishStatus(Timestamp time, RecordSink &out)
{
    HelmState &state = m_parts.state;
    if (state.role == Role::Admiral) {
        publishMatch(time, out);
        return;
    }
    std::vector<Field> status{{"state", int(state.helm.state())}, {"phase", nameOf(state.helm.phase())}};
    if (const std::optional<Team> team = state.team())
        status.emplace_back("team", teamNames().at(int(*team)));
    if (const std::optional<int> boat = state.boatNumber())
        status.emplace_back("boat", *boat);
    else
        state.sent.reset();
    if (const std::optional<Team> goal = state.helm.activeGoal())
        status.emplace_back("active_goal", teamNames().at(int(*goal)));
    if (status == m_parts.status)
        return;
    if (!m_parts.status.empty() && m_parts.status[1] != status[1])
        out.addEvent(phaseEvent(time, state));
    m_parts.status = status;
    publish({time, "status", std::move(status)}, out);
}

} // namespace binnacle::helm
