#include "core/series/derived_field.h"

#include "core/base/text.h"

namespace binnacle {

std::optional<SeriesKey> DerivedField::sourceAmong(std::span<const Record> records, const std::string &origin,
                                                   const std::string &instance) const
{
    for (const Formula &formula : formulas) {
        std::optional<SeriesKey> first;
        for (const Record &record : records) {
            if (record.topic != formula.topic || (!instance.empty() && record.instance != instance))
                continue;
            const SeriesKey key{.topic = formula.topic,
                                .origin = origin,
                                .instance = formula.scope == Formula::Scope::OneInstance ? record.instance : "",
                                .formula = &formula};
            if (key.valueIn(record) && (!first || isEarlierInstance(key.instance, first->instance)))
                first = key;
        }
        if (first)
            return first;
    }
    return std::nullopt;
}

QString DerivedField::titleText() const
{
    return titleNumber == 0 ? Text::tr(title) : Text::tr(title).arg(titleNumber);
}

const DerivedField *DerivedTopic::find(std::string_view topic, std::string_view field) const
{
    const auto found = topic == name ? std::ranges::find(fields, field, &DerivedField::name) : fields.end();
    return found == fields.end() ? nullptr : &*found;
}

std::set<std::string> DerivedTopic::originsAmong(std::span<const Record> records) const
{
    std::set<std::string> origins;
    for (const Record &record : records) {
        const auto reads = [&record](const Formula &formula) {
            return formula.topic == record.topic && formula.scope != Formula::Scope::AnyOrigin
                && formula.evaluate(record);
        };
        const auto isFed = [&reads](const DerivedField &field) { return std::ranges::any_of(field.formulas, reads); };
        if (const std::string origin = record.origin.label();
            !origins.contains(origin) && std::ranges::any_of(fields, isFed))
            origins.insert(origin);
    }
    return origins;
}

bool isEarlierInstance(const std::string &one, const std::string &other)
{
    return one.size() != other.size() ? one.size() < other.size() : one < other;
}

} // namespace binnacle
