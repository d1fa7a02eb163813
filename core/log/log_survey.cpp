#include "core/log/log_survey.h"

#include "core/base/text.h"
#include "core/log/log_cursor.h"

#include <unordered_map>

namespace binnacle {

namespace {

constexpr qsizetype surveyNoteLimit = 100;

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

} // namespace

LogSurvey LogSurvey::of(const std::shared_ptr<const Log> &log)
{
    LogSurvey survey{log->packets().facts()};
    TopicCounter counter(survey);
    LogCursor cursor(log);
    cursor.playAll(counter);
    for (const auto &[topic, count] : counter.counts)
        survey.countsByTopic[std::string(topic)] = count;

    const std::vector<LogDevice> devices = log->devices();
    for (std::size_t i = 0; i < devices.size(); ++i) {
        if (survey.facts.format == u"mcap")
            survey.addresses << devices[i].settings.address.toString();
        if (const std::unique_ptr<Tracker> state = cursor.stateAt(i, cursor.time()))
            survey.notes << state->caveats();
        else
            survey.notes << Text::tr("%1 cannot be decoded: %2")
                                .arg(devices[i].settings.address.deviceName(), devices[i].problem);
    }
    return survey;
}

void LogSurvey::addBlock(const LogBlock &block)
{
    skippedBytes += block.skippedBytes;
    if (!block.entries.empty())
        span = TimeRange{span ? span->from : block.entries.front().at, block.entries.back().at};
    for (const Remark &remark : block.remarks) {
        const QString when = formatClock(span ? remark.time - span->from : 0s, true);
        const QString text =
            remark.kind == Remark::Kind::Bookmark ? Text::tr("Bookmark: %1").arg(remark.text) : remark.text;
        if (notes.size() < surveyNoteLimit)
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
