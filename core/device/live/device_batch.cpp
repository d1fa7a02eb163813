#include "core/device/live/device_batch.h"

#include <algorithm>
#include <utility>

namespace binnacle {

namespace {
constexpr std::size_t batchItemLimit = 200'000;
constexpr std::size_t batchTrafficLimit = 500;
} // namespace

bool BatchCollector::wants(std::string_view topic) const
{
    return keepsRecords()
        || std::ranges::any_of(subscription.series, [topic](const SeriesKey &key) { return key.topic == topic; });
}

void BatchCollector::addRecord(const Record &record)
{
    for (const SeriesKey &key : subscription.series) {
        if (const std::optional<double> value = key.valueIn(record); value && hasRoom())
            batch.samples[key].push_back({record.time, *value});
    }
    if (keepsRecords() && !Record::isDerived(record.topic) && hasRoom())
        batch.records.push_back(record);
}

void BatchCollector::addEvent(const Event &event)
{
    if (hasRoom())
        batch.events.push_back(event);
}

// More than this in one frame of the display could not be read anyway; the recording has all of it.
void BatchCollector::addTraffic(const Packet &packet)
{
    if (subscription.wantsTraffic && batch.traffic.size() < batchTrafficLimit)
        batch.traffic.emplace_back(packet);
}

bool BatchCollector::keepsRecords() const
{
    return subscription.wantsRecords || (subscription.wantsTraffic && batch.records.size() < batchTrafficLimit);
}

bool BatchCollector::hasRoom()
{
    const bool fits = ++m_itemCount <= batchItemLimit;
    batch.droppedCount += fits ? 0 : 1;
    return fits;
}

DeviceBatch BatchCollector::take()
{
    m_itemCount = 0;
    return std::exchange(batch, {});
}

} // namespace binnacle
