#pragma once

#include "core/device/api/command_table.h"
#include "core/device/api/driver.h"
#include "core/families/mavlink/driver/parameter_download.h"
#include "core/families/mavlink/driver/rate_requests.h"
#include "core/families/mavlink/driver/signing_key_filter.h"
#include "core/families/mavlink/protocol/frame_writer.h"
#include "core/families/mavlink/tracker/tracker.h"

namespace binnacle::mavlink {

struct DriverSettings {
    /// ArduPilot's failsafe watches system 255, and a version 1 parser takes 254 for the start of a frame.
    ComponentId identity{250, 190};
    bool listensOnly = false;
    /// PX4's failsafe takes any ground station's heartbeat for the pilot's, so we send one only if the user says so.
    bool isStation = false;
    std::optional<SigningKey> key;
};

/// Sends a heartbeat and asks for messages, and nothing else: vehicles are watched, never flown.
class MavlinkDriver final : public Driver {
public:
    MavlinkDriver(const MavlinkTracker &tracker, const DriverSettings &settings);

    static std::vector<CommandSpec> commands();

    void start(Outbox &out) override;
    void update(Outbox &out) override;
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const override;
    void redactSecrets(const Packet &packet, const std::function<void(const Packet &)> &pass) override;

    Result<> stop(StopScope scope, Outbox &out) override;

    [[nodiscard]] bool isReady() const override;
    [[nodiscard]] bool isBusy() const override;
    [[nodiscard]] Motion motion() const override { return Motion::None; }

private:
    struct Target {
        RateRequests requests;
        std::optional<ParameterDownload> download;
        /// A vehicle that speaks version 1 is offered version 2 a few times in each stretch of contact.
        Timestamp offersSince;
        int offerCount = 0;
        bool hasExplainedMissingTexts = false;
    };

    void send(const Message &message, bool isVersion2, PeerId peer, Outbox &out);
    Result<> requestRate(const Arguments &arguments, const Outbox &out);
    Result<> requestParameters(const Arguments &arguments, const Outbox &out);
    /// Returns the vehicle whose system id is the argument at this place, or else the first.
    [[nodiscard]] Result<const Component *> vehicleToAsk(const Arguments &arguments, std::size_t place) const;
    void sendHeartbeat(Outbox &out);
    void offerVersion2(const Component &vehicle, const Message &heartbeat, Outbox &out);
    void takeAcknowledgements(Timestamp now);
    void review(const Component &vehicle, Outbox &out);
    [[nodiscard]] bool withholdsTexts(const Component &vehicle) const;
    [[nodiscard]] Timestamp signingTime(const Outbox &out) const;

    const MavlinkTracker &m_tracker;
    bool m_listensOnly;
    bool m_isStation;
    FrameWriter m_writer;
    std::map<std::pair<PacketKind, PeerId>, SigningKeyFilter> m_keyFilters;
    std::map<ComponentId, Target> m_targets;
    std::uint64_t m_lastAcknowledgement = 0;
    std::optional<Timestamp> m_nextHeartbeat;
    Timestamp m_nextReview;
    bool m_isShuttingDown = false;
};

} // namespace binnacle::mavlink
