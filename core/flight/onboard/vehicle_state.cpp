#include "core/flight/onboard/vehicle_state.h"

namespace binnacle::onboard {

void VehicleState::setSensor(Sensor sensor, bool isHealthy, Cause cause)
{
    const std::uint64_t bit = std::uint64_t(1) << int(sensor);
    masks.present |= bit;
    masks.enabled |= bit;
    std::uint32_t &causes = faultCauses[std::size_t(sensor)];
    causes = (causes & ~(1U << int(cause))) | (isHealthy ? 0 : 1U << int(cause));
    masks.health = causes == 0 ? masks.health | bit : masks.health & ~bit;
}

void VehicleState::setFault(Sensor sensor, bool isFaulty, Cause cause)
{
    if (isFaulty || (faultCauses[std::size_t(sensor)] >> int(cause) & 1) != 0)
        setSensor(sensor, !isFaulty, cause);
}

void VehicleState::setUnlisted(Sensor sensor, bool isFaulty, Cause cause)
{
    const std::uint64_t bit = std::uint64_t(1) << int(sensor);
    const bool wasPresent = isPresent(sensor);
    setSensor(sensor, !isFaulty, cause);
    if (wasPresent)
        return;
    masks.present &= ~bit;
    masks.enabled = isFaulty ? masks.enabled : masks.enabled & ~bit;
    masks.health &= ~bit;
}

void VehicleState::setDisabled(Sensor sensor)
{
    masks.present |= std::uint64_t(1) << int(sensor);
    masks.enabled &= ~(std::uint64_t(1) << int(sensor));
}

} // namespace binnacle::onboard
