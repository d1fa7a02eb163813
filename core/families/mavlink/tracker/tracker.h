#pragma once

#include "core/device/api/tracker.h"
#include "core/families/mavlink/protocol/framer.h"
#include "core/families/mavlink/tracker/component.h"
#include "core/families/mavlink/tracker/undecoded.h"
#include "core/flight/flight_tracker.h"
#include "core/link/address.h"

namespace binnacle::mavlink {

/// Keeps each source's latest raw frames, and decodes them only on demand.
class MavlinkTracker final : public TrackerOf<MavlinkTracker>, public FlightTracker {
public:
    enum class Input {
        Stream,
        /// A capture's reader gives one frame in each packet.
        Frames
    };
    static constexpr std::size_t componentLimit = 1024;
    static constexpr std::size_t latestLimit = 8192;

    /// With a key, signed frames that fail their check are counted and dropped. The address chooses the advice.
    MavlinkTracker(std::shared_ptr<const Dialect> dialect, Input input, std::optional<SigningKey> key = {},
                   Address address = {});

    [[nodiscard]] const std::shared_ptr<const Dialect> &dialect() const { return m_dialect.pointer; }
    /// The components are sorted by system id, and then by component id.
    [[nodiscard]] const std::vector<Component> &components() const { return m_components; }
    [[nodiscard]] const Component *find(ComponentId id) const;
    /// Those that have sent a heartbeat come first.
    [[nodiscard]] std::vector<const Component *> vehicles() const;
    [[nodiscard]] std::optional<Message> latest(const Component &component, std::uint32_t messageId) const;

    [[nodiscard]] const UndecodedIds &undecoded() const { return m_undecoded; }
    /// Returns whether the id is known, yet has failed its CRC every time, and often enough not to be noise.
    [[nodiscard]] bool isMismatched(std::uint32_t messageId) const;
    [[nodiscard]] std::uint64_t noiseBytes() const;
    /// Returns how far ahead of ours the clock of any sender that signs with our key is.
    [[nodiscard]] Duration signingClockLead() const { return m_verifier ? m_verifier->clockLead() : Duration(); }

    /// The tracker keeps the last few COMMAND_ACKs, because one read may hold ours and another station's.
    struct Acknowledgement {
        bool operator==(const Acknowledgement &) const = default;

        std::uint64_t serial = 0;
        ComponentId from;
        ComponentId target;
        int command = 0;
        int result = 0;
    };
    [[nodiscard]] const std::vector<Acknowledgement> &acknowledgements() const { return m_acknowledgements; }

    void skim(std::span<const LogEntry> entries, RecordSink &out) override;
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const override { return m_nextDeadline; }
    [[nodiscard]] Summary summary(Timestamp now) const override;
    [[nodiscard]] QStringList caveats() const override;
    [[nodiscard]] std::vector<Record> latestRecords() const override;
    [[nodiscard]] std::vector<Record> derivedRecords() const override;
    [[nodiscard]] std::size_t copySizeBytes() const override;

    [[nodiscard]] std::vector<Origin> vehicleOrigins() const override;
    [[nodiscard]] QString vehicleName(const Origin &vehicle) const override;
    [[nodiscard]] Firmware firmwareOf(const Origin &vehicle) const override;
    [[nodiscard]] QString firmwareVersionOf(const Origin &vehicle) const override;
    [[nodiscard]] Airframe airframeOf(const Origin &vehicle) const override;
    [[nodiscard]] VehicleStatus statusOf(const Origin &vehicle) const override;
    [[nodiscard]] StatusSeriesKeys statusSeriesOf(const Origin &vehicle) const override;
    [[nodiscard]] ParameterSet parametersOf(const Origin &vehicle) const override;
    [[nodiscard]] std::unique_ptr<HealthFeed> makeHealthFeed(HealthFollowers &followers) const override;

    bool operator==(const MavlinkTracker &) const = default;

private:
    /// The dialect is left out of comparisons, because trackers that are compared were made from the same files.
    struct DialectHandle {
        bool operator==(const DialectHandle &) const { return true; }

        std::shared_ptr<const Dialect> pointer;
    };

    void onReceived(const Packet &packet, RecordSink &out) override;
    void onSent(const Packet &packet, RecordSink &out) override;
    void onLinkChanged(Timestamp time, RecordSink &out) override;
    void onDeadline(Timestamp due, RecordSink &out) override;

    void takeCandidate(const Packet &packet, const Candidate &candidate, RecordSink &out);
    void takeDoubtful(const Packet &packet, FrameView frame, RecordSink &out);
    void publishUndecoded(const Packet &packet, const Candidate &candidate, RecordSink &out) const;
    void publishDerived(const Component &component, std::uint32_t messageId, Timestamp time, RecordSink &out) const;
    void noteHeard(const Packet &packet, FrameView frame, Component &component, RecordSink &out);
    void takeFrame(const Packet &packet, FrameView frame, const MessageDefinition &definition, RecordSink &out);
    void keepFrame(const Packet &packet, FrameView frame, const MessageDefinition &definition, Component &component,
                   RecordSink &out);
    [[nodiscard]] bool passesSignature(const Packet &packet, FrameView frame, Component *component, RecordSink &out);
    /// Returns where the frame's message and instance are kept, or null if there is no more room.
    LatestMessage *latestFor(Component &component, FrameView frame, const MessageDefinition &definition);
    LatestMessage *findOrAddLatest(Component &component, FrameView frame, const MessageDefinition &definition);
    void interpret(Component &component, const Message &message, Timestamp time, RecordSink &out);
    /// Returns null if there is no more room.
    Component *admit(ComponentId id);
    Component *findOrAddComponent(ComponentId id);
    [[nodiscard]] Record recordOf(const Component &component, const LatestMessage &kept) const;
    [[nodiscard]] Record vibrationRecordOf(const Component &component) const;
    /// Brings the next deadline forward to this source's, if that is earlier.
    void scheduleFor(const Component &component);
    [[nodiscard]] bool hasDecoded(std::uint32_t messageId) const;

    DialectHandle m_dialect;
    Input m_input;
    Address m_address;
    std::optional<Verifier> m_verifier;
    std::map<PeerId, Framer> m_framers;
    Framer m_sentFramer;
    std::vector<Component> m_components;
    /// The next frame is most likely from the same source.
    std::size_t m_lastAdmitted = 0;
    std::size_t m_latestCount = 0;
    UndecodedIds m_undecoded;
    std::vector<Acknowledgement> m_acknowledgements;
    std::uint64_t m_refusedCount = 0;
    bool m_hasOverflowed = false;
    /// No source has anything due before this. It may be early, since frames do not put it off.
    std::optional<Timestamp> m_nextDeadline;
};

} // namespace binnacle::mavlink
