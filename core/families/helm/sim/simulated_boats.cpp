#include "core/families/helm/sim/simulated_boats.h"

#include <algorithm>

namespace binnacle::helm {

namespace {

constexpr Duration secondPlayerLapse = 1s;
// Long enough for the repeats of a hard reset to have passed.
constexpr Duration retouchDelay = 1500ms;

bool hasOwnHelm(const SimulatedBoat &entry)
{
    return entry.player == PlayerKind::Computer || entry.player == PlayerKind::SecondPlayer;
}

} // namespace

SimulatedBoats::SimulatedBoats(const PondSettings &settings, RadioChannel &channel, Pond &pond)
    : m_settings(settings)
    , m_profile(settings.profile)
    , m_channel(channel)
    , m_pond(pond)
    , m_dice(settings.seed + 1)
{
    if (!settings.isMatch()) {
        SimulatedBoat &first = launch(settings.firstBoat, Team::Red, 0, 1);
        if (settings.key)
            first.boat.touch(settings.startTime, *settings.key);
        return;
    }
    for (const Team side : {Team::Red, Team::Blue}) {
        for (int place = 0; place < settings.boatsPerSide; ++place) {
            const bool isSecondPlayer = settings.secondPlayer == side && place == settings.boatsPerSide - 1;
            assignPlayer(settings.startTime, launch(int(m_boats.size()) + 1, side, place, settings.boatsPerSide),
                         isSecondPlayer ? PlayerKind::SecondPlayer : PlayerKind::Computer);
        }
    }
}

SimulatedBoat &SimulatedBoats::launch(int number, Team side, int place, int teamSize)
{
    m_pond.launch(number, side, place, teamSize);
    return m_boats.emplace_back(SimulatedBoat{number, side, BoatMachine(m_settings.pairing)});
}

// The computer's helms take the highest numbers, since guests tend to have the lowest.
void SimulatedBoats::assignPlayer(Timestamp now, SimulatedBoat &entry, PlayerKind player)
{
    int number = pairLimit;
    while (number > 1 && std::ranges::any_of(m_boats, [&](const SimulatedBoat &other) {
               return &other != &entry && other.helmNumber == number;
           }))
        --number;
    entry.helmNumber = number;
    entry.player = player;
    entry.helm.reset();
    entry.boat.reset();
    entry.computer.emplace(m_settings.levels[std::size_t(entry.side)], m_dice.below(1 << 30));
    entry.key = GameKey(0x7A00 + 2 * entry.number);
    if (m_profile.teamOf(entry.key) != entry.side)
        entry.key = GameKey(int(entry.key) + 1);
    entry.boatTouchAt = now + fromSeconds(m_dice.between(0, 0.25));
    entry.helmTouchAt = now + fromSeconds(m_dice.between(0, 0.25));
}

SimulatedBoat *SimulatedBoats::find(int number)
{
    const auto found = std::ranges::find(m_boats, number, &SimulatedBoat::number);
    return found == m_boats.end() ? nullptr : &*found;
}

bool SimulatedBoats::deliver(const RadioPacket &packet)
{
    const Timestamp now = packet.arrival;
    const std::optional<Payload> payload = toPayload(packet.payload);
    bool wasHeard = false;
    for (SimulatedBoat &each : m_boats) {
        if (each.isSwitchedOn && m_channel.reaches(packet, boatAddress(each))) {
            wasHeard = true;
            if (payload)
                m_channel.send(now, boatAddress(each), each.boat.receive(m_profile, now, packet.from, *payload));
            m_channel.send(now, boatAddress(each), each.boat.advance(m_profile, now));
        }
        if (hasOwnHelm(each) && m_channel.reaches(packet, helmAddress(each))) {
            wasHeard = true;
            if (payload)
                m_channel.send(now, helmAddress(each), each.helm.receive(m_profile, now, packet.from, *payload));
        }
    }
    return wasHeard;
}

std::vector<RadioAddress> SimulatedBoats::radioAddresses() const
{
    std::vector<RadioAddress> addresses;
    for (const SimulatedBoat &each : m_boats) {
        if (each.isSwitchedOn)
            addresses.push_back(boatAddress(each));
        if (hasOwnHelm(each))
            addresses.push_back(helmAddress(each));
    }
    return addresses;
}

void SimulatedBoats::step(Timestamp now)
{
    for (std::size_t place = 0; place < m_boats.size(); ++place) {
        SimulatedBoat &each = m_boats[place];
        Hull &hull = m_pond.hulls()[place];
        if (hasOwnHelm(each)) {
            touchKeys(now, each);
            runHelm(now, each, hull);
        }
        m_channel.send(now, boatAddress(each), each.boat.advance(m_profile, now));
        hull.outputs = each.boat.outputs();
        hull.view.isStandingDown = each.boat.isStandingDown();
        hull.view.team = each.boat.key() ? std::optional(m_profile.teamOf(*each.boat.key())) : std::nullopt;
        hull.view.player = each.player;
    }
}

void SimulatedBoats::touchKeys(Timestamp now, SimulatedBoat &entry)
{
    const auto isTimeToTouch = [now](std::optional<Timestamp> &touchAt, bool hasKey) {
        touchAt = hasKey ? std::nullopt : std::optional<Timestamp>(touchAt.value_or(now + retouchDelay));
        return isDue(touchAt, now);
    };
    if (isTimeToTouch(entry.boatTouchAt, entry.boat.key() || !entry.isSwitchedOn))
        entry.boat.touch(now, entry.key);
    if (isTimeToTouch(entry.helmTouchAt, entry.helm.key().has_value()) && entry.helm.touch(entry.key))
        entry.beats.start(now);
}

void SimulatedBoats::runHelm(Timestamp now, SimulatedBoat &entry, const Hull &hull)
{
    entry.helm.advance(now);
    const Duration beatTime = m_profile.time(Setting::BeatTime);
    if (!entry.beats.beats(now, beatTime))
        return;
    CommandBytes controls;
    if (entry.player == PlayerKind::SecondPlayer && now - m_secondPlayerAt < secondPlayerLapse)
        controls = m_secondPlayer;
    else if (entry.player == PlayerKind::Computer && entry.helm.phase() != HelmPhase::GameOver)
        controls =
            entry.computer->steer(hull, m_pond.hulls(), entry.helm.activeGoal(), toSeconds(beatTime)).encode(m_profile);
    m_channel.send(now, helmAddress(entry), entry.helm.beat(m_profile, controls));
}

void SimulatedBoats::unpairAll(Timestamp now)
{
    for (SimulatedBoat &each : m_boats) {
        each.boat.reset();
        if (hasOwnHelm(each))
            assignPlayer(now, each, each.player);
    }
}

void SimulatedBoats::setSecondPlayer(Timestamp now, CommandBytes controls)
{
    m_secondPlayer = controls;
    m_secondPlayerAt = now;
    // The second player acts on the first player's beat, so that neither has the quicker boat.
    if (const auto second = std::ranges::find(m_boats, PlayerKind::SecondPlayer, &SimulatedBoat::player);
        second != m_boats.end())
        second->beats.start(now);
}

void SimulatedBoats::welcome(Timestamp now, int helm, GameKey key)
{
    if (m_settings.key && !m_settings.isMatch())
        return;
    const auto namesake = std::ranges::find(m_boats, helm, &SimulatedBoat::helmNumber);
    const bool hasNamesake = namesake != m_boats.end();
    if (hasNamesake && namesake->player == PlayerKind::Guest && namesake->boat.key() == key
        && namesake->boat.state() == PairingState::Unpaired)
        return;
    dismiss(now, helm);
    SimulatedBoat *free = freeBoat(m_profile.teamOf(key), helm);
    if (!free)
        return;
    free->player = PlayerKind::Guest;
    free->helmNumber = helm;
    free->boat.reset();
    if (free->isSwitchedOn)
        free->boat.touch(now, key);
    // A computer helm that had the guest's number takes another, and pairs again.
    for (SimulatedBoat &other : m_boats) {
        if (hasOwnHelm(other) && other.helmNumber == helm)
            assignPlayer(now, other, other.player);
    }
}

void SimulatedBoats::dismiss(Timestamp now, int helm)
{
    const auto own = std::ranges::find(m_boats, helm, &SimulatedBoat::helmNumber);
    if (own == m_boats.end() || own->player != PlayerKind::Guest)
        return;
    own->player = PlayerKind::None;
    own->helmNumber = 0;
    if (m_settings.isMatch())
        assignPlayer(now, *own, PlayerKind::Computer);
}

SimulatedBoat *SimulatedBoats::freeBoat(Team team, int helm)
{
    SimulatedBoat *free = nullptr;
    for (SimulatedBoat &each : m_boats) {
        const bool isFree =
            each.player == PlayerKind::None || (each.player == PlayerKind::Computer && each.side == team);
        if (isFree && (!free || each.helmNumber == helm))
            free = &each;
    }
    for (int number = 1; number <= pairLimit && !free && !m_settings.isMatch(); ++number) {
        if (!find(number))
            free = &launch(number, team, number % 6, 6);
    }
    return free;
}

int SimulatedBoats::awaitedGuests() const
{
    return std::max(0, m_settings.guests - int(std::ranges::count(m_boats, PlayerKind::Guest, &SimulatedBoat::player)));
}

bool SimulatedBoats::hasHelmAt(RadioAddress address) const
{
    return std::ranges::any_of(
        m_boats, [&](const SimulatedBoat &each) { return hasOwnHelm(each) && helmAddress(each) == address; });
}

} // namespace binnacle::helm
