#include "core/device/api/schema.h"

#include "core/device/api/partial_records.h"

namespace binnacle {

Schema::Schema(const Family &family, std::shared_ptr<const Tracker> lastState)
    : m_family(&family)
    , m_lastState(std::move(lastState))
{
}

std::vector<Record> Schema::topics() const
{
    return latestValuesOf(*m_lastState);
}

std::vector<SeriesKey> Schema::numericFields() const
{
    std::vector<SeriesKey> keys;
    const std::vector<Record> inputs = formulaInputsOf(*m_lastState);
    for (const std::string &origin : derivedTopic().originsAmong(inputs)) {
        for (const DerivedField &field : derivedTopic().fields) {
            if (field.sourceAmong(inputs, origin))
                keys.push_back({derivedTopic().name, field.name, origin});
        }
    }
    for (const Record &record : topics()) {
        for (const Field &field : record.fields)
            std::ranges::copy(SeriesKey::allOf(record, field), std::back_inserter(keys));
    }
    return keys;
}

FieldUnit Schema::unitOf(const SeriesKey &key) const
{
    const DerivedField *derived = derivedTopic().find(key.topic, key.field);
    return derived ? derived->unit : m_family->unitOf(*m_lastState, key.topic, key.field);
}

SeriesKey Schema::resolve(SeriesKey key) const
{
    if (const DerivedField *derived = derivedTopic().find(key.topic, key.field)) {
        const std::vector<Record> inputs = formulaInputsOf(*m_lastState);
        // A key from another family's log may name an origin where this one has none, or the other way round.
        const std::string &usualOrigin = m_family->info().usualOrigin;
        if (key.origin.empty() != usualOrigin.empty()) {
            const std::set<std::string> origins = derivedTopic().originsAmong(inputs);
            key.origin = origins.empty() || origins.contains(usualOrigin) ? usualOrigin : *origins.begin();
        }
        return derived->sourceAmong(inputs, key.origin, key.instance).value_or(key);
    }
    key.invalid = unitOf(key).invalid;
    key.formula = key.formula ? key.formula : m_family->formulaFor(key);
    return key;
}

QString Schema::valueName(const SeriesKey &key, double value) const
{
    return m_family->valueName(*m_lastState, key, value);
}

} // namespace binnacle
