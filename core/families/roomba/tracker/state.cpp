#include "core/families/roomba/tracker/state.h"

#include "core/base/text.h"

namespace binnacle::roomba {

bool RoombaState::isFresh(PacketId id, Timestamp now) const
{
    // This allows more than two turns at the slowest rate.
    return isAnswering() && sensors[id] && now - readAt[std::size_t(id)] < 5s;
}

std::optional<Mode> RoombaState::knownMode() const
{
    return isAnswering() || (lastReplyAt && mode < Mode::Passive) ? std::optional(mode) : std::nullopt;
}

bool RoombaState::isKeptFromCharging() const
{
    // Most robots answer a charger by leaving Safe, so only a mode that was read well after it came counts.
    return isHostDriven(mode) && !isModeAssumed && sensors.isOnCharger()
        && readAt[std::size_t(PacketId::InterfaceMode)] > chargerSeenAt + 100ms;
}

std::optional<Duration> RoombaState::timeLeft() const
{
    constexpr double leastDrawMa = 10;
    if (!sensors.batteryShare() || sensors[PacketId::Current] >= 0 || meanCurrentMa.value_or(0) > -leastDrawMa)
        return std::nullopt;
    const int chargeMah = std::min(*sensors[PacketId::Charge], *sensors[PacketId::Capacity]);
    return fromSeconds(3600 * chargeMah / -*meanCurrentMa);
}

QString RoombaState::whyPassive() const
{
    if (trip == SafetyTrip::Charger && sensors.isOnCharger())
        return explain(*trip) + u' ' + Text::tr("Take it off to drive it.");
    if (trip)
        return explain(*trip);
    switch (lastActivity) {
    case Activity::Cleaning: return Text::tr("The robot is in Passive, because it was told to clean.");
    case Activity::Docking: return Text::tr("The robot is in Passive, because it was told to dock.");
    case Activity::None: break;
    }
    return Text::tr("The robot is in Passive.");
}

RequestStats RoombaState::totals() const
{
    RequestStats sum;
    for (const auto &[id, stats] : requests) {
        sum.accepted += stats.accepted;
        sum.dropped += stats.dropped;
    }
    return sum;
}

bool RoombaState::dropsReplies(Timestamp now) const
{
    return std::ranges::any_of(requests, [now](const auto &entry) {
        return entry.second.droppedInARow >= 4 && now - entry.second.droppedAt < 5s;
    });
}

QString explain(SafetyTrip trip)
{
    switch (trip) {
    case SafetyTrip::Cliff: return Text::tr("The robot fell back to Passive: it saw a cliff.");
    case SafetyTrip::WheelDrop: return Text::tr("The robot fell back to Passive: a wheel dropped.");
    case SafetyTrip::Charger: return Text::tr("The robot fell back to Passive: it is on its charger.");
    case SafetyTrip::Unknown: break;
    }
    return Text::tr("The robot fell back to Passive, and no sensor shows why.");
}

QString keptFromChargingWarning(Mode mode)
{
    return Text::tr("The robot is on its charger, but does not charge in %1. Left so, the battery can be ruined.")
        .arg(titleOf(mode));
}

} // namespace binnacle::roomba
