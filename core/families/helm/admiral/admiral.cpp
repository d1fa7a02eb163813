#include "core/families/helm/admiral/admiral.h"

#include <algorithm>

namespace binnacle::helm {

namespace {

constexpr int triesForAck = 5;
constexpr int hardResetRepeats = 3;

bool expectsAck(const Admiral::Order &order)
{
    return order.to && order.command != Message::HardReset && order.command != Message::Ping;
}

Message commandFor(Team goal)
{
    return goal == Team::Red ? Message::RedGoal : Message::BlueGoal;
}

} // namespace

Admiral::Admiral(const AdmiralState &admiral, const Shared<Profile> &profile, const MatchRules &rules)
    : m_state(admiral)
    , m_profile(profile)
    , m_rules(rules)
{
}

void Admiral::scan()
{
    m_helmsToScan.clear();
    for (int helm = 1; helm <= pairLimit; ++helm)
        m_helmsToScan.push_back(helm);
}

void Admiral::startGame(Timestamp now, Team firstGoal)
{
    tellHelms(now, Message::StartGame);
    setGoal(now, firstGoal);
}

void Admiral::dropStarts()
{
    std::erase_if(m_orders, [](const Order &other) { return other.command == Message::StartGame; });
}

void Admiral::endGame(Timestamp now)
{
    dropStarts();
    tellHelms(now, Message::EndGame);
}

void Admiral::tellHelms(Timestamp now, Message command)
{
    m_orders.push_back({command, std::nullopt, 1, now});
    for (const Pair &pair : m_state.pairs()) {
        if (!pair.isBypassed)
            m_orders.push_back({command, Node{Role::Helm, pair.helm}, triesForAck - 1,
                                now + m_profile->time(Setting::RetryTime), now});
    }
}

void Admiral::setGoal(Timestamp now, Team goal)
{
    m_orders.push_back({commandFor(goal), std::nullopt, 1, now});
    m_goalRepeats.start(now + m_profile->time(Setting::GoalRepeatTime));
}

void Admiral::stopField(Timestamp now)
{
    m_orders = {{Message::HardReset, std::nullopt, hardResetRepeats, now}};
}

void Admiral::order(Timestamp now, Message command, Node to)
{
    std::erase_if(m_orders, [&](const Order &other) { return other.command == command && other.to == to; });
    Order added{command, to, command == Message::HardReset ? hardResetRepeats : 1, now};
    if (expectsAck(added)) {
        added.triesLeft = triesForAck;
        added.awaitedSince = now;
    }
    m_orders.push_back(added);
}

std::optional<Timestamp> Admiral::matchEnd() const
{
    return m_state.phase() == MatchPhase::Playing
        ? std::optional<Timestamp>(m_state.startedAt() + m_rules.length(*m_profile))
        : std::nullopt;
}

std::optional<Timestamp> Admiral::nextSwitch() const
{
    return m_state.activeGoal() && !m_rules.switchesByHand
        ? std::optional<Timestamp>(m_state.goalActiveSince() + m_rules.switchTime(*m_profile))
        : std::nullopt;
}

std::optional<Transmission> Admiral::next(Timestamp now)
{
    if (const std::optional<Transmission> ordered = nextOrder(now))
        return ordered;
    if (isDue(matchEnd(), now))
        endGame(now);
    else if (isDue(nextSwitch(), now))
        setGoal(now, opponentOf(*m_state.activeGoal()));
    if (const std::optional<Transmission> ordered = nextOrder(now))
        return ordered;

    if (!m_state.activeGoal())
        m_goalRepeats.stop();
    if (m_goalRepeats.beats(now, m_profile->time(Setting::GoalRepeatTime)))
        return transmissionOf(commandFor(*m_state.activeGoal()), std::nullopt);
    if (!m_pings.next())
        m_pings.start(now);
    const std::optional<Node> pinged =
        m_pings.beats(now, m_profile->time(Setting::PingTime)) ? nextToPing() : std::nullopt;
    return pinged ? std::optional(transmissionOf(Message::Ping, pinged)) : std::nullopt;
}

std::optional<Transmission> Admiral::nextOrder(Timestamp now)
{
    std::erase_if(m_orders, [&](const Order &each) {
        if (each.awaitedSince && m_state.hasAcknowledged(*each.to, each.command, *each.awaitedSince))
            return true;
        const bool hasFailed = each.triesLeft == 0 && each.due <= now;
        if (hasFailed)
            m_failures.push_back(each);
        return hasFailed;
    });
    const auto due = std::ranges::find_if(m_orders, [now](const Order &each) { return each.due <= now; });
    if (due == m_orders.end())
        return std::nullopt;
    const Transmission transmission = transmissionOf(due->command, due->to);
    due->due = now + m_profile->time(Setting::RetryTime);
    if (--due->triesLeft == 0 && !due->awaitedSince)
        m_orders.erase(due);
    return transmission;
}

// Pings go in turn. Before the start, every other one goes to what is holding it up, so that a poor channel cannot
// stall it.
std::optional<Node> Admiral::nextToPing()
{
    const bool favoursUnready = ++m_pingCount % 2 == 0 && m_state.phase() == MatchPhase::SettingUp;
    std::erase_if(m_helmsToScan, [this](int helm) { return m_state.pairWith({Role::Helm, helm}) != nullptr; });
    if (!m_helmsToScan.empty() && (m_pingCount % 2 == 1 || m_state.pairs().empty())) {
        const int helm = m_helmsToScan.front();
        m_helmsToScan.pop_front();
        return Node{Role::Helm, helm};
    }
    std::optional<Node> chosen;
    std::pair<bool, std::uint64_t> chosenRank;
    for (const Pair &pair : m_state.pairs()) {
        for (const Node node : {Node{Role::Helm, pair.helm}, Node{Role::Boat, pair.boat}}) {
            const Contact &contact = m_state.contact(node);
            const bool isFavoured =
                favoursUnready && !pair.isBypassed && (contact.state != PairingState::Paired || contact.isLost());
            const std::pair rank(!isFavoured, m_lastPings[std::size_t(node.role)][node.number]);
            if (node.number != 0 && (!chosen || rank < chosenRank)) {
                chosen = node;
                chosenRank = rank;
            }
        }
    }
    if (chosen)
        m_lastPings[std::size_t(chosen->role)][chosen->number] = m_pingCount;
    return chosen;
}

Transmission Admiral::transmissionOf(Message command, std::optional<Node> to) const
{
    return {to ? m_profile->addressOf(*to) : RadioAddress::Broadcast, compose(*m_profile, command)};
}

std::optional<Timestamp> Admiral::nextDeadline() const
{
    std::optional<Timestamp> first = earliest({m_pings.next(), m_goalRepeats.next(), matchEnd(), nextSwitch()});
    for (const Order &each : m_orders)
        first = earliest({first, each.due});
    return first;
}

} // namespace binnacle::helm
