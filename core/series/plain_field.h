#pragma once

#include "core/base/record.h"
#include "core/series/scale.h"

#include <cmath>
#include <limits>

namespace binnacle {

/// Describes a number that is one field of a record, scaled and checked. Most formulas are no more than this, and a
/// review reads tens of millions of them, so it is data rather than a function.
struct PlainField {
    /// Returns nothing for text or a missing element, and NaN for a number that is not valid.
    [[nodiscard]] Q_ALWAYS_INLINE std::optional<double> numberOf(const Value &value) const
    {
        double raw = 0;
        if (const auto *whole = std::get_if<std::int64_t>(&value))
            raw = double(*whole);
        else if (const auto *real = std::get_if<double>(&value))
            raw = *real;
        else if (const std::optional<double> other = toDouble(value, element))
            raw = *other;
        else
            return std::nullopt;
        const double scaled = scale.of(raw);
        return scaled >= lowest && scaled <= highest && scaled != invalid ? scaled : std::nan("");
    }

    std::string name;
    int element = -1;
    Scale scale;
    double lowest = -std::numeric_limits<double>::infinity();
    double highest = std::numeric_limits<double>::infinity();
    double invalid = std::nan("");
};

} // namespace binnacle
