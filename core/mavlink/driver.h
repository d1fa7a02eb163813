#pragma once

#include "core/device/driver.h"
#include "core/mavlink/frame_writer.h"
#include "core/mavlink/key_screen.h"
#include "core/mavlink/tracker.h"

#include <deque>

namespace binnacle::mavlink {

struct DriverSettings {
    /// Not 255, so that we neither mask nor trigger the failsafe that watches the pilot's station.
    SourceId identity{254, 190};
    bool listensOnly = false;
    std::optional<SigningKey> key;
};

/// Sends a heartbeat and asks for messages, and nothing else: vehicles are watched, never flown.
class MavlinkDriver final : public Driver {
public:
    MavlinkDriver(const MavlinkTracker &tracker, const DriverSettings &settings);

    void start(Outbox &out) override;
    void update(Outbox &out) override;
    [[nodiscard]] Deadline nextDeadline() const override;
    void screen(const Packet &packet, const std::function<void(const Packet &)> &pass) override;

    Result<> execute(const Command &command, Outbox &out) override;
    Result<> stop(StopScope scope, Outbox &out) override;

    [[nodiscard]] bool isReady() const override;
    [[nodiscard]] bool isBusy() const override;
    [[nodiscard]] Motion motion() const override { return Motion::None; }

private:
    /// One SET_MESSAGE_INTERVAL. Its answer does not say which message it was about, so they go one at a time.
    struct Request {
        std::uint32_t messageId = 0;
        /// 0 for the vehicle's default, and -1 to stop.
        double intervalMicroseconds = 0;
        bool isUsers = false;
        int tries = 0;
    };

    struct Target {
        std::deque<Request> requests;
        Timestamp retryTime;
        Timestamp nextCheckTime;
        /// Whatever the user has set a rate for is left alone.
        std::vector<std::uint32_t> usersMessages;
    };

    void send(const Message &message, const Source *to, Outbox &out);
    void askForWhatIsMissing(const Source &vehicle, Target &target, Timestamp now);
    void takeAcknowledgements(Outbox &out);
    void sendRequest(const Source &vehicle, Target &target, Outbox &out);
    void giveUp(const Source &vehicle, Target &target, const QString &reason, Outbox &out);

    const MavlinkTracker &m_tracker;
    bool m_listensOnly;
    FrameWriter m_writer;
    std::map<std::pair<PacketKind, PeerId>, KeyScreen> m_screens;
    std::map<SourceId, Target> m_targets;
    std::uint64_t m_lastAcknowledgement = 0;
    Deadline m_nextHeartbeat;
    Timestamp m_nextReview;
    bool m_isLeaving = false;
};

} // namespace binnacle::mavlink
