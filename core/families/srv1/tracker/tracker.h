#pragma once

#include "core/device/api/tracker.h"
#include "core/families/srv1/protocol/reply_reader.h"
#include "core/families/srv1/protocol/state_update.h"

namespace binnacle::srv1 {

/// Follows the talk with an SRV-1 of either family, or with a swarm of them on one radio.
class Srv1Tracker final : public TrackerOf<Srv1Tracker> {
public:
    [[nodiscard]] const State &state() const { return m_state; }

    /// Returns whether the line is taken: a reply is due, or one is still coming in.
    [[nodiscard]] bool isWaiting() const { return m_pending || m_settledAt || m_reader.isInLongReply(); }
    /// Returns how the last wait ended.
    [[nodiscard]] bool wasAnswered() const { return m_wasAnswered; }
    /// Returns the text of the last answer, other than a picture.
    [[nodiscard]] const std::string &lastAnswer() const { return m_lastAnswer; }
    [[nodiscard]] Timestamp lastByteTime() const { return m_lastByteTime; }

    /// Says what the robot takes the next bytes for.
    enum class Input { Commands, FlashText, XmodemBlocks };
    [[nodiscard]] Input input() const { return m_input; }

    [[nodiscard]] std::optional<Timestamp> nextDeadline() const override;
    [[nodiscard]] Summary summary(Timestamp now) const override;

    bool operator==(const Srv1Tracker &) const = default;

private:
    static constexpr Duration broadcastSilence = 300ms;

    struct Pending {
        bool operator==(const Pending &) const = default;

        std::string command;
        RobotId robot = RobotId::None;
        std::string replyPrefix;
        Timestamp sentAt;
        Timestamp due;
        /// Any number of robots may answer, so only time ends the wait.
        bool isGathering = false;
        /// Another command was written meanwhile, and its reply may follow.
        bool wasInterrupted = false;
        /// That command was for every robot. Their replies carry no id, and must not pass for one robot's.
        bool awaitsBroadcast = false;
    };

    void onReceived(const Packet &packet, RecordSink &out) override;
    void onSent(const Packet &packet, RecordSink &out) override;
    void onNote(Timestamp time, const Note &note, RecordSink &out) override;
    void onLinkChanged(Timestamp time, RecordSink &out) override;
    void onDeadline(Timestamp due, RecordSink &out) override;

    void readReplies(std::string_view input, Timestamp time, RecordSink &out);
    void onReply(const WireReply &reply, Timestamp time, StateUpdate &update);
    void onText(std::string_view text, Timestamp time, StateUpdate &update);
    void onVersion(std::string_view text, Timestamp time, StateUpdate &update);
    void onRestart(StateUpdate &update);
    void onProgramOutput(char byte, Timestamp time, StateUpdate &update);
    void onCommand(Addressed request, Timestamp time, StateUpdate &update);
    void onBlockSent(std::string_view bytes, Timestamp time);

    void await(Addressed request, std::string replyPrefix, Timestamp time, Duration limit);
    [[nodiscard]] bool awaits(std::string_view reply) const;
    void endWait(bool isAnswered, Timestamp time, StateUpdate &update);
    void deliver(StateUpdate &update, RecordSink &out);

    State m_state;
    ReplyReader m_reader;
    std::optional<Pending> m_pending;
    std::optional<Timestamp> m_settledAt;
    /// Replies to commands that were written while another was in flight.
    int m_owedReplies = 0;
    Input m_input = Input::Commands;
    std::string m_outputLine;
    std::string m_lastAnswer;
    Timestamp m_lastByteTime;
    bool m_wasAnswered = false;
};

} // namespace binnacle::srv1
