#pragma once

#include "core/base/rate_meter.h"
#include "core/families/mavlink/protocol/signing.h"
#include "core/families/mavlink/protocol/sys_status.h"
#include "core/families/mavlink/tracker/late_frame_filter.h"
#include "core/families/mavlink/tracker/loss_counter.h"
#include "core/families/mavlink/tracker/px4_events.h"
#include "core/flight/parameters/parameter_set.h"

#include <QVarLengthArray>
#include <algorithm>

namespace binnacle::mavlink {

/// Represents the latest frame of one message, or of one instance of it, with how often it comes.
struct LatestMessage {
    [[nodiscard]] FrameView frame() const { return {ByteView(bytes.data(), bytes.size())}; }
    [[nodiscard]] double bytesPerSecond(Timestamp now) const
    {
        return rate.perSecond(now) * double(totalBytes) / double(count);
    }
    void store(const Packet &packet, FrameView newer)
    {
        ++count;
        totalBytes += newer.bytes.size();
        rate.add(packet.time);
        time = packet.time;
        writtenTime = packet.writtenTime;
        bytes.resize(std::ssize(newer.bytes));
        std::ranges::copy(newer.bytes, bytes.data());
    }

    bool operator==(const LatestMessage &) const = default;

    std::uint32_t id = 0;
    std::string instance;
    std::uint64_t count = 0;
    std::uint64_t totalBytes = 0;
    RateMeter rate;
    Timestamp time;
    std::optional<Timestamp> writtenTime;
    /// The message's last `time_boot_ms` other than 0, and how many of the source's frames had been lost by then.
    std::uint32_t uptimeMs = 0;
    std::uint64_t lostAtUptime = 0;
    /// Most frames fit the room that is kept for them, and a log holds many copies.
    QVarLengthArray<std::uint8_t, 56> bytes;
};

/// Represents one component of one system, as far as it has been heard.
struct Component {
    /// Its first instance, if it has several.
    [[nodiscard]] const LatestMessage *find(std::uint32_t messageId) const;
    /// Returns what it last said of itself, by a heartbeat or in the place of one.
    [[nodiscard]] const std::optional<Heartbeat> &identity() const { return highLatency ? highLatency : heartbeat; }
    [[nodiscard]] bool isVehicle() const { return identity() ? identity()->isVehicle() : status.has_value(); }
    /// It is stale after a silence of this length.
    [[nodiscard]] Duration timeout() const { return highLatency ? highLatencyTimeout : heartbeatTimeout; }
    [[nodiscard]] bool isArmed() const { return identity() && identity()->isArmed(); }
    [[nodiscard]] Autopilot autopilot() const { return identity() ? identity()->autopilot : Autopilot::Generic; }
    /// PX4 sends STATUSTEXT only while it hears a ground station, and this one has sent none.
    [[nodiscard]] bool mayWithholdTexts() const { return autopilot() == Autopilot::Px4 && !find(ids::statusText); }
    /// Returns text like "ArduCopter 1", or for another component "1/154".
    [[nodiscard]] QString name() const;

    bool operator==(const Component &) const = default;

    ComponentId id;
    /// This is where it was heard last.
    PeerId peer = PeerId::Any;
    Timestamp lastHeard;
    /// It has been heard without a break or a restart since then.
    Timestamp contactSince;
    /// When it was last seen to restart. Sequence numbers only suggest a restart, so its uptime may take this back.
    std::optional<Timestamp> restartTime;
    /// Its uptime last fell then. Each other message will show the same fall.
    Timestamp provenRestartTime;
    /// This is when it was last heard again after a pause, as there is before every real restart.
    Timestamp resumeTime;
    /// This is when it last told its uptime.
    Timestamp uptimeTime;
    /// These are when it was last armed, and when it was disarmed after that.
    std::optional<Timestamp> armTime;
    std::optional<Timestamp> disarmTime;

    /// Represents a fall of the uptime, which is a restart unless the old uptime goes on.
    struct UnreportedRestart {
        bool operator==(const UnreportedRestart &) const = default;

        /// It falls due at its time.
        Event event;
        std::uint32_t oldUptimeMs = 0;
    };
    std::optional<UnreportedRestart> unreportedRestart;
    /// It went silent while armed, and has not been heard since.
    bool isMissing = false;
    bool hasSpokenVersion2 = false;
    Signature signature = Signature::Absent;
    /// It has signed a frame with our key, so an unsigned one in its name is somebody else's.
    bool isKnownToSign = false;
    bool isBatteryLow = false;
    bool wasArmedAtLastStatus = false;
    LossCounter loss;
    LateFrameFilter lateFrames;
    std::optional<Heartbeat> heartbeat;
    /// This is set while the component sends HIGH_LATENCY2 in the place of heartbeats.
    std::optional<Heartbeat> highLatency;
    std::optional<SysStatus> status;
    /// The masks come from SYS_STATUS, or over a high-latency link from the failure flags.
    std::optional<SensorMasks> masks;
    /// The messages are sorted by id, and then by instance. Copies share them while the component is silent.
    QList<LatestMessage> messages;
    /// For the low byte of each id, this holds where in `messages` it was found last. That place is tried before a
    /// search.
    std::array<std::uint8_t, 256> placeHints{};

    /// Represents a STATUSTEXT whose last chunk has yet to come.
    struct PartialText {
        bool operator==(const PartialText &) const = default;

        int id = 0;
        int nextChunk = 0;
        int severity = 0;
        Timestamp giveUpTime;
        std::string text;
    };
    std::optional<PartialText> partialText;
    std::optional<Event> lastText;
    Px4Events px4Events;
    ParameterSet parameters;
};

} // namespace binnacle::mavlink
