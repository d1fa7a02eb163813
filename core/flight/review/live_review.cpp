#include "core/flight/review/live_review.h"

#include "core/device/api/partial_records.h"

namespace binnacle {

LiveReview::LiveReview(const DerivedTopic &quantities)
    : m_gatherer(quantities)
{
}

bool LiveReview::isNews(const Finding &finding) const
{
    if (!finding.isInFlight || !finding.isTrouble())
        return false;
    static const std::map<std::string_view, std::string_view> eventCodes{{"link", "mavlink.silent_while_armed"},
                                                                         {"reboot", "restarted"},
                                                                         {"failsafe", "critical_state"},
                                                                         {"rc", "sensor_changed"},
                                                                         {"sensor", "sensor_changed"}};
    const auto code = eventCodes.find(finding.check);
    return std::ranges::none_of(m_faults, [&](const Event &event) {
        const bool isSame =
            (code != eventCodes.end() && event.code == code->second) || finding.messages.contains(event.text());
        return isSame && TimeRange{finding.range.from - 15s, finding.range.to + 5s}.contains(event.time);
    });
}

QStringList LiveReview::update(const Tracker &tracker, Timestamp now, std::span<const Event> events)
{
    std::vector<Record> records = formulaInputsOf(tracker);
    std::ranges::stable_sort(records, {}, &Record::time);
    for (const Record &record : records) {
        if (m_gatherer.wants(record.topic)
            && std::exchange(m_taken[{std::string(record.topic), record.origin, record.instance}], record.time)
                != record.time)
            m_gatherer.addRecord(record);
    }
    for (const Event &event : events) {
        m_gatherer.addEvent(event);
        if (event.severity == Event::Severity::Fault)
            m_faults.push_back(event);
    }
    if (now - m_lastCheck < checkInterval)
        return {};
    m_lastCheck = now;
    m_gatherer.dropBefore(now - window);
    std::erase_if(m_faults, [now](const Event &event) { return event.time < now - window; });

    QStringList alerts;
    std::vector<FlightData> vehicles = FlightDataGatherer(m_gatherer).vehiclesOf(tracker);
    for (FlightData &data : vehicles) {
        const TimeRanges armed = statesOf(data[Quantity::Armed], now, above(0));
        // A crash is often found only as the vehicle disarms.
        if (armed.empty() || armed.back().to < now - 3 * checkInterval) {
            m_armings.erase(data.origin);
            continue;
        }
        Arming &arming = m_armings[data.origin];
        arming.highestBatteryV = std::fmax(arming.highestBatteryV,
                                           Distribution(data[Quantity::BatteryVoltage], {armed.back()}).percentile(99));
        data.isOngoing = true;
        data.earlierBatteryV = arming.highestBatteryV;
        const VehicleReview review = VehicleReview::of(std::move(data));
        // The first seconds of a flight are too few for the checks that judge all of it.
        const bool isSettled = totalLength(review.phases.flights) >= 10s;
        for (const Finding &finding : review.findings) {
            Finding::Severity &raised = arming.raised[std::string(finding.check) + '.' + finding.code];
            const bool isDue = finding.range.to >= armed.back().from && (isSettled || finding.check == "crash");
            if (isDue && isNews(finding)
                && std::exchange(raised, std::max(raised, finding.severity)) < finding.severity)
                alerts << (vehicles.size() > 1 ? review.data.name + u": "_s + finding.summary : finding.summary);
        }
    }
    return alerts;
}

} // namespace binnacle
