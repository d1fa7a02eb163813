#pragma once

#include "core/device/api/family_list.h"
#include "core/log/source/log_file.h"

#include <set>
#include <stop_token>

namespace binnacle {

/// Records of this topic carry a picture.
constexpr std::string_view videoTopic = "frame";

/// Holds all that is needed to go on reading a log from the start of a block.
struct LogPosition {
    std::uint64_t offset = 0;
    /// This is the timeline's time of the last entry before here. At the start it is the epoch.
    Timestamp time;
    /// This is what is added to the times in the file, to make up for its clock having been set back.
    Duration shift{};
    /// This is the last time as it stood in the file, for a record that has lost its own.
    Timestamp lastWrittenTime;
};

/// A remark is about the log itself rather than a robot.
struct Remark {
    enum class Kind { Bookmark, Damage, Clock };

    Kind kind = Kind::Damage;
    Timestamp time;
    QString text;
};

/// No flight has a silence this long, so the clock was set, as one without a battery is on finding the network.
constexpr Duration longestSilence = 48h;

Remark junkTimeRemark(Timestamp time);
/// The log's clock was set by `step`, and the timeline makes up for that.
Remark clockSetRemark(Timestamp time, Duration step);

struct LogBlock {
    void clear();
    [[nodiscard]] std::uint64_t unreadableBytes() const { return skippedBytes - undamagedBytes; }

    /// Their bytes lie in `storage`.
    std::vector<LogEntry> entries;
    std::vector<Remark> remarks;
    std::uint64_t skippedBytes = 0;
    /// So many of the skipped bytes are no damage. They only lack a definition, or belong to a last record that is cut.
    std::uint64_t undamagedBytes = 0;
    LogPosition next;
    Bytes storage;
};

struct LogFacts {
    /// `info` prints this name: "mcap" for a recording, else one that the family chooses.
    QString format;
    /// Without one, the times are made up from the bytes, and scripts are given none.
    bool hasClock = true;
    /// Without one, the times count from when the robot was switched on.
    bool hasDate = true;
    /// All the records of a topic have the same fields.
    bool hasFixedFields = false;
    /// This names the firmware that wrote the log, if it says.
    QString firmware;
    /// The user should know this of the whole file.
    QStringList caveats;
};

using TopicNames = std::set<std::string, std::less<>>;

struct LogSurvey;

/// Reads a file format as packets, in blocks of a few hundred kilobytes. Several threads call it at once.
class PacketLog {
public:
    virtual ~PacketLog() = default;

    [[nodiscard]] virtual LogFacts facts() const = 0;
    /// Grows as blocks are read for the first time.
    [[nodiscard]] virtual std::vector<DeviceSettings> devices() const = 0;
    /// Returns false if there is nothing more, for now.
    virtual bool read(const LogPosition &from, LogBlock &block) const = 0;
    /// Does the same, but may leave out the packets that no record of these topics depends on.
    virtual bool readTopics(const TopicNames & /*topics*/, const LogPosition &from, LogBlock &block) const
    {
        return read(from, block);
    }
    /// A log that describes itself makes its own tracker. Otherwise the device's family does.
    [[nodiscard]] virtual std::shared_ptr<const Tracker> firstState() const { return nullptr; }
    /// A format whose records can be checked and counted without a tracker overrides this.
    [[nodiscard]] virtual std::optional<LogSurvey> surveyWithoutPlaying(const std::stop_token &stop) const;
};

struct LogOptions {
    DefinitionPaths definitions;
    /// These options are added to the address of a capture's device.
    Options deviceOptions;
    /// The file is a recording that is still being written, so an unfinished end is no damage.
    bool isGrowing = false;
    /// This gives a device's state when the recording began, if the device was running by then.
    std::function<std::shared_ptr<const Tracker>(std::size_t device)> firstState;
};

} // namespace binnacle
