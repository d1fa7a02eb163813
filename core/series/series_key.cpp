#include "core/series/series_key.h"

namespace binnacle {

std::optional<double> SeriesKey::valueIn(const Record &record) const
{
    if (record.topic != topic || record.instance != instance)
        return std::nullopt;
    const Value *value = record.find(field);
    if (!value || record.origin.label() != origin)
        return std::nullopt;
    return toDouble(*value, element);
}

} // namespace binnacle
