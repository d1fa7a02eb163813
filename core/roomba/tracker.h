#pragma once

#include "core/device/tracker.h"
#include "core/roomba/odometry.h"
#include "core/roomba/reply_reader.h"

namespace binnacle::roomba {

/// What the robot was last told to do by itself.
enum class Chore { None, Cleaning, Docking };

struct RoombaState {
    [[nodiscard]] bool isAnswering(Timestamp now) const;
    /// Until the dialect is known we keep to SCI, whose commands every robot has.
    [[nodiscard]] Dialect spokenDialect() const { return dialect.value_or(Dialect::Sci); }
    /// Whether the flag is set, or was so lately that the eye would have missed it.
    [[nodiscard]] bool wasJustSet(Flag flag, Timestamp now) const;

    bool operator==(const RoombaState &) const = default;

    std::optional<Dialect> dialect;
    /// Worked out from what was sent and sensed: the robot does not announce it.
    Mode mode = Mode::Sleep;
    /// Why the robot left Safe by itself, until it is next put in Safe or Full.
    std::optional<SafetyTrip> trip;
    Chore chore = Chore::None;
    Drive drive;

    SensorValues sensors;
    std::array<Deadline, flagCount> flagLastSetAt;
    Odometry odometry;
    /// Since the link last opened.
    Deadline lastReplyAt;
    std::uint64_t goodReplies = 0;
    std::uint64_t droppedReplies = 0;
};

QString explain(SafetyTrip trip);

/// The driver's notes.
constexpr std::string_view wakeNote = "wake";
constexpr std::string_view modelNote = "model";

class RoombaTracker final : public TrackerOf<RoombaTracker> {
public:
    /// Without a dialect, it waits for the driver's note.
    explicit RoombaTracker(std::optional<Dialect> dialect);

    [[nodiscard]] const RoombaState &state() const { return m_state; }
    [[nodiscard]] bool isAwaitingReply() const { return m_reader.deadline().has_value(); }
    /// How far the robot has got in reading a command, which `raw` may have left unfinished.
    [[nodiscard]] const CommandSplitter &sentSoFar() const { return m_splitter; }

    [[nodiscard]] Deadline nextDeadline() const override { return m_reader.deadline(); }
    [[nodiscard]] Summary summary(Timestamp now) const override;

    bool operator==(const RoombaTracker &other) const
    {
        return Tracker::operator==(other) && m_state == other.m_state && m_splitter == other.m_splitter
            && m_reader == other.m_reader;
    }

private:
    void onReceived(const Packet &packet, RecordSink &out) override;
    void onSent(const Packet &packet, RecordSink &out) override;
    void onNote(Timestamp time, const Note &note, RecordSink &out) override;
    void onLinkChanged(Timestamp time, RecordSink &out) override;
    void onDeadline(Timestamp due, RecordSink &out) override;

    void followCommand(Timestamp time, ByteView command, RecordSink &out);
    void accept(Timestamp time, const SensorValues &reading, RecordSink &out);
    void dropReply(const ReplyReader::Reply &reply);
    void setMode(Timestamp time, Mode mode, RecordSink &out);
    void publishMode(Timestamp time, RecordSink &out);

    RoombaState m_state;
    CommandSplitter m_splitter;
    ReplyReader m_reader;
};

} // namespace binnacle::roomba
