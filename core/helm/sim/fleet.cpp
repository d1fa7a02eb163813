#include "core/helm/sim/fleet.h"

#include <algorithm>

namespace binnacle::helm {

Fleet::Fleet(const PondSettings &settings, Air &air, Pond &pond)
    : m_settings(settings)
    , m_profile(settings.profile)
    , m_air(air)
    , m_pond(pond)
{
    Berth &first = launch(settings.firstBoat, Team::Red, 0, 1);
    if (settings.key)
        first.boat.touch(settings.startTime, *settings.key);
}

Berth &Fleet::launch(int number, Team side, int place, int teamSize)
{
    m_pond.launch(number, side, place, teamSize);
    return m_berths.emplace_back(Berth{number, BoatMachine(m_settings.pairing)});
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
        if (each.isSwitchedOn && m_air.reaches(packet, addressOf(each))) {
            wasHeard = true;
            if (payload)
                m_air.send(now, addressOf(each), each.boat.receive(m_profile, now, packet.from, *payload));
            m_air.send(now, addressOf(each), each.boat.advance(m_profile, now));
        }
    }
    return wasHeard;
}

void Fleet::step(Timestamp now)
{
    for (std::size_t place = 0; place < m_berths.size(); ++place) {
        Berth &each = m_berths[place];
        Hull &hull = m_pond.hulls()[place];
        m_air.send(now, addressOf(each), each.boat.advance(m_profile, now));
        hull.outputs = each.boat.outputs();
        hull.view.isStandingDown = each.boat.isStandingDown();
        hull.view.team = each.boat.key() ? std::optional(m_profile.teamOf(*each.boat.key())) : std::nullopt;
        hull.view.crew = each.guest ? Crew::Guest : Crew::None;
    }
}

void Fleet::welcome(Timestamp now, RadioAddress helm, GameKey key)
{
    if (m_settings.key)
        return;
    const auto own = std::ranges::find(m_berths, std::optional(helm), &Berth::guest);
    if (own != m_berths.end() && own->boat.key() == key && own->boat.state() == PairingState::Unpaired)
        return;
    dismiss(helm);
    if (Berth *free = freeBerth(m_profile.teamOf(key))) {
        free->guest = helm;
        free->boat.reset();
        if (free->isSwitchedOn)
            free->boat.touch(now, key);
    }
}

void Fleet::dismiss(RadioAddress helm)
{
    if (const auto own = std::ranges::find(m_berths, std::optional(helm), &Berth::guest); own != m_berths.end())
        own->guest.reset();
}

Berth *Fleet::freeBerth(Team team)
{
    if (const auto free = std::ranges::find(m_berths, std::optional<RadioAddress>(), &Berth::guest);
        free != m_berths.end())
        return &*free;
    for (int number = 1; number <= fleetSize; ++number) {
        if (!berth(number))
            return &launch(number, team, number % 6, 6);
    }
    return nullptr;
}

} // namespace binnacle::helm
