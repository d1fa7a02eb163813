#pragma once

#include "core/flight/firmware.h"
#include "core/flight/onboard/topic.h"
#include "core/flight/parameters/parameter_set.h"
#include "core/log/source/log_survey.h"

namespace binnacle::onboard {

/// Holds what is needed to step over a record, and to place it in time.
struct Framing {
    enum class Clock : std::uint8_t {
        None,
        Microseconds,
        Milliseconds,
        /// In a log without times, each of these records stands for a tenth of a second.
        Pace
    };

    bool operator==(const Framing &) const = default;

    std::uint32_t topic = 0;
    /// Both are 0 for an id that is not defined.
    std::uint16_t minSize = 0;
    std::uint16_t maxSize = 0;
    /// This is the time's offset in a binary record, or its column in a line of text.
    std::uint16_t timePlace = 0;
    Clock clock = Clock::None;
    /// These records are read when the log is opened.
    bool isWatched = false;
};

/// From a place in the file on, an id stands for a topic.
struct Binding {
    std::uint64_t offset = 0;
    std::uint16_t id = 0;
    Framing framing;
};

/// Holds all that is needed to read a block without those before it.
struct BlockStart {
    std::uint64_t offset = 0;
    /// This is the latest time so far, counted from boot. It is unset before the first.
    std::optional<Duration> clock;
    /// This is added to the times in the file, to make up for its clock having been set.
    Duration shift{};
    bool isAfterJunk = false;
};

/// Holds what one pass over a log has found. It does not change once the log is open.
struct Contents {
    static constexpr std::size_t topicLimit = 4096;
    static constexpr std::size_t bindingLimit = 20'000;

    /// Returns the topic's place, or nothing past the limit.
    std::optional<std::uint32_t> addTopic(Topic topic);
    void bind(const Binding &binding);
    void addCaveat(const QString &sentence);
    /// A receiver said that it was `unixTime` when the log's clock stood at `time`.
    void addDateClue(Duration time, Timestamp unixTime, bool hasFix);
    /// Settles the date, and fills in the survey.
    void finish();

    /// Returns the first topic of this name that has records.
    [[nodiscard]] const Topic *find(std::string_view name) const;
    [[nodiscard]] Timestamp toTimeline(Duration time) const { return bootTime + time; }

    /// Room for all is reserved, so that adding a topic moves none.
    std::vector<Topic> topics;
    /// Both are in file order.
    std::vector<Binding> bindings;
    std::vector<BlockStart> blocks;
    /// No record runs across any of these offsets. The last is the file's size.
    std::vector<std::uint64_t> sectionEnds;
    std::optional<Duration> start;
    Duration end{};
    /// Without a date, this is the epoch.
    Timestamp bootTime;
    Firmware firmware;
    bool isSimulated = false;
    /// The autopilot has added a report of its own crash to the log.
    bool hasCrashReport = false;
    ParameterSet parameters;
    std::vector<Remark> remarks;
    LogSurvey survey{.facts = {.hasDate = false}};

private:
    void settleDate();

    /// These are the boot times that receivers implied, without a fix and with one.
    std::array<std::vector<Timestamp>, 2> m_dateClues;
};

} // namespace binnacle::onboard
