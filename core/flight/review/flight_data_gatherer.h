#pragma once

#include "core/device/api/tracker.h"
#include "core/flight/checks/flight_data.h"
#include "core/series/series_chooser.h"

#include <unordered_map>

namespace binnacle {

/// Turns one device's records and events into the `FlightData` of its vehicles, in one pass.
class FlightDataGatherer final : public RecordSink {
public:
    static constexpr std::size_t sourceLimit = 256;
    static constexpr std::size_t eventLimit = 100'000;

    /// `quantities` belongs to the device's family.
    explicit FlightDataGatherer(const DerivedTopic &quantities);

    [[nodiscard]] bool wants(std::string_view topic) const override;
    [[nodiscard]] bool wantsDerivedRecords() const override { return true; }
    void addRecord(const Record &record) override;
    void addEvent(const Event &event) override;
    /// Keeps the memory of a live device bounded.
    void dropBefore(Timestamp time);

    /// `tracker` has seen the same records, and is a `FlightTracker`.
    [[nodiscard]] std::vector<FlightData> vehiclesOf(const Tracker &tracker) const;
    /// Returns whether anything was left out because of the limits.
    [[nodiscard]] bool hasOverflowed() const { return m_hasOverflowed; }

private:
    struct Source {
        /// The choosers are in the order of `m_ids`.
        std::vector<SeriesChooser> choosers;
        TimeRange span;
        std::vector<TimeRange> silences;
    };

    Source *sourceOf(const Record &record);
    void stopReadingBeatenTopics(const Source &only);
    [[nodiscard]] std::vector<Event> eventsOf(const FlightData &vehicle) const;

    std::vector<QuantityId> m_ids;
    /// A new source begins with a copy of these. Those that take any origin, such as a radio's, are fed right here.
    std::vector<SeriesChooser> m_choosers;
    std::vector<bool> m_takesAnyOrigin;
    /// Each topic has the places of the quantities that it may feed.
    std::unordered_map<std::string_view, std::vector<std::size_t>> m_readers;
    std::map<Origin, Source> m_sources;
    std::deque<Event> m_events;
    std::uint64_t m_recordCount = 0;
    bool m_hasOverflowed = false;
};

} // namespace binnacle
