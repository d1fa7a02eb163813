#include "core/flight/review/flight_data_gatherer.h"

#include "core/flight/flight_tracker.h"
#include "core/flight/review/reviewed_quantities.h"

namespace binnacle {

FlightDataGatherer::FlightDataGatherer(const DerivedTopic &quantities)
{
    for (const QuantityId &id : reviewedQuantities()) {
        const DerivedField *field = quantities.find(quantities.name, describeQuantity(id.quantity, id.channel).name);
        if (!field)
            continue;
        for (const Formula &formula : field->formulas) {
            const auto [topic, isNew] = m_topics.try_emplace(formula.topic, m_readers.size());
            std::vector<std::size_t> &readers = isNew ? m_readers.emplace_back() : m_readers[topic->second];
            if (readers.empty() || readers.back() != m_ids.size())
                readers.push_back(m_ids.size());
        }
        m_ids.push_back(id);
        m_choosers.emplace_back(field->formulas).thinTo(sampleSpacingOf(id.quantity));
        m_takesAnyOrigin.push_back(field->formulas.front().scope == Formula::Scope::AnyOrigin);
    }
}

bool FlightDataGatherer::wants(std::string_view topic) const
{
    return m_topics.contains(topic);
}

void FlightDataGatherer::addRecord(const Record &record)
{
    const auto topic = m_topics.find(record.topic);
    Source *source = topic == m_topics.end() ? nullptr : sourceOf(record.origin, record.time);
    if (!source)
        return;
    for (const std::size_t place : source->readers[topic->second])
        (m_takesAnyOrigin[place] ? m_choosers : source->choosers)[place].addRecord(record);
    if (++source->recordCount % 4096 == 0)
        dropBeatenReaders(*source, record.origin == Origin());
}

FlightDataGatherer::Source *FlightDataGatherer::sourceOf(const Origin &origin, Timestamp time)
{
    constexpr Duration shortestSilence = 2s;
    // A device names its tags in one way, so the numbers tell its origins apart.
    auto found = std::ranges::find_if(m_sources, [&origin](const Source &each) {
        return std::ranges::equal(each.origin.tags, origin.tags, {}, &Origin::Tag::value, &Origin::Tag::value);
    });
    if (found == m_sources.end()) {
        if (m_sources.size() == sourceLimit) {
            m_hasOverflowed = true;
            return nullptr;
        }
        found = m_sources.insert(found, {.origin = origin, .readers = m_readers, .span = {time, time}});
        for (std::size_t i = 0; i < m_choosers.size(); ++i)
            found->choosers.push_back(m_takesAnyOrigin[i] ? SeriesChooser({}) : m_choosers[i]);
    }
    Source &source = *found;
    if (time - source.span.to > shortestSilence)
        source.silences.push_back({source.span.to, time});
    source.span.to = std::max(source.span.to, time);
    return &source;
}

void FlightDataGatherer::dropBeatenReaders(Source &source, bool isOnlySource)
{
    using enum Quantity;
    const auto isFed = [&](Quantity quantity) {
        const auto id = std::ranges::find(m_ids, QuantityId(quantity));
        return id != m_ids.end() && !source.choosers[id - m_ids.begin()].samples().empty();
    };
    // The raw accelerations are the bulk of a log. Across, they only stand in for the vibration levels.
    const bool needsAcross = !isFed(VibrationZ) && !isFed(VibrationMetric);
    const bool needsUp = !isFed(VibrationMetric);
    for (auto topic = m_topics.begin(); topic != m_topics.end();) {
        std::vector<std::size_t> &readers = source.readers[topic->second];
        std::erase_if(readers, [&](std::size_t place) {
            const Quantity quantity = m_ids[place].quantity;
            return (!m_takesAnyOrigin[place] && !source.choosers[place].needs(topic->first))
                || (quantity == AccelerationZ && !needsUp)
                || ((quantity == AccelerationX || quantity == AccelerationY) && !needsAcross);
        });
        topic = isOnlySource && readers.empty() ? m_topics.erase(topic) : std::next(topic);
    }
}

void FlightDataGatherer::addEvent(const Event &event)
{
    // These codes can come many times a second, and the quantities hold the same.
    if (event.code == "sensor_changed" || event.code == "mode")
        return;
    m_hasOverflowed = m_hasOverflowed || m_events.size() == eventLimit;
    if (m_events.size() < eventLimit)
        m_events.push_back(event);
}

void FlightDataGatherer::dropBefore(Timestamp time)
{
    for (Source &source : m_sources) {
        for (SeriesChooser &chooser : source.choosers)
            chooser.dropBefore(time);
        source.span.from = std::clamp(time, source.span.from, source.span.to);
        std::erase_if(source.silences, [time](const TimeRange &silence) { return silence.to < time; });
    }
    for (SeriesChooser &chooser : m_choosers)
        chooser.dropBefore(time);
    std::erase_if(m_events, [time](const Event &event) { return event.time < time; });
}

std::vector<Event> FlightDataGatherer::eventsOf(const FlightData &vehicle) const
{
    std::vector<Event> own;
    const std::string label = vehicle.origin.label();
    std::ranges::copy_if(m_events, std::back_inserter(own), [&](const Event &event) {
        return event.speaker ? *event.speaker == label : event.robotName.isEmpty() || event.robotName == vehicle.name;
    });
    std::ranges::stable_sort(own, {}, &Event::time);
    return own;
}

std::vector<FlightData> FlightDataGatherer::vehiclesOf(const Tracker &tracker) const
{
    const auto &flight = dynamic_cast<const FlightTracker &>(tracker);
    std::vector<FlightData> vehicles;
    for (const Origin &origin : flight.vehicleOrigins()) {
        const auto source = std::ranges::find(m_sources, origin, &Source::origin);
        if (source == m_sources.end())
            continue;
        const VehicleStatus status = flight.statusOf(origin);
        FlightData data{.origin = origin,
                        .name = flight.vehicleName(origin),
                        .firmware = flight.firmwareOf(origin),
                        .firmwareVersion = flight.firmwareVersionOf(origin),
                        .airframe = flight.airframeOf(origin),
                        .isOnboard = status.isOnboard,
                        .areSensorsInferred = flight.infersSensors(),
                        .span = source->span,
                        .silences = source->silences,
                        .parameters = flight.parametersOf(origin)};
        // A satellite link is silent most of the time.
        if (!status.isOnboard && status.timeout > 5s)
            std::erase_if(data.silences, [&status](const TimeRange &each) { return each.length() < status.timeout; });
        data.events = eventsOf(data);
        for (const Event &event : data.events) {
            if (data.firmwareVersion.isEmpty() && event.speaker)
                data.firmwareVersion = firmwareVersionIn(event.text());
        }
        for (std::size_t i = 0; i < m_ids.size(); ++i)
            addQuantity(data, m_ids[i], (m_takesAnyOrigin[i] ? m_choosers : source->choosers)[i].samples());
        vehicles.push_back(std::move(data));
    }
    return vehicles;
}

} // namespace binnacle
