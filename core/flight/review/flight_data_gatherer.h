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
        Origin origin;
        /// The choosers are in the order of `m_ids`.
        std::vector<SeriesChooser> choosers;
        /// This is `m_readers`, less what this source has a better formula for.
        std::vector<std::vector<std::size_t>> readers;
        TimeRange span;
        std::vector<TimeRange> silences;
        std::uint64_t recordCount = 0;
    };

    /// It returns null if there are too many sources.
    Source *sourceOf(const Origin &origin, Timestamp time);
    void dropBeatenReaders(Source &source, bool isOnlySource);
    [[nodiscard]] std::vector<Event> eventsOf(const FlightData &vehicle) const;

    std::vector<QuantityId> m_ids;
    /// A new source begins with a copy of these. Those that take any origin, such as a radio's, are fed right here.
    std::vector<SeriesChooser> m_choosers;
    std::vector<bool> m_takesAnyOrigin;
    /// Each topic has the places of the quantities that it may feed.
    std::vector<std::vector<std::size_t>> m_readers;
    /// This has the place in `m_readers` of each topic that is still wanted.
    std::unordered_map<std::string_view, std::size_t> m_topics;
    std::vector<Source> m_sources;
    std::deque<Event> m_events;
    bool m_hasOverflowed = false;
};

} // namespace binnacle
