#include "core/families/mavlink/capture/capture_survey.h"

#include "core/base/parallel.h"
#include "core/families/mavlink/capture/capture_clock.h"
#include "core/families/mavlink/tracker/tracker.h"

namespace binnacle::mavlink {
namespace {

/// Holds what one stretch of a capture holds.
struct Tally {
    void readUpTo(std::uint64_t endOffset, const CaptureReader &reader, const std::stop_token &stop)
    {
        for (LogBlock block; !stop.stop_requested() && end.offset < endOffset && reader.read(end, block);
             block.clear()) {
            for (const LogEntry &entry : block.entries)
                count(entry.packet);
            end = block.next;
            skippedBytes += block.skippedBytes;
            undamagedBytes += block.undamagedBytes;
            if (!block.entries.empty())
                start = start.value_or(block.entries.front().at);
            if (std::ssize(remarks) < LogSurvey::noteLimit)
                remarks.insert(remarks.end(), block.remarks.begin(), block.remarks.end());
        }
    }

    void count(const Packet &packet)
    {
        const FrameView frame{packet.bytes};
        const std::uint32_t id = frame.messageId();
        if (packet.isVerified)
            ++(id < countsByLowId.size() ? countsByLowId[id] : countsById[id]);
        else if (id != ids::setupSigning)
            noteUndecoded(undecoded, packet.time, frame);
    }

    /// `later` began at our end, not knowing by how much we had mended the clock.
    void append(const Tally &later)
    {
        for (std::uint32_t id = 0; id < countsByLowId.size(); ++id)
            countsByLowId[id] += later.countsByLowId[id];
        for (const auto &[id, added] : later.countsById)
            countsById[id] += added;
        for (const auto &[id, added] : later.undecoded)
            undecoded[id].count += added.count;
        for (const Remark &remark : later.remarks)
            remarks.push_back({remark.kind, remark.time + end.shift, remark.text});
        skippedBytes += later.skippedBytes;
        undamagedBytes += later.undamagedBytes;
        end.time = later.end.time + end.shift;
    }

    LogPosition end;
    std::optional<Timestamp> start;
    std::array<std::uint64_t, 512> countsByLowId{};
    std::map<std::uint32_t, std::uint64_t> countsById;
    UndecodedIds undecoded;
    std::vector<Remark> remarks;
    std::uint64_t skippedBytes = 0;
    std::uint64_t undamagedBytes = 0;
};

/// Returns a guess at the first record of the block in the middle of the file, as if the log began there.
std::optional<LogPosition> guessMiddle(const CaptureReader &reader)
{
    constexpr std::uint64_t runUpBytes = 4096;
    const std::uint64_t middle = reader.file->size() / 2 / CaptureReader::blockBytes * CaptureReader::blockBytes;
    LogBlock runUp;
    if (middle == 0 || !reader.read({middle - runUpBytes}, runUp))
        return std::nullopt;
    const std::optional<Timestamp> time = reader.format.stampAt(reader.file->read(runUp.next.offset, stampBytes), 0);
    return time ? std::optional(LogPosition{runUp.next.offset, *time, {}, *time}) : std::nullopt;
}

Tally tallyAll(const CaptureReader &reader, const std::stop_token &stop)
{
    constexpr auto fileEnd = std::numeric_limits<std::uint64_t>::max();
    Tally whole;
    if (const std::optional<LogPosition> middle = guessMiddle(reader)) {
        Tally second{*middle};
        runTogether([&] { whole.readUpTo(middle->offset, reader, stop); },
                    [&] { second.readUpTo(fileEnd, reader, stop); });
        // The guess holds if the first half ends just there, and its clock runs on into the second.
        if (whole.start && whole.end.offset == middle->offset && isOrdinaryStep(middle->time, whole.end)
            && middle->time + whole.end.shift >= whole.end.time) {
            whole.append(second);
            return whole;
        }
    }
    whole.readUpTo(fileEnd, reader, stop);
    return whole;
}

} // namespace

LogSurvey surveyCapture(const CaptureReader &reader, const std::stop_token &stop)
{
    Tally tally = tallyAll(reader, stop);
    for (std::uint32_t id = 0; id < tally.countsByLowId.size(); ++id) {
        if (tally.countsByLowId[id] > 0)
            tally.countsById[id] = tally.countsByLowId[id];
    }
    LogSurvey survey{
        .facts = reader.format.facts(), .skippedBytes = tally.skippedBytes, .undamagedBytes = tally.undamagedBytes};
    for (const auto &[id, count] : tally.countsById)
        survey.countsByTopic[reader.dialect->find(id)->name] = count;
    if (tally.start)
        survey.span = TimeRange{*tally.start, tally.end.time};
    survey.addRemarks(tally.remarks);
    survey.notes << describeUndecoded(tally.undecoded, *reader.dialect, [&tally](std::uint32_t id) {
        return tally.undecoded[id].isFrequent() && !tally.countsById.contains(id);
    });
    return survey;
}

} // namespace binnacle::mavlink
