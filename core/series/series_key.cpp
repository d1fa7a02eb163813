#include "core/series/series_key.h"

#include "core/series/formula.h"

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
    const Formula::Scope scope = formula ? formula->scope : Formula::Scope::OneInstance;
    if (record.topic != topic || (!instance.empty() && record.instance != instance)
        || (scope != Formula::Scope::AnyOrigin && record.origin.label() != origin))
        return std::nullopt;
    const std::optional<double> number = formula ? formula->evaluate(record) : record.number(field, element);
    return number && number == invalid ? std::nan("") : number;
}

} // namespace binnacle
