#include "core/series/series_key.h"

#include <cmath>

namespace binnacle {

std::vector<SeriesKey> SeriesKey::allOf(const Record &record, const Field &field)
{
    SeriesKey key{std::string(record.topic), std::string(field.name), record.origin.label(), record.instance};
    if (toDouble(field.value))
        return {key};
    std::vector<SeriesKey> keys;
    for (key.element = 0; toDouble(field.value, key.element); ++key.element)
        keys.push_back(key);
    return keys;
}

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
