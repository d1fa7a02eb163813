#include "core/flight/onboard/rule_book.h"

#include "core/base/text.h"

namespace binnacle::onboard {

RuleBook::RuleBook(Contents contents)
    : m_contents(std::move(contents))
    , m_rules(m_contents.topics.size())
{
}

void RuleBook::add(const QString &topicNames, const QString &columnNames, const Rule &rule)
{
    const QStringList names = topicNames.split(u' ');
    for (std::size_t i = 0; i < m_contents.topics.size(); ++i) {
        const Topic &topic = m_contents.topics[i];
        BoundRule bound{.instanceByName = topic.count > 0 ? int(names.indexOf(toQString(topic.name))) : -1};
        if (bound.instanceByName < 0)
            continue;
        bool isComplete = true;
        for (const QString &wanted : columnNames.split(u' ', Qt::SkipEmptyParts)) {
            const Column *&column = bound.columns.emplace_back();
            for (const QString &name : QString(wanted).remove(u'?').split(u'|'))
                column = column ? column : topic.find(name.toStdString());
            isComplete = isComplete && (column || wanted.startsWith(u'?'));
        }
        bound.apply = rule;
        if (isComplete)
            m_rules[i].push_back(std::move(bound));
    }
}

std::vector<std::uint8_t> RuleBook::topicsBehind(const std::optional<TopicNames> &names) const
{
    const bool wantsDerived = names && std::ranges::any_of(*names, Record::isDerived);
    std::vector<std::uint8_t> isNeeded(m_rules.size());
    for (std::size_t i = 0; i < isNeeded.size(); ++i) {
        const Topic &topic = m_contents.topics[i];
        isNeeded[i] = topic.role != Topic::Role::Hidden
            && (!names || names->contains(topic.name) || (wantsDerived && !m_rules[i].empty()));
    }
    return isNeeded;
}

} // namespace binnacle::onboard
