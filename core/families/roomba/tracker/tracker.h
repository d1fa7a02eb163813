#pragma once

#include "core/device/api/partial_records.h"
#include "core/families/roomba/protocol/reply_reader.h"
#include "core/families/roomba/protocol/robot_text.h"
#include "core/families/roomba/protocol/stream_reader.h"
#include "core/families/roomba/tracker/state.h"

namespace binnacle::roomba {

struct TrackerSettings {
    /// Without one, the tracker waits for the driver's note.
    std::optional<Model> model;
    Polling polling;
    Calibration calibration;
    /// This is how long a reply may take, besides its time on the wire and the line's delay.
    Duration patience = 120ms;
};

/// Follows a Roomba's traffic, sensor values and mode.
class RoombaTracker final : public TrackerOf<RoombaTracker>, public PartialRecords {
public:
    explicit RoombaTracker(const TrackerSettings &settings);

    [[nodiscard]] const RoombaState &state() const { return m_state; }
    [[nodiscard]] bool isAwaitingReply() const { return m_reply.isWaiting(); }
    /// When the line will have been quiet for long enough to ask for something.
    [[nodiscard]] Timestamp quietAt() const { return m_lastByteAt + quietGap(m_state.lineBaud()); }
    [[nodiscard]] const PacketList &streamList() const { return m_stream.ids(); }
    [[nodiscard]] Timestamp lastFrameAt() const { return m_lastFrameAt; }
    /// The last request was drowned by a stream that an earlier program left running.
    [[nodiscard]] bool hearsOldStream() const { return m_hearsOldStream; }
    /// Returns how far the robot has got in reading a command, which `raw` may have left unfinished.
    [[nodiscard]] const CommandSplitter &sentSoFar() const { return m_splitter; }
    /// A trip was worked out from the sensors, and no command has set the mode since.
    [[nodiscard]] bool hasUnconfirmedTrip() const { return m_clues.isTripUnconfirmed; }

    [[nodiscard]] std::optional<Timestamp> nextDeadline() const override;
    [[nodiscard]] Summary summary(Timestamp now) const override;
    [[nodiscard]] std::vector<Record> mergedRecords() const override;

    bool operator==(const RoombaTracker &) const = default;

private:
    struct Reading {
        SensorValues values;
        Timestamp time;
        /// This is about when the robot read its sensors.
        Timestamp sampledAt;
        bool isStreamed = false;
    };

    /// Holds what the mode is worked out from.
    struct ModeClues {
        bool operator==(const ModeClues &) const = default;

        Timestamp commandedAt;
        bool wasStartLast = false;
        /// This is what packet 35 reads above its documented values. Some 600s have 1.
        std::optional<int> offset;
        bool isOffsetProven = false;
        std::optional<Timestamp> readAt;
        /// These are the last moments at which the wheels turned so that a cliff would end Safe, and at which they
        /// turned at all.
        Timestamp exposedAt;
        Timestamp drivenAt;
        Timestamp cliffsSampledAt;
        /// This is the last moment at which the robot moved, or was told to start.
        Timestamp stirredAt;
        /// Until then, a slower sensor may yet show the cause of a trip.
        std::optional<Timestamp> causeDueAt;
        bool isTripUnconfirmed = false;
    };

    /// Each is raised once, and again only after it has cleared.
    struct Alarms {
        bool operator==(const Alarms &) const = default;

        bool isBatteryLow = false;
        bool isKeptFromCharging = false;
        /// This is never cleared, since dirt does not go by itself.
        bool isCasterDirty = false;
    };

    void onReceived(const Packet &packet, RecordSink &out) override;
    void onSent(const Packet &packet, RecordSink &out) override;
    void onNote(Timestamp time, const Note &note, RecordSink &out) override;
    void onLinkChanged(Timestamp time, RecordSink &out) override;
    void onDeadline(Timestamp due, RecordSink &out) override;

    void followCommand(Timestamp time, ByteView command, RecordSink &out);
    void finishReply(Timestamp time, RecordSink &out);
    void measureDelay(Duration latency);
    [[nodiscard]] Duration replyPatience() const;
    void dropReply(Timestamp time, const ReplyReader::Reply &reply, RecordSink &out);
    void takePieces(Timestamp time, const std::vector<StreamReader::Piece> &pieces, RecordSink &out);
    void takeText(Timestamp time, ByteView bytes, RecordSink &out);
    void takeLine(Timestamp time, const QString &line, RecordSink &out);
    void count(Timestamp time, PacketId request, std::size_t bytes, std::optional<Duration> latency, RecordSink &out);
    void goStale(Timestamp time, RecordSink &out);
    [[nodiscard]] std::optional<Timestamp> staleAt() const;
    [[nodiscard]] std::optional<Timestamp> frameDueAt() const;

    void accept(const Reading &reading, RecordSink &out);
    void trackMotion(const Reading &reading, RecordSink &out);
    void trackBattery(const Reading &reading, RecordSink &out);
    void reportHits(Timestamp time, const SensorValues &before, RecordSink &out);
    void publishPose(Timestamp time, RecordSink &out);
    void publishMark(Timestamp time, MarkKind kind, world::Vec2 onBody, RecordSink &out);

    /// Returns whether the robot obeys the command in its present mode.
    bool followMode(Timestamp time, ByteView command, RecordSink &out);
    void followActivity(Timestamp time, ByteView command);
    void noteWheels(Timestamp time);
    void judgeMode(const Reading &reading, RecordSink &out);
    void readMode(Timestamp time, int raw, RecordSink &out);
    void inferTrip(Timestamp time, std::optional<SafetyTrip> trip, RecordSink &out);
    void findTripCause(Timestamp time, RecordSink &out);
    void setMode(Timestamp time, Mode mode, bool isAssumed, RecordSink &out);
    void publishMode(Timestamp time, RecordSink &out);

    RoombaState m_state;
    Duration m_patience;
    CommandSplitter m_splitter;
    ReplyReader m_reply;
    StreamReader m_stream;
    TextReader m_text;
    ModeClues m_clues;
    Alarms m_alarms;
    std::optional<std::pair<Mode, bool>> m_publishedMode;
    Timestamp m_lastByteAt;
    Timestamp m_lastFrameAt;
    Timestamp m_posePublishedAt;
    Timestamp m_batteryPublishedAt;
    Timestamp m_chargingLoggedAt;
    std::optional<world::Vec2> m_lastDirtMark;
    bool m_wasReplyDropped = false;
    bool m_isFrameBroken = false;
    bool m_hearsOldStream = false;
};

} // namespace binnacle::roomba
