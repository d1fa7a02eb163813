#include "core/families/helm/sim/referee.h"

namespace binnacle::helm {

Referee::Referee(const PondSettings &settings, Air &air)
    : m_settings(settings)
    , m_air(air)
    , m_profile(settings.profile)
    , m_admiral(m_desk, m_profile, settings.rules)
{
}

bool Referee::deliver(const AirPacket &packet)
{
    if (!m_air.reaches(packet, m_profile->addressOf({Role::Admiral})))
        return false;
    const std::optional<Payload> payload = toPayload(packet.payload);
    if (const auto heard = payload ? Heard::from(*m_profile, packet.from, *payload, Role::Admiral) : std::nullopt)
        m_desk.noteHeard(*m_profile, packet.arrival, *heard, std::nullopt);
    return true;
}

void Referee::step(Timestamp now, const Fleet &fleet, const std::vector<int> &offenders, bool isGoalFull)
{
    keepList(fleet);
    if (m_desk.phase() == MatchPhase::SettingUp) {
        countDown(now, fleet.awaitedGuests() == 0);
    } else if (m_desk.phase() == MatchPhase::Playing) {
        for (const int boat : offenders)
            m_admiral.order(now, Message::StandDown, {Role::Boat, boat});
        chaseStragglers(now);
        if (isGoalFull)
            m_admiral.endGame(now);
    }
    while (const std::optional<Transmission> next = m_admiral.next(now)) {
        m_desk.noteSent(*m_profile, now, *next);
        m_air.send(now, m_profile->addressOf({Role::Admiral}), next);
    }
    // A person would try again too. A helm that has left is not chased for ever, since it goes off the list.
    for (const Admiral::Order &failed : m_admiral.takeFailures()) {
        if (failed.command == Message::EndGame && m_desk.pairWith(*failed.to))
            m_admiral.order(now, failed.command, *failed.to);
    }
}

void Referee::keepList(const Fleet &fleet)
{
    std::bitset<fleetSize + 1> isCrewed;
    for (const Berth &berth : fleet.berths()) {
        if (const int helm = berth.helmNumber; helm != 0) {
            isCrewed.set(helm);
            m_desk.list(helm, berth.number, std::nullopt);
        }
    }
    for (int helm = 1; helm <= fleetSize; ++helm) {
        if (!isCrewed[helm])
            m_desk.unlist(helm);
    }
}

void Referee::countDown(Timestamp now, bool isEveryoneHere)
{
    if (!isEveryoneHere)
        m_startAt.reset();
    else if (!m_startAt
             && std::ranges::all_of(m_desk.pairs(), [this](const Pair &pair) { return m_desk.isReady(pair); }))
        m_startAt = now + m_settings.countdown;
    if (isDue(m_startAt, now))
        m_admiral.startGame(now, Team(world::Dice(m_settings.seed).below(2)));
}

// Helms that missed the start, or have joined since.
void Referee::chaseStragglers(Timestamp now)
{
    if (m_admiral.hasOrders())
        return;
    for (const Pair &pair : m_desk.pairs()) {
        if (const Station helm{Role::Helm, pair.helm};
            !m_desk.hasAcknowledged(helm, Message::StartGame, m_desk.startedAt()))
            m_admiral.order(now, Message::StartGame, helm);
    }
}

void Referee::describe(Timestamp now, PondView &view) const
{
    view.clock = std::max<Duration>(m_settings.rules.length(*m_profile) - m_desk.elapsed(now), 0s);
    if (view.stage == Stage::Lobby && m_startAt) {
        view.stage = Stage::Countdown;
        view.clock = std::max<Duration>(*m_startAt - now, 0s);
    }
    if (m_desk.activeGoal() && !m_settings.rules.switchesByHand)
        view.untilSwitch =
            std::max<Duration>(m_desk.goalActiveSince() + m_settings.rules.switchTime(*m_profile) - now, 0s);
}

} // namespace binnacle::helm
