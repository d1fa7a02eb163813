#pragma once

#include "core/flight/onboard/block_walker.h"
#include "core/flight/onboard/onboard_tracker.h"

namespace binnacle::onboard {

/// Walks a whole log once. `watch(topic, payload, time, endOffset)` gets the watched records, and fills in `contents`.
template <typename Scanner, typename Watch>
void indexLog(const LogFile &file, const Scanner &scanner, BlockStart next, Contents &contents, const Watch &watch)
{
    // The first records of a DataFlash log are not quite in order.
    constexpr Duration longestDelayAtStart = 100ms;
    std::vector<std::uint64_t> counts(Contents::topicLimit);
    const bool isStartGiven = next.clock.has_value();
    contents.start = next.clock;
    for (LogBlock block; next.offset < contents.sectionEnds.back(); block.clear()) {
        contents.blocks.push_back(next);
        BlockWalker walker(scanner, contents, file, next, block);
        const bool seeksStart = !contents.start && !isStartGiven;
        next = walker.walk([&](const Found &record) {
            ++counts[record.framing.topic];
            if (seeksStart && walker.hasClock()
                && (!contents.start
                    || (record.time < *contents.start && record.time > *contents.start - longestDelayAtStart)))
                contents.start = record.time;
            if (record.framing.isWatched) [[unlikely]]
                watch(record.framing.topic, record.payload, record.time, record.endOffset);
        });
        contents.survey.skippedBytes += block.skippedBytes;
        contents.survey.undamagedBytes += block.undamagedBytes;
        if (std::ssize(contents.remarks) < LogSurvey::noteLimit)
            contents.remarks.insert(contents.remarks.end(), block.remarks.begin(), block.remarks.end());
    }
    for (std::size_t i = 0; i < contents.topics.size(); ++i)
        contents.topics[i].count = counts[i];
    contents.end = next.clock.value_or(0s);
}

/// Reads a log that `indexLog()` has walked, as one packet for each record.
/// `Scanner` also has `convert(LogBlock &, const Contents &)`, which gives the packets the layout of their topics.
template <typename Scanner>
class OnboardLog final : public PacketLog {
public:
    OnboardLog(std::shared_ptr<LogFile> file, Scanner scanner, std::shared_ptr<const RuleBook> rules,
               const Family &family)
        : m_file(std::move(file))
        , m_scanner(std::move(scanner))
        , m_rules(std::move(rules))
        , m_family(family)
    {
    }

    [[nodiscard]] LogFacts facts() const override { return contents().survey.facts; }

    [[nodiscard]] std::vector<DeviceSettings> devices() const override
    {
        return {{{m_family.info().kind, Transport::File, m_file->path()}}};
    }

    [[nodiscard]] std::shared_ptr<const Tracker> firstState() const override
    {
        return std::make_shared<OnboardTracker>(m_rules, m_family.info().derivedTopic);
    }

    [[nodiscard]] std::optional<LogSurvey> surveyWithoutPlaying(const std::stop_token & /*stop*/) const override
    {
        return contents().survey;
    }

    bool read(const LogPosition &from, LogBlock &block) const override
    {
        return readChosen(m_rules->topicsBehind(std::nullopt), from, block);
    }

    bool readTopics(const TopicNames &topics, const LogPosition &from, LogBlock &block) const override
    {
        return readChosen(m_rules->topicsBehind(topics), from, block);
    }

private:
    [[nodiscard]] const Contents &contents() const { return m_rules->contents(); }

    bool readChosen(const std::vector<std::uint8_t> &isChosen, const LogPosition &from, LogBlock &block) const
    {
        const Contents &found = contents();
        const auto start = std::ranges::lower_bound(found.blocks, from.offset, {}, &BlockStart::offset);
        if (start == found.blocks.end())
            return false;
        BlockWalker walker(m_scanner, found, *m_file, *start, block);
        const Timestamp boot = found.bootTime;
        const Duration first = *found.start;
        const Timestamp earliest = std::max(from.time, boot + first);
        const std::span<const std::uint8_t> chosen = isChosen;
        const BlockStart next = walker.walk([&](const Found &record) {
            if (chosen[record.framing.topic] == 0)
                return;
            const Timestamp time = boot + std::max(record.time, first);
            LogEntry &entry = block.entries.emplace_back();
            entry.at = std::max<Timestamp>(boot + record.clock, earliest);
            entry.packet.time = time;
            entry.packet.bytes = record.payload;
            entry.packet.topicIndex = record.framing.topic;
            if (const Timestamp written = boot + Duration(record.timeUs & timeMask);
                written != time && record.timeUs != 0) [[unlikely]]
                entry.packet.writtenTime = written;
        });
        m_scanner.convert(block, found);
        block.next = {next.offset, std::max(found.toTimeline(*next.clock), from.time)};
        return true;
    }

    /// A junk time must not overflow when it is given its date.
    static constexpr std::uint64_t timeMask = (std::uint64_t(1) << 62) - 1;

    std::shared_ptr<LogFile> m_file;
    Scanner m_scanner;
    std::shared_ptr<const RuleBook> m_rules;
    const Family &m_family;
};

} // namespace binnacle::onboard
