#pragma once

#include "core/series/plain_field.h"

#include <functional>

namespace binnacle {

/// Works a number out from the records of one topic.
struct Formula {
    /// Says which records of the topic make one series.
    enum class Scope { OneInstance, AnyInstance, AnyOrigin };
    using Condition = std::function<bool(const Record &)>;

    /// Gives a field, or one element of it, times `scale`.
    static Formula field(std::string topic, std::string name, double scale = 1, int element = -1);
    /// Gives the length of a vector whose parts the formulas give.
    static Formula length(const std::array<Formula, 3> &parts);

    /// These make a gap of a value that is not valid.
    [[nodiscard]] Formula validIf(const Condition &isValid) const;
    [[nodiscard]] Formula validBetween(double lowest, double highest) const;
    [[nodiscard]] Formula invalidAt(double invalid) const;
    /// Passes over the records that fail the condition.
    [[nodiscard]] Formula onlyIf(const Condition &applies) const;
    [[nodiscard]] Formula then(const std::function<double(double)> &convert) const;
    [[nodiscard]] Formula within(Scope wider) const { return {topic, evaluate, wider, plain}; }

    std::string topic;
    /// It returns nothing for a record that lacks what it needs, and NaN for a value that is not valid.
    std::function<std::optional<double>(const Record &)> evaluate;
    Scope scope = Scope::OneInstance;
    /// If this is set, it gives the same as `evaluate`.
    std::optional<PlainField> plain;
};

} // namespace binnacle
