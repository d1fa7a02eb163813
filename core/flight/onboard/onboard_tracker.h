#pragma once

#include "core/base/rate_meter.h"
#include "core/device/api/tracker.h"
#include "core/flight/flight_tracker.h"
#include "core/flight/onboard/rule_book.h"

namespace binnacle::onboard {

/// Keeps the latest record of each topic and instance as bytes, and the vehicle's state by its log's rules.
class OnboardTracker final : public TrackerOf<OnboardTracker>, public FlightTracker {
public:
    static constexpr std::size_t instanceLimit = 64;

    struct Latest {
        bool operator==(const Latest &) const = default;

        std::uint64_t identity = 0;
        Timestamp time;
        std::optional<Timestamp> writtenTime;
        RateMeter rate;
        Bytes bytes;
        /// This is set only while `skim()` runs.
        const Packet *unstored = nullptr;
    };

    /// `quantities` belongs to the family.
    OnboardTracker(std::shared_ptr<const RuleBook> rules, const DerivedTopic &quantities);

    [[nodiscard]] const Contents &contents() const { return m_rules->contents(); }
    /// Returns one for each instance, in the order in which they first came.
    [[nodiscard]] const std::vector<Latest> &latestOf(std::size_t topic) const { return m_latest[topic]; }
    [[nodiscard]] Record recordOf(std::size_t topic, const Latest &latest) const;

    void skim(std::span<const LogEntry> entries, RecordSink &out) override;
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const override;
    [[nodiscard]] Summary summary(Timestamp now) const override;
    [[nodiscard]] QStringList caveats() const override;
    [[nodiscard]] std::vector<Record> latestRecords() const override;
    [[nodiscard]] std::vector<Record> derivedRecords() const override;
    [[nodiscard]] std::size_t copySizeBytes() const override { return m_sizeBytes; }

    [[nodiscard]] std::vector<Origin> vehicleOrigins() const override { return {Origin()}; }
    [[nodiscard]] QString vehicleName(const Origin & /*vehicle*/) const override { return contents().firmware.name(); }
    [[nodiscard]] Firmware firmwareOf(const Origin & /*vehicle*/) const override { return contents().firmware; }
    [[nodiscard]] QString firmwareVersionOf(const Origin &vehicle) const override;
    [[nodiscard]] Airframe airframeOf(const Origin &vehicle) const override;
    [[nodiscard]] VehicleStatus statusOf(const Origin &vehicle) const override;
    [[nodiscard]] StatusSeriesKeys statusSeriesOf(const Origin &vehicle) const override;
    [[nodiscard]] ParameterSet parametersOf(const Origin & /*vehicle*/) const override { return contents().parameters; }
    [[nodiscard]] bool infersSensors() const override { return m_rules->infersSensors; }
    [[nodiscard]] std::unique_ptr<HealthFeed> makeHealthFeed(HealthFollowers &followers) const override;

    bool operator==(const OnboardTracker &) const = default;

private:
    /// These are the places of a topic and of one of its instances.
    using Place = std::pair<std::size_t, std::size_t>;

    /// The status is published when any of this changes, and once a second.
    struct PublishedStatus {
        bool operator==(const PublishedStatus &) const = default;

        Timestamp time;
        std::optional<bool> isArmed;
        std::optional<bool> isAirborne;
        std::optional<std::uint32_t> mode;
        SensorMasks masks;
    };

    void onReceived(const Packet &packet, RecordSink &out) override;
    void onSent(const Packet & /*packet*/, RecordSink & /*out*/) override {}
    void onDeadline(Timestamp due, RecordSink &out) override;

    /// Counts the record, and returns where it is to be stored. That is null for a note, or if there is no more room.
    [[nodiscard]] Latest *count(const Packet &packet, const Topic &topic);
    [[nodiscard]] Latest *addLatest(const Packet &packet, std::uint64_t identity);
    void applyRules(const Packet &packet, const Latest *latest, RecordSink &out);
    void publishStatus(RecordSink &out);
    /// Inferred masks have none of an autopilot's own habits.
    [[nodiscard]] Autopilot maskAutopilot() const
    {
        return infersSensors() ? Autopilot::Generic : contents().firmware.autopilot();
    }
    [[nodiscard]] Record statusRecord() const;
    [[nodiscard]] Record repeatedRecord(std::string_view derivedTopic, Place place) const;

    std::shared_ptr<const RuleBook> m_rules;
    const DerivedTopic *m_quantities;
    std::vector<std::vector<Latest>> m_latest;
    VehicleState m_state;
    std::optional<PublishedStatus> m_published;
    std::map<std::string_view, Place> m_repeated;
    std::size_t m_sizeBytes;
    bool m_hasOverflowed = false;
};

} // namespace binnacle::onboard
