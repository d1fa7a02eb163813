#include "core/log/source/log_survey.h"

#include "core/base/text.h"
#include "core/log/index/log_cursor.h"
#include "core/log/mcap/scanner.h"
#include "core/log/recording/reader.h"

#include <unordered_map>

namespace binnacle {

namespace {

class TopicCounter final : public LogSink {
public:
    explicit TopicCounter(LogSurvey &survey)
        : m_survey(survey)
    {
    }

    void skipRecord(std::string_view topic) override { ++counts[topic]; }
    void addBlock(const LogBlock &block) override { m_survey.addBlock(block); }

    std::unordered_map<std::string_view, std::uint64_t> counts;

private:
    LogSurvey &m_survey;
};

class MessageCounter final : public mcap::Visitor {
public:
    void onChannel(const mcap::Channel &channel) override { m_topics[channel.id] = channel.topic; }

    void onMessage(const mcap::Message &message) override
    {
        ++survey.countsByTopic[m_topics[message.channel]];
        const Timestamp time = mcap::toTimestamp(message.logTime);
        const TimeRange known = survey.span.value_or(TimeRange{time, time});
        survey.span = TimeRange{std::min(known.from, time), std::max(known.to, time)};
    }

    void onDamage(const mcap::Damage &damage) override
    {
        survey.skippedBytes += damage.sizeBytes;
        if (survey.notes.size() < LogSurvey::noteLimit)
            survey.notes << damage.describe();
    }

    LogSurvey survey{.facts = {u"mcap"_s},
                     .notes = {Text::tr("This is not a Binnacle recording, so it can be counted but not replayed")}};

private:
    std::map<mcap::ChannelId, std::string> m_topics;
};

} // namespace

Result<LogSurvey> LogSurvey::ofFile(const QString &path, const FamilyList &families, const LogOptions &options)
{
    if (const auto file = LogFile::open(path); file && mcap::isMcap(**file) && !recording::isRecording(**file)) {
        MessageCounter counter;
        mcap::Scanner(**file).visitRest(counter);
        return counter.survey;
    }
    return Log::open(path, families, options).map([](const std::shared_ptr<Log> &log) { return of(log); });
}

LogSurvey LogSurvey::of(const std::shared_ptr<const Log> &log, const std::stop_token &stop)
{
    std::optional<LogSurvey> quick = log->packets().surveyWithoutPlaying(stop);
    if (quick)
        quick->notes << log->caveats();
    return quick ? std::move(*quick) : byPlaying(log, stop);
}

LogSurvey LogSurvey::byPlaying(const std::shared_ptr<const Log> &log, const std::stop_token &stop)
{
    LogSurvey survey{log->packets().facts()};
    TopicCounter counter(survey);
    LogCursor cursor(log, LogCursor::Reading::Ahead);
    cursor.playAll(counter, stop);
    for (const auto &[topic, count] : counter.counts)
        survey.countsByTopic[std::string(topic)] = count;

    for (const LogDevice &device : log->devices()) {
        if (survey.facts.format == u"mcap")
            survey.addresses << device.settings.address.toString();
    }
    survey.notes << cursor.caveats();
    return survey;
}

void LogSurvey::addBlock(const LogBlock &block)
{
    skippedBytes += block.skippedBytes;
    undamagedBytes += block.undamagedBytes;
    if (!block.entries.empty())
        span = TimeRange{span ? span->from : block.entries.front().at, block.entries.back().at};
    addRemarks(block.remarks);
}

void LogSurvey::addRemarks(const std::vector<Remark> &remarks)
{
    for (const Remark &remark : remarks) {
        const QString when = formatClock(span ? std::max<Duration>(remark.time - span->from, 0s) : 0s, true);
        const QString text =
            remark.kind == Remark::Kind::Bookmark ? Text::tr("Bookmark: %1").arg(remark.text) : remark.text;
        if (notes.size() < noteLimit)
            notes << (facts.hasClock ? when + u' ' + text : text);
    }
}

std::uint64_t LogSurvey::recordCount() const
{
    std::uint64_t total = 0;
    for (const auto &[topic, count] : countsByTopic)
        total += count;
    return total;
}

} // namespace binnacle
