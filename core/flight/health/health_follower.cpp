#include "core/flight/health/health_follower.h"

#include <cmath>

namespace binnacle {

void HealthFollower::setArmed(bool isArmed)
{
    m_isArmed = isArmed;
    m_vehicle.isArmingKnown = true;
}

void HealthFollower::addContact(Timestamp time, Duration usualPause)
{
    const Timestamp last = std::exchange(m_lastContact, time).value_or(time);
    if (time - last > usualPause)
        m_vehicle.outages.push_back({last, time});
    else if (m_isArmed)
        m_vehicle.armedTime += time - last;
}

void HealthFollower::addReport(Timestamp time, const SensorMasks &masks, Autopilot autopilot)
{
    ++m_vehicle.reportCount;
    m_vehicle.reportsSensors = m_vehicle.reportsSensors || !masks.isEmpty();
    const std::size_t known = m_vehicle.history.changes().size();
    m_vehicle.history.add(time, masks, autopilot);
    for (const HealthHistory::Change &change : std::span(m_vehicle.history.changes()).subspan(known)) {
        if (const auto ended = m_openFaults.extract(change.bit)) {
            m_vehicle.faults[ended.mapped()].range.to = time;
            m_vehicle.faults[ended.mapped()].isOpen = false;
        }
        if (isFault(change.to)) {
            m_openFaults[change.bit] = m_vehicle.faults.size();
            m_vehicle.faults.push_back({change.bit, change.to, {time, time}});
        }
    }
    // Only a report that itself shows the fault counts: the last one before arming may be out of date by then.
    for (const auto &[bit, place] : m_openFaults) {
        m_vehicle.faults[place].range.to = time;
        m_vehicle.faults[place].wasArmed = m_vehicle.faults[place].wasArmed || m_isArmed;
    }
}

void HealthFollower::addVoltage(Sample volts)
{
    if (std::isfinite(volts.value) && (!m_vehicle.lowestVoltageV || volts.value < m_vehicle.lowestVoltageV->value))
        m_vehicle.lowestVoltageV = volts;
}

void HealthFollower::addLoad(Sample percent)
{
    // A load of over 100 % cannot be true.
    if (percent.value >= 0 && percent.value <= 100
        && (!m_vehicle.peakLoadPercent || percent.value > m_vehicle.peakLoadPercent->value))
        m_vehicle.peakLoadPercent = percent;
}

HealthReport::Vehicle HealthFollower::takeVehicle(Timestamp logEnd)
{
    if (m_lastContact && logEnd - *m_lastContact > longestPause)
        m_vehicle.outages.push_back({*m_lastContact, logEnd});
    return std::move(m_vehicle);
}

} // namespace binnacle
