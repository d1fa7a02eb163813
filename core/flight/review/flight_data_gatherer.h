#pragma once

#include "core/device/api/tracker.h"
#include "core/flight/checks/flight_data.h"
#include "core/flight/review/topic_places.h"
#include "core/series/series_chooser.h"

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
    /// Goes on with what another gatherer has made of the records that follow.
    void continueWith(FlightDataGatherer later);
    /// Keeps the memory of a live device bounded.
    void dropBefore(Timestamp time);

    /// `tracker` has seen the same records, and is a `FlightTracker`. The samples are moved out.
    [[nodiscard]] std::vector<FlightData> vehiclesOf(const Tracker &tracker) &&;
    /// Returns whether anything was left out because of the limits.
    [[nodiscard]] bool hasOverflowed() const { return m_hasOverflowed; }

private:
    /// Names a quantity that a topic may feed, by its place in `m_ids`.
    struct Reader {
        std::size_t place = 0;
        std::size_t firstFormula = 0;
    };

    struct Source {
        Origin origin;
        /// The choosers are in the order of `m_ids`.
        std::vector<SeriesChooser> choosers;
        /// This is `m_readers`, less what this source has a better formula for.
        std::vector<std::vector<Reader>> readers;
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
    TopicPlaces m_topics;
    /// Each topic has its readers, at the topic's place.
    std::vector<std::vector<Reader>> m_readers;
    std::vector<Source> m_sources;
    std::deque<Event> m_events;
    bool m_hasOverflowed = false;
};

} // namespace binnacle
