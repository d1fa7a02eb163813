#pragma once

#include "core/flight/review/flight_data_gatherer.h"
#include "core/flight/review/vehicle_review.h"

namespace binnacle {

/// Runs the checks on the last minutes of a live device, and gives each finding once for each arming. It reads copies
/// of the tracker, so it costs the device's worker nothing.
class LiveReview {
public:
    static constexpr Duration window = 3min;
    static constexpr Duration checkInterval = 2s;

    explicit LiveReview(const DerivedTopic &quantities);

    /// Call this a few times a second, with the events since the last call. It returns the sentences to raise as
    /// alerts.
    QStringList update(const Tracker &tracker, Timestamp now, std::span<const Event> events);

private:
    /// Holds what is remembered of a vehicle until it is disarmed.
    struct Arming {
        /// A warning that becomes a fault is raised again.
        std::map<std::string, Finding::Severity> raised;
        double highestBatteryV = 0;
    };

    [[nodiscard]] bool isNews(const Finding &finding) const;

    FlightDataGatherer m_gatherer;
    /// This is the time of the last record taken, by its topic, origin and instance.
    std::map<std::tuple<std::string, Origin, std::string>, Timestamp> m_taken;
    /// These events have raised alerts of their own.
    std::deque<Event> m_faults;
    std::map<Origin, Arming> m_armings;
    Timestamp m_lastCheck;
};

} // namespace binnacle
