#include "core/families/helm/sim/fleet.h"

#include <algorithm>

namespace binnacle::helm {

namespace {

constexpr Duration secondPlayerLapse = 1s;
// Long enough for the repeats of a hard reset to have passed.
constexpr Duration retouchDelay = 1500ms;

bool hasOwnHelm(const Berth &berth)
{
    return berth.crew == Crew::Computer || berth.crew == Crew::SecondPlayer;
}

} // namespace

Fleet::Fleet(const PondSettings &settings, Air &air, Pond &pond)
    : m_settings(settings)
    , m_profile(settings.profile)
    , m_air(air)
    , m_pond(pond)
    , m_dice(settings.seed + 1)
{
    if (!settings.isMatch()) {
        Berth &first = launch(settings.firstBoat, Team::Red, 0, 1);
        if (settings.key)
            first.boat.touch(settings.startTime, *settings.key);
        return;
    }
    for (const Team side : {Team::Red, Team::Blue}) {
        for (int place = 0; place < settings.boatsPerSide; ++place) {
            const bool isSecondPlayer = settings.secondPlayer == side && place == settings.boatsPerSide - 1;
            crewFromShore(settings.startTime, launch(int(m_berths.size()) + 1, side, place, settings.boatsPerSide),
                          isSecondPlayer ? Crew::SecondPlayer : Crew::Computer);
        }
    }
}

Berth &Fleet::launch(int number, Team side, int place, int teamSize)
{
    m_pond.launch(number, side, place, teamSize);
    return m_berths.emplace_back(Berth{number, side, BoatMachine(m_settings.pairing)});
}

// The fleet's helms take the highest numbers, since guests tend to have the lowest.
void Fleet::crewFromShore(Timestamp now, Berth &berth, Crew crew)
{
    int number = fleetSize;
    while (number > 1 && std::ranges::any_of(m_berths, [&](const Berth &other) {
               return &other != &berth && other.helmNumber == number;
           }))
        --number;
    berth.helmNumber = number;
    berth.crew = crew;
    berth.helm.reset();
    berth.boat.reset();
    berth.skipper.emplace(m_settings.levels[std::size_t(berth.side)], m_dice.below(1 << 30));
    berth.key = GameKey(0x7A00 + 2 * berth.number);
    if (m_profile.teamOf(berth.key) != berth.side)
        berth.key = GameKey(int(berth.key) + 1);
    berth.boatTouchAt = now + fromSeconds(m_dice.between(0, 0.25));
    berth.helmTouchAt = now + fromSeconds(m_dice.between(0, 0.25));
}

Berth *Fleet::berth(int number)
{
    const auto found = std::ranges::find(m_berths, number, &Berth::number);
    return found == m_berths.end() ? nullptr : &*found;
}

bool Fleet::deliver(const AirPacket &packet)
{
    const Timestamp now = packet.arrival;
    const std::optional<Payload> payload = toPayload(packet.payload);
    bool wasHeard = false;
    for (Berth &each : m_berths) {
        if (each.isSwitchedOn && m_air.reaches(packet, boatAddress(each))) {
            wasHeard = true;
            if (payload)
                m_air.send(now, boatAddress(each), each.boat.receive(m_profile, now, packet.from, *payload));
            m_air.send(now, boatAddress(each), each.boat.advance(m_profile, now));
        }
        if (hasOwnHelm(each) && m_air.reaches(packet, helmAddress(each))) {
            wasHeard = true;
            if (payload)
                m_air.send(now, helmAddress(each), each.helm.receive(m_profile, now, packet.from, *payload));
        }
    }
    return wasHeard;
}

std::vector<RadioAddress> Fleet::radioAddresses() const
{
    std::vector<RadioAddress> addresses;
    for (const Berth &each : m_berths) {
        if (each.isSwitchedOn)
            addresses.push_back(boatAddress(each));
        if (hasOwnHelm(each))
            addresses.push_back(helmAddress(each));
    }
    return addresses;
}

void Fleet::step(Timestamp now)
{
    for (std::size_t place = 0; place < m_berths.size(); ++place) {
        Berth &each = m_berths[place];
        Hull &hull = m_pond.hulls()[place];
        if (hasOwnHelm(each)) {
            touchKeys(now, each);
            runHelm(now, each, hull);
        }
        m_air.send(now, boatAddress(each), each.boat.advance(m_profile, now));
        hull.outputs = each.boat.outputs();
        hull.view.isStandingDown = each.boat.isStandingDown();
        hull.view.team = each.boat.key() ? std::optional(m_profile.teamOf(*each.boat.key())) : std::nullopt;
        hull.view.crew = each.crew;
    }
}

void Fleet::touchKeys(Timestamp now, Berth &berth)
{
    const auto isTimeToTouch = [now](Deadline &touchAt, bool hasKey) {
        touchAt = hasKey ? std::nullopt : Deadline(touchAt.value_or(now + retouchDelay));
        return isDue(touchAt, now);
    };
    if (isTimeToTouch(berth.boatTouchAt, berth.boat.key() || !berth.isSwitchedOn))
        berth.boat.touch(now, berth.key);
    if (isTimeToTouch(berth.helmTouchAt, berth.helm.key().has_value()) && berth.helm.touch(berth.key))
        berth.beats.start(now);
}

void Fleet::runHelm(Timestamp now, Berth &berth, const Hull &hull)
{
    berth.helm.advance(now);
    const Duration beatTime = m_profile.time(Setting::BeatTime);
    if (!berth.beats.beats(now, beatTime))
        return;
    CommandBytes controls;
    if (berth.crew == Crew::SecondPlayer && now - m_secondPlayerAt < secondPlayerLapse)
        controls = m_secondPlayer;
    else if (berth.crew == Crew::Computer && berth.helm.phase() != HelmPhase::GameOver)
        controls =
            berth.skipper->steer(hull, m_pond.hulls(), berth.helm.activeGoal(), toSeconds(beatTime)).encode(m_profile);
    m_air.send(now, helmAddress(berth), berth.helm.beat(m_profile, controls));
}

void Fleet::setSecondPlayer(Timestamp now, CommandBytes controls)
{
    m_secondPlayer = controls;
    m_secondPlayerAt = now;
    // In step with the first player's beat, so that neither has the quicker boat.
    if (const auto second = std::ranges::find(m_berths, Crew::SecondPlayer, &Berth::crew); second != m_berths.end())
        second->beats.start(now);
}

void Fleet::welcome(Timestamp now, int helm, GameKey key)
{
    if (m_settings.key && !m_settings.isMatch())
        return;
    const auto namesake = std::ranges::find(m_berths, helm, &Berth::helmNumber);
    const bool hasNamesake = namesake != m_berths.end();
    if (hasNamesake && namesake->crew == Crew::Guest && namesake->boat.key() == key
        && namesake->boat.state() == PairingState::Unpaired)
        return;
    dismiss(now, helm);
    Berth *free = freeBerth(m_profile.teamOf(key), helm);
    if (!free)
        return;
    free->crew = Crew::Guest;
    free->helmNumber = helm;
    free->boat.reset();
    if (free->isSwitchedOn)
        free->boat.touch(now, key);
    // One of the fleet's helms that had the guest's number takes another, and pairs again.
    for (Berth &other : m_berths) {
        if (hasOwnHelm(other) && other.helmNumber == helm)
            crewFromShore(now, other, other.crew);
    }
}

void Fleet::dismiss(Timestamp now, int helm)
{
    const auto own = std::ranges::find(m_berths, helm, &Berth::helmNumber);
    if (own == m_berths.end() || own->crew != Crew::Guest)
        return;
    own->crew = Crew::None;
    own->helmNumber = 0;
    if (m_settings.isMatch())
        crewFromShore(now, *own, Crew::Computer);
}

Berth *Fleet::freeBerth(Team team, int helm)
{
    Berth *free = nullptr;
    for (Berth &each : m_berths) {
        const bool isFree = each.crew == Crew::None || (each.crew == Crew::Computer && each.side == team);
        if (isFree && (!free || each.helmNumber == helm))
            free = &each;
    }
    for (int number = 1; number <= fleetSize && !free && !m_settings.isMatch(); ++number) {
        if (!berth(number))
            free = &launch(number, team, number % 6, 6);
    }
    return free;
}

int Fleet::awaitedGuests() const
{
    return std::max(0, m_settings.guests - int(std::ranges::count(m_berths, Crew::Guest, &Berth::crew)));
}

bool Fleet::hasHelmAt(RadioAddress address) const
{
    return std::ranges::any_of(m_berths,
                               [&](const Berth &each) { return hasOwnHelm(each) && helmAddress(each) == address; });
}

} // namespace binnacle::helm
