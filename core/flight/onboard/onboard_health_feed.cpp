#include "core/flight/onboard/onboard_health_feed.h"

#include "core/flight/onboard/rule_context.h"
#include "core/flight/quantities.h"

namespace binnacle::onboard {

namespace {

SeriesChooser chooserOf(Quantity quantity, const DerivedTopic &quantities)
{
    const SeriesKey key = quantityKey(quantity);
    return SeriesChooser(quantities.find(key.topic, key.field)->formulas);
}

} // namespace

OnboardHealthFeed::OnboardHealthFeed(HealthFollower &follower, const DerivedTopic &quantities)
    : m_follower(follower)
    , m_voltage(chooserOf(Quantity::BatteryVoltage, quantities))
    , m_load(chooserOf(Quantity::Load, quantities))
{
}

bool OnboardHealthFeed::wants(std::string_view topic) const
{
    return topic == derived::status || m_voltage.wants(topic) || m_load.wants(topic);
}

void OnboardHealthFeed::addRecord(const Record &record)
{
    m_voltage.addRecord(record);
    m_load.addRecord(record);
    if (record.topic != derived::status)
        return;
    m_follower.addContact(record.time);
    if (const std::optional<double> armed = record.number("armed"))
        m_follower.setArmed(*armed != 0);
    m_follower.addReport(record.time, SensorMasks::of(record), Autopilot(*record.number("autopilot")));
}

void OnboardHealthFeed::finish()
{
    for (const Sample &volts : m_voltage.samples())
        m_follower.addVoltage(volts);
    for (const Sample &percent : m_load.samples())
        m_follower.addLoad(percent);
}

} // namespace binnacle::onboard
