#pragma once

#include "core/flight/checks/measures.h"

namespace binnacle {

/// Holds the valid values that a series took within some ranges of time. Each figure of an empty one is NaN, so that it
/// passes no limit.
class Distribution {
public:
    Distribution(const Series &series, const TimeRanges &within);

    [[nodiscard]] bool isEmpty() const { return m_values.empty(); }
    [[nodiscard]] std::size_t size() const { return m_values.size(); }
    [[nodiscard]] double lowest() const { return m_lowest; }
    [[nodiscard]] double highest() const { return m_highest; }
    [[nodiscard]] double range() const { return m_highest - m_lowest; }
    /// Returns the range without the outer twentieths, so that a spike does not count.
    [[nodiscard]] double usualRange() const { return percentile(95) - percentile(5); }
    [[nodiscard]] double mean() const { return m_sum / double(m_values.size()); }
    [[nodiscard]] double median() const { return percentile(50); }
    [[nodiscard]] double percentile(double percent) const;

private:
    /// Finding a percentile reorders them.
    mutable std::vector<double> m_values;
    double m_lowest = std::nan("");
    double m_highest = std::nan("");
    double m_sum = 0;
};

} // namespace binnacle
