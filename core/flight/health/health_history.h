#pragma once

#include "core/flight/sensor_states.h"
#include "core/log/index/log_overview.h"

namespace binnacle {

/// Says how each sensor's state went over a flight.
class HealthHistory {
public:
    static constexpr std::size_t changeLimit = 100'000;
    /// Nothing is known of the sensors between reports that are further apart.
    static constexpr Duration longestReportGap = 15s;

    struct Change {
        Timestamp time;
        int bit = 0;
        SensorState from = SensorState::Absent;
        SensorState to = SensorState::Absent;
    };

    void add(Timestamp time, const SensorMasks &reported, Autopilot autopilot);

    /// The changes are in time order. The first report counts as a change from absent. Past the limit, no more are
    /// kept.
    [[nodiscard]] const std::vector<Change> &changes() const { return m_changes; }
    /// Returns the bits of the sensors that were ever anything but absent. Any that were ever at fault come first.
    [[nodiscard]] std::vector<int> bits() const;
    /// Returns the stretches between two reports so far apart that nothing is known of the sensors.
    [[nodiscard]] const std::vector<TimeRange> &silences() const { return m_silences; }
    [[nodiscard]] std::optional<Timestamp> firstTime() const { return m_firstTime; }
    [[nodiscard]] Timestamp lastTime() const { return m_lastTime; }

private:
    std::vector<Change> m_changes;
    std::vector<TimeRange> m_silences;
    SensorMasks m_masks;
    Autopilot m_autopilot = Autopilot::Generic;
    std::uint64_t m_seenBits = 0;
    std::uint64_t m_faultyBits = 0;
    std::optional<Timestamp> m_firstTime;
    Timestamp m_lastTime;
};

/// Returns what `speaker` said within a few seconds of `time`: often the reason for a change. `events` is in time
/// order.
template <typename Events>
QStringList textsNear(const Events &events, const std::string &speaker, Timestamp time)
{
    constexpr Duration nearby = 3s;
    constexpr std::ptrdiff_t eventsToLookAt = 1000;
    QStringList texts;
    const auto first = std::ranges::lower_bound(events, time - nearby, {}, &Event::time);
    const auto end = first + std::min(events.end() - first, eventsToLookAt);
    for (auto event = first; event != end && event->time <= time + nearby && texts.size() < 4; ++event) {
        if (event->speaker == speaker && !texts.contains(event->text()))
            texts << event->text();
    }
    return texts;
}

} // namespace binnacle
