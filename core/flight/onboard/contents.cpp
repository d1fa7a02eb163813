#include "core/flight/onboard/contents.h"

#include "core/base/text.h"

namespace binnacle::onboard {

std::optional<std::uint32_t> Contents::addTopic(Topic topic)
{
    if (topics.size() >= topicLimit) {
        addCaveat(Text::tr("The log defines more than %1 topics, and the rest are left out.").arg(topicLimit));
        return std::nullopt;
    }
    topics.reserve(topicLimit);
    topics.push_back(std::move(topic));
    return topics.size() - 1;
}

void Contents::bind(const Binding &binding)
{
    if (bindings.size() < bindingLimit)
        bindings.push_back(binding);
    else
        addCaveat(Text::tr("The log changes its definitions more than %1 times, and the rest are left out.")
                      .arg(bindingLimit));
}

void Contents::addCaveat(const QString &sentence)
{
    constexpr qsizetype caveatLimit = 8;
    if (QStringList &caveats = survey.facts.caveats; caveats.size() < caveatLimit && !caveats.contains(sentence))
        caveats << sentence;
}

void Contents::addDateClue(Duration time, Timestamp unixTime, bool hasFix)
{
    using namespace std::chrono;
    constexpr std::size_t clueLimit = 501;
    std::vector<Timestamp> &clues = m_dateClues[hasFix ? 1 : 0];
    if (clues.size() < clueLimit && unixTime > sys_days(2005y / 1 / 1) && unixTime < sys_days(2100y / 1 / 1))
        clues.push_back(unixTime - time);
}

// A receiver's first time can be seconds stale, so the median decides.
void Contents::settleDate()
{
    std::vector<Timestamp> &clues = m_dateClues[m_dateClues[1].empty() ? 0 : 1];
    if (!survey.facts.hasDate && !clues.empty()) {
        std::ranges::sort(clues);
        bootTime = clues[clues.size() / 2];
        survey.facts.hasDate = true;
    }
}

void Contents::finish()
{
    settleDate();
    start = start.value_or(end);
    // A made-up clock has to count from zero again, or its first tick would be counted twice.
    for (BlockStart &block : blocks)
        block.clock = block.clock.value_or(survey.facts.hasClock ? *start : 0s);
    parameters.shiftTimes(bootTime.time_since_epoch());
    for (Remark &remark : remarks)
        remark.time += bootTime.time_since_epoch();
    survey.span = TimeRange{toTimeline(*start), toTimeline(end)};
    survey.addRemarks(remarks);

    survey.facts.hasFixedFields = true;
    std::map<std::string_view, Topic *> firstOfName;
    for (Topic &topic : topics) {
        if (topic.role != Topic::Role::Records || topic.count == 0)
            continue;
        survey.countsByTopic[topic.name] += topic.count;
        if (topic.instance || topic.instanceColumn)
            topic.instanceExport = InstanceExport::Json;
        Topic &first = *firstOfName.try_emplace(topic.name, &topic).first->second;
        const auto shapeOf = [](const Column &column) {
            return std::tie(column.name, column.type, column.arrayLength);
        };
        if (!std::ranges::equal(first.columns, topic.columns, {}, shapeOf, shapeOf))
            survey.facts.hasFixedFields = false;
        if (first.instance != topic.instance)
            first.instanceExport = topic.instanceExport = InstanceExport::Csv;
    }
}

const Topic *Contents::find(std::string_view name) const
{
    const auto found =
        std::ranges::find_if(topics, [name](const Topic &topic) { return topic.count > 0 && topic.name == name; });
    return found == topics.end() ? nullptr : &*found;
}

} // namespace binnacle::onboard
