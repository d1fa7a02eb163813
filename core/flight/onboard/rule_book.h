#pragma once

#include "core/flight/onboard/rule_context.h"

namespace binnacle::onboard {

/// Holds a log's contents, and the rules by which its records change the `VehicleState`.
class RuleBook {
public:
    using Rule = std::function<void(RuleContext &)>;

    struct BoundRule {
        std::vector<const Column *> columns;
        /// Old firmware tells instances apart by the topic's name, as in "IMU2".
        int instanceByName = 0;
        Rule apply;
    };

    explicit RuleBook(Contents contents);

    /// Gives the rule to each of the topics that has the columns. Both lists are separated by spaces. A column is
    /// written "New|Old" if it was renamed, and begins with "?" if it may be absent.
    void add(const QString &topicNames, const QString &columnNames, const Rule &rule);

    [[nodiscard]] const Contents &contents() const { return m_contents; }
    [[nodiscard]] const std::vector<BoundRule> &rulesOf(std::size_t topic) const { return m_rules[topic]; }
    /// Returns, for each topic, whether the tracker needs it to give records of these names, or else of all.
    [[nodiscard]] std::vector<std::uint8_t> topicsBehind(const std::optional<TopicNames> &names) const;

    VehicleState firstState;
    /// The log has no masks of its own, so the rules work them out.
    bool infersSensors = true;

private:
    Contents m_contents;
    std::vector<std::vector<BoundRule>> m_rules;
};

} // namespace binnacle::onboard
