#include "core/flight/review/flight_data_gatherer.h"

#include "core/base/parallel.h"
#include "core/flight/flight_tracker.h"
#include "core/flight/review/reviewed_quantities.h"

namespace binnacle {

FlightDataGatherer::FlightDataGatherer(const DerivedTopic &quantities)
{
    for (const QuantityId &id : reviewedQuantities()) {
        const DerivedField *field = quantities.find(quantities.name, describeQuantity(id.quantity, id.channel).name);
        if (!field)
            continue;
        SeriesChooser &chooser = m_choosers.emplace_back(field->formulas);
        chooser.thinTo(sampleSpacingOf(id.quantity));
        m_takesAnyOrigin.push_back(field->formulas.front().scope == Formula::Scope::AnyOrigin);
        for (const Formula &formula : field->formulas) {
            const std::size_t topic = m_topics.add(formula.topic);
            std::vector<Reader> &readers = topic == m_readers.size() ? m_readers.emplace_back() : m_readers[topic];
            if (readers.empty() || readers.back().place != m_ids.size())
                readers.push_back({m_ids.size(), chooser.firstFormulaOf(formula.topic)});
        }
        m_ids.push_back(id);
    }
}

bool FlightDataGatherer::wants(std::string_view topic) const
{
    return m_topics.find(topic).has_value();
}

void FlightDataGatherer::addRecord(const Record &record)
{
    const std::optional<std::size_t> topic = m_topics.find(record.topic);
    Source *source = topic ? sourceOf(record.origin, record.time) : nullptr;
    if (!source)
        return;
    for (const Reader &reader : source->readers[*topic])
        (m_takesAnyOrigin[reader.place] ? m_choosers : source->choosers)[reader.place].addRecord(record,
                                                                                                 reader.firstFormula);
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
    for (std::size_t topic = 0; topic < source.readers.size(); ++topic) {
        std::vector<Reader> &readers = source.readers[topic];
        std::erase_if(readers, [&](const Reader &reader) {
            const Quantity quantity = m_ids[reader.place].quantity;
            return (!m_takesAnyOrigin[reader.place] && !source.choosers[reader.place].needs(m_topics.nameAt(topic)))
                || (quantity == AccelerationZ && !needsUp)
                || ((quantity == AccelerationX || quantity == AccelerationY) && !needsAcross);
        });
        if (isOnlySource && readers.empty())
            m_topics.drop(topic);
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

void FlightDataGatherer::continueWith(FlightDataGatherer later)
{
    const auto continueChoosers = [](std::vector<SeriesChooser> &choosers, std::vector<SeriesChooser> &laterOnes) {
        forEachInParallel(choosers, [&](SeriesChooser &chooser) {
            chooser.continueWith(std::move(laterOnes[std::size_t(&chooser - choosers.data())]));
        });
    };
    continueChoosers(m_choosers, later.m_choosers);
    for (Source &laterSource : later.m_sources) {
        if (Source *source = sourceOf(laterSource.origin, laterSource.span.from)) {
            // The later gatherer has read a little of what this one had found to be needless.
            for (std::size_t place = 0; place < m_ids.size(); ++place) {
                const auto readsIt = [place](const std::vector<Reader> &readers) {
                    return std::ranges::count(readers, place, &Reader::place) > 0;
                };
                if (std::ranges::none_of(source->readers, readsIt))
                    laterSource.choosers[place] = SeriesChooser({});
            }
            continueChoosers(source->choosers, laterSource.choosers);
            std::ranges::copy(laterSource.silences, std::back_inserter(source->silences));
            source->span.to = std::max(source->span.to, laterSource.span.to);
        }
    }
    for (const Event &event : later.m_events)
        addEvent(event);
    m_hasOverflowed = m_hasOverflowed || later.m_hasOverflowed;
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

std::vector<FlightData> FlightDataGatherer::vehiclesOf(const Tracker &tracker) &&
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
        std::vector<GatheredQuantity> gathered;
        gathered.reserve(m_ids.size());
        for (std::size_t i = 0; i < m_ids.size(); ++i)
            gathered.push_back(
                {m_ids[i], m_takesAnyOrigin[i] ? m_choosers[i].samples() : source->choosers[i].takeSamples()});
        addQuantities(data, std::move(gathered));
        vehicles.push_back(std::move(data));
    }
    return vehicles;
}

} // namespace binnacle
