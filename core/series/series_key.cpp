#include "core/series/series_key.h"

#include <cmath>

namespace binnacle {

std::optional<double> SeriesKey::valueIn(const Record &record) const
{
    if (record.topic != topic || record.instance != instance)
        return std::nullopt;
    const Value *value = record.find(field);
    if (!value || record.origin.label() != origin)
        return std::nullopt;
    const std::optional<double> number = toDouble(*value, element);
    return number && number == invalid ? std::nan("") : number;
}

} // namespace binnacle
