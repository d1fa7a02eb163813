#pragma once

#include "core/flight/health/health_report.h"

namespace binnacle {

/// Draws up one vehicle's part of a health report from what it says, in time order.
class HealthFollower {
public:
    /// A longer silence is a lost link, and does not count as time armed.
    static constexpr Duration longestPause = 5s;

    void setArmed(bool isArmed);
    /// The vehicle has been heard, whatever it said. A slow link has a longer `usualPause`.
    void addContact(Timestamp time, Duration usualPause = longestPause);
    void addReport(Timestamp time, const SensorMasks &masks, Autopilot autopilot);
    void addVoltage(Sample volts);
    void addLoad(Sample percent);

    [[nodiscard]] const HealthReport::Vehicle &vehicle() const { return m_vehicle; }
    [[nodiscard]] HealthReport::Vehicle takeVehicle(Timestamp logEnd);

private:
    HealthReport::Vehicle m_vehicle;
    bool m_isArmed = false;
    std::optional<Timestamp> m_lastContact;
    /// These are places in the vehicle's faults, by sensor bit.
    std::map<int, std::size_t> m_openFaults;
};

/// A device names its tags in one way, so their numbers are enough to order its origins.
struct ByTagValues {
    bool operator()(const Origin &one, const Origin &other) const
    {
        return std::pair(one.tags[0].value, one.tags[1].value) < std::pair(other.tags[0].value, other.tags[1].value);
    }
};

using HealthFollowers = std::map<Origin, HealthFollower, ByTagValues>;

/// Passes what one device's records say of health on to its vehicles' followers.
class HealthFeed : public RecordSink {
public:
    /// The log has ended.
    virtual void finish() {}
};

} // namespace binnacle
