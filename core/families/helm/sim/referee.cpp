#include "core/families/helm/sim/referee.h"

namespace binnacle::helm {

Referee::Referee(const PondSettings &settings, RadioChannel &channel)
    : m_settings(settings)
    , m_channel(channel)
    , m_profile(settings.profile)
    , m_admiral(m_state, m_profile, settings.rules)
{
}

bool Referee::deliver(const RadioPacket &packet)
{
    if (!m_channel.reaches(packet, m_profile->addressOf({Role::Admiral})))
        return false;
    const std::optional<Payload> payload = toPayload(packet.payload);
    if (const auto heard = payload ? Heard::from(*m_profile, packet.from, *payload, Role::Admiral) : std::nullopt)
        m_state.noteHeard(*m_profile, packet.arrival, *heard, std::nullopt);
    return true;
}

void Referee::step(Timestamp now, const SimulatedBoats &fleet, const std::vector<int> &offenders, bool isGoalFull)
{
    keepList(fleet);
    if (m_state.phase() == MatchPhase::SettingUp) {
        countDown(now, fleet.awaitedGuests() == 0);
    } else if (m_state.phase() == MatchPhase::Playing) {
        for (const int boat : offenders)
            m_admiral.order(now, Message::StandDown, {Role::Boat, boat});
        chaseStragglers(now);
        if (isGoalFull)
            m_admiral.endGame(now);
    }
    while (const std::optional<Transmission> next = m_admiral.next(now)) {
        m_state.noteSent(*m_profile, now, *next);
        m_channel.send(now, m_profile->addressOf({Role::Admiral}), next);
    }
    // A person would try again too. A helm that has left is not chased for ever, since it goes off the list.
    for (const Admiral::Order &failed : m_admiral.takeFailures()) {
        if (failed.command == Message::EndGame && m_state.pairWith(*failed.to))
            m_admiral.order(now, failed.command, *failed.to);
    }
}

void Referee::keepList(const SimulatedBoats &fleet)
{
    std::bitset<pairLimit + 1> hasPlayer;
    for (const SimulatedBoat &entry : fleet.boats()) {
        if (const int helm = entry.helmNumber; helm != 0) {
            hasPlayer.set(helm);
            m_state.list(helm, entry.number, std::nullopt);
        }
    }
    for (int helm = 1; helm <= pairLimit; ++helm) {
        if (!hasPlayer[helm])
            m_state.unlist(helm);
    }
}

void Referee::countDown(Timestamp now, bool isEveryoneHere)
{
    if (!isEveryoneHere)
        m_startAt.reset();
    else if (!m_startAt
             && std::ranges::all_of(m_state.pairs(), [this](const Pair &pair) { return m_state.isReady(pair); }))
        m_startAt = now + m_settings.countdown;
    if (isDue(m_startAt, now))
        m_admiral.startGame(now, Team(world::Dice(m_settings.seed).below(2)));
}

// Helms that missed the start, or have joined since.
void Referee::chaseStragglers(Timestamp now)
{
    if (m_admiral.hasOrders())
        return;
    for (const Pair &pair : m_state.pairs()) {
        if (const Node helm{Role::Helm, pair.helm};
            !m_state.hasAcknowledged(helm, Message::StartGame, m_state.startedAt()))
            m_admiral.order(now, Message::StartGame, helm);
    }
}

void Referee::describe(Timestamp now, PondView &view) const
{
    view.clock = std::max<Duration>(m_settings.rules.length(*m_profile) - m_state.elapsed(now), 0s);
    if (view.stage == Stage::Lobby && m_startAt) {
        view.stage = Stage::Countdown;
        view.clock = std::max<Duration>(*m_startAt - now, 0s);
    }
    if (m_state.activeGoal() && !m_settings.rules.switchesByHand)
        view.untilSwitch =
            std::max<Duration>(m_state.goalActiveSince() + m_settings.rules.switchTime(*m_profile) - now, 0s);
}

} // namespace binnacle::helm
