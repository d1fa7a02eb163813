#include "core/families/helm/admiral/admiral_state.h"

#include "core/base/text.h"

#include <algorithm>
#include <utility>

namespace binnacle::helm {

namespace {

constexpr std::size_t undoLimit = 200;
constexpr int pointLimit = 999'999;

/// A ping response names the partner by the low byte of its address.
int partnerNumber(const Profile &profile, Role partnerRole, std::uint8_t lowByte)
{
    for (int number = 1; number <= pairLimit; ++number) {
        if (std::uint8_t(profile.addressOf({partnerRole, number})) == lowByte)
            return number;
    }
    return 0;
}

QString contactFault(const QString &name, const Contact &contact, int expectedPartner, const QString &partnerPattern)
{
    if (!contact.state)
        return Text::tr("%1 has not answered").arg(name);
    if (contact.isLost())
        return Text::tr("%1 is lost").arg(name);
    if (contact.state != PairingState::Paired)
        return (contact.state == PairingState::NoKey ? Text::tr("%1 has no key") : Text::tr("%1 is not paired"))
            .arg(name);
    if (contact.partner != expectedPartner || expectedPartner == 0)
        return Text::tr("%1 is paired with %2")
            .arg(name, contact.partner == 0 ? Text::tr("an unknown address") : partnerPattern.arg(contact.partner));
    return {};
}

} // namespace

void AdmiralState::noteHeard(const Profile &profile, Timestamp now, const Heard &heard, std::optional<int> rssiDbm)
{
    Contact &sender = contactOf(heard.sender);
    sender.heardAt = now;
    sender.rssiDbm = rssiDbm;
    sender.unansweredPings = 0;
    sender.isPingOutstanding = false;
    if (heard.message == Message::PingResponse) {
        notePingResponse(profile, heard);
    } else if (heard.message == Message::IButton) {
        sender.state = PairingState::Unpaired;
        sender.acknowledgedAt = {};
        // Pings do not carry the team, so this is the only chance to learn it.
        if (heard.sender.role == Role::Helm)
            listed(heard.sender.number).team = profile.teamOf(keyIn(profile, heard.payload));
    } else if (heard.message == Message::Ack) {
        for (std::size_t place = 0; place < acknowledgedCommands.size(); ++place) {
            if (!acknowledges(profile, heard.payload, compose(profile, acknowledgedCommands[place])))
                continue;
            sender.acknowledgedAt[place] = now;
            if (sender.failedCommand == acknowledgedCommands[place])
                sender.failedCommand.reset();
        }
    }
}

void AdmiralState::notePingResponse(const Profile &profile, const Heard &heard)
{
    Contact &sender = contactOf(heard.sender);
    const bool isHelm = heard.sender.role == Role::Helm;
    sender.state = stateIn(profile, heard.payload);
    sender.partner = sender.state == PairingState::Paired
        ? partnerNumber(profile, isHelm ? Role::Boat : Role::Helm, heard.payload[2])
        : 0;
    if (!isHelm)
        return;
    if (Pair &pair = listed(heard.sender.number); !pair.isBoatFixed)
        pair.boat = sender.partner;
}

void AdmiralState::noteSent(const Profile &profile, Timestamp now, const Transmission &sent)
{
    const std::optional<Message> message = identify(profile, sent.payload, Role::Helm);
    if (message && sent.to == RadioAddress::Broadcast)
        noteBroadcast(now, *message);
    const std::optional<Node> node = profile.nodeAt(sent.to);
    if (!node || node->role == Role::Admiral)
        return;
    Contact &receiver = contactOf(*node);
    // A ping counts as unanswered when the next one goes out.
    if (message == Message::Ping && std::exchange(receiver.isPingOutstanding, true))
        receiver.unansweredPings = std::min(receiver.unansweredPings + 1, 99);
    if (message == Message::HardReset)
        receiver = {};
    for (Pair &pair : m_pairs) {
        if (message == Message::StandDown && *node == Node{Role::Boat, pair.boat})
            pair.penaltyEnd = now + profile.time(Setting::StandDownTime);
    }
}

void AdmiralState::noteBroadcast(Timestamp now, Message message)
{
    const bool isPlaying = m_phase == MatchPhase::Playing;
    if (message == Message::StartGame && !isPlaying) {
        m_phase = MatchPhase::Playing;
        m_startedAt = now;
        m_score = {};
        m_fouls = {};
        m_entries.clear();
    } else if (message == Message::EndGame && isPlaying) {
        m_phase = MatchPhase::Over;
        m_endedAt = now;
        m_activeGoal.reset();
    } else if (message == Message::HardReset) {
        m_phase = MatchPhase::SettingUp;
        m_activeGoal.reset();
        m_contacts = {};
        for (Pair &pair : m_pairs)
            pair.penaltyEnd.reset();
    } else if ((message == Message::RedGoal || message == Message::BlueGoal) && isPlaying) {
        const Team goal = message == Message::RedGoal ? Team::Red : Team::Blue;
        if (std::exchange(m_activeGoal, goal) != goal)
            m_goalActiveSince = now;
    }
}

Pair &AdmiralState::listed(int helm)
{
    const auto place = std::ranges::lower_bound(m_pairs, helm, {}, &Pair::helm);
    return place != m_pairs.end() && place->helm == helm ? *place : *m_pairs.insert(place, {helm});
}

void AdmiralState::list(int helm, int boat, std::optional<Team> team)
{
    Pair &pair = listed(helm);
    pair.isBoatFixed = boat != 0;
    pair.boat = pair.isBoatFixed ? boat : contact({Role::Helm, helm}).partner;
    if (team)
        pair.team = team;
}

void AdmiralState::unlist(int helm)
{
    std::erase_if(m_pairs, [helm](const Pair &pair) { return pair.helm == helm; });
}

void AdmiralState::setBypassed(int helm, bool isBypassed)
{
    listed(helm).isBypassed = isBypassed;
}

void AdmiralState::enter(Entry entry)
{
    entry.points = std::clamp(entry.points, -m_score[entry.team], pointLimit - m_score[entry.team]);
    count(entry, 1);
    m_entries.push_back(entry);
    if (m_entries.size() > undoLimit)
        m_entries.erase(m_entries.begin());
}

void AdmiralState::undo()
{
    if (m_entries.empty())
        return;
    count(m_entries.back(), -1);
    m_entries.pop_back();
}

void AdmiralState::count(const Entry &entry, int sign)
{
    m_score[entry.team] += sign * entry.points;
    if (entry.boat != 0)
        m_fouls[entry.boat] += sign;
}

const Pair *AdmiralState::pairWith(Node node) const
{
    const auto found = std::ranges::find(m_pairs, node.number, node.role == Role::Helm ? &Pair::helm : &Pair::boat);
    return found == m_pairs.end() ? nullptr : &*found;
}

bool AdmiralState::hasAcknowledged(Node node, Message command, Timestamp since) const
{
    return contact(node).acknowledgedAt.at(std::ranges::find(acknowledgedCommands, command)
                                           - acknowledgedCommands.begin())
        > since;
}

bool AdmiralState::isReady(const Pair &pair) const
{
    const auto names = [](const Contact &side, int partner) {
        return side.state == PairingState::Paired && !side.isLost() && side.partner == partner;
    };
    return names(contact({Role::Helm, pair.helm}), pair.boat) && names(contact({Role::Boat, pair.boat}), pair.helm);
}

QString AdmiralState::faultOf(const Pair &pair) const
{
    QString fault = contactFault(Text::tr("Helm %1").arg(pair.helm), contact({Role::Helm, pair.helm}), pair.boat,
                                 Text::tr("boat %1"));
    if (fault.isEmpty())
        fault = contactFault(Text::tr("Boat %1").arg(pair.boat), contact({Role::Boat, pair.boat}), pair.helm,
                             Text::tr("helm %1"));
    return fault;
}

QStringList AdmiralState::blockers() const
{
    if (m_phase != MatchPhase::SettingUp)
        return {m_phase == MatchPhase::Playing
                    ? Text::tr("The game is on")
                    : Text::tr("The game is over, and helms need a field stop before the next")};
    QStringList reasons;
    for (const Pair &pair : m_pairs) {
        if (!pair.isBypassed && !isReady(pair))
            reasons << faultOf(pair);
    }
    if (std::ranges::all_of(m_pairs, &Pair::isBypassed))
        reasons << (m_pairs.empty() ? Text::tr("No pair is listed") : Text::tr("Every pair is bypassed"));
    return reasons;
}

Duration AdmiralState::elapsed(Timestamp now) const
{
    if (m_phase == MatchPhase::SettingUp)
        return {};
    return (m_phase == MatchPhase::Playing ? now : m_endedAt) - m_startedAt;
}

} // namespace binnacle::helm
