#pragma once

#include "core/log/source/log.h"

#include <stop_token>

namespace binnacle {

class ReadAhead;

/// Takes the results of all a log's trackers.
class LogSink : public RecordSink {
public:
    /// Before the block's entries are played.
    virtual void addBlock(const LogBlock & /*block*/) {}

    /// A sink that reads only events and video frames sets this, which lets trackers skim.
    bool isSkimming = false;
    /// Whose results these are.
    std::size_t device = 0;
};

/// Holds a set of trackers at one place in a log. They see only packets, never a tick, so they are the same however the
/// cursor got there.
class LogCursor {
public:
    enum class Reading {
        OnDemand,
        /// A second thread reads ahead, for a cursor that will play far. A growing log is still read on demand.
        Ahead
    };

    /// A seek replays at most about this much. At this spacing a 1 GB log keeps all its checkpoints.
    static constexpr std::size_t defaultSpacingBytes = 1 << 20;

    explicit LogCursor(std::shared_ptr<const Log> log, Reading reading = Reading::OnDemand);
    /// Reads ahead, and may leave out all other topics. Its trackers are then good only for their records.
    LogCursor(std::shared_ptr<const Log> log, TopicNames topics);
    ~LogCursor();

    /// From now on, adds a checkpoint to the log whenever it has played this much.
    void addCheckpoints(std::size_t spacingBytes = defaultSpacingBytes);

    /// Plays every entry up to and including `time`.
    void playTo(Timestamp time, LogSink &sink);
    /// Plays the rest of this block, or else the next, as far as `upTo`. It returns false if that leaves nothing to
    /// play.
    bool playBlock(LogSink &sink, Timestamp upTo = Timestamp::max());
    /// A deadline otherwise fires only with its device's next packet. This works on copies, so play may go on.
    void fireDeadlines(Timestamp upTo, LogSink &sink);
    /// Plays to the end, and fires the deadlines that fall before it. `onProgress` gets 0 to 1. It returns false if it
    /// was stopped.
    bool playAll(LogSink &sink, const std::stop_token &stop = {}, const std::function<void(double)> &onProgress = {});
    /// Goes to `time`, forwards or backwards, by way of a checkpoint if that is shorter.
    void seek(Timestamp time);

    void restore(const Checkpoint &checkpoint);

    /// Returns a copy of a device's tracker with the deadlines up to `time` fired, or null if it cannot be decoded.
    [[nodiscard]] std::unique_ptr<Tracker> stateAt(std::size_t device, Timestamp time, LogSink &sink);
    [[nodiscard]] std::unique_ptr<Tracker> stateAt(std::size_t device, Timestamp time);

    /// Returns the time of the last entry played.
    [[nodiscard]] Timestamp time() const { return m_time; }
    /// Returns the time of the next entry, if there is one.
    [[nodiscard]] std::optional<Timestamp> nextTime(LogSink &sink);
    [[nodiscard]] std::optional<Timestamp> nextTime();
    /// Returns what could not be decoded so far, each with its cure.
    [[nodiscard]] QStringList caveats();
    [[nodiscard]] double progress() const;

private:
    bool loadBlock(LogSink &sink);
    void addCheckpointIfDue();
    void playLoadedEntries(Timestamp upTo, LogSink &sink);
    Tracker *trackerOf(std::size_t device);

    std::shared_ptr<const Log> m_log;
    Reading m_reading;
    std::optional<TopicNames> m_topics;
    std::unique_ptr<ReadAhead> m_readAhead;
    std::vector<std::unique_ptr<Tracker>> m_trackers;
    LogBlock m_block;
    std::size_t m_nextEntry = 0;
    Timestamp m_time;
    std::optional<std::size_t> m_spacingBytes;
    std::size_t m_bytesSinceCheckpoint = 0;
};

} // namespace binnacle
