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
    for (const Record &record : topics()) {
        for (const Field &field : record.fields)
            std::ranges::copy(SeriesKey::allOf(record, field), std::back_inserter(keys));
    }
    return keys;
}

FieldUnit Schema::unitOf(const SeriesKey &key) const
{
    return m_family->unitOf(*m_lastState, key.topic, key.field);
}

SeriesKey Schema::withGaps(SeriesKey key) const
{
    key.invalid = unitOf(key).invalid;
    return key;
}

} // namespace binnacle
