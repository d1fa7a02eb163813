#pragma once

#include "core/device/api/family.h"
#include "core/series/series_key.h"

namespace binnacle {

/// Knows a device's topics, instances, fields and units. A log's schema covers all of it, not only what has played.
class Schema {
public:
    /// `lastState` is the tracker that has seen the most of the device.
    Schema(const Family &family, std::shared_ptr<const Tracker> lastState);

    /// Returns one record for each topic, origin and instance, with all the fields that it has had.
    [[nodiscard]] std::vector<Record> topics() const;
    /// The derived fields come first.
    [[nodiscard]] std::vector<SeriesKey> numericFields() const;
    [[nodiscard]] FieldUnit unitOf(const SeriesKey &key) const;
    /// Returns the key to ask a session for. It has the field's "no data" value filled in, so that the series has gaps
    /// there, and for a derived field the formula that suits this device.
    [[nodiscard]] SeriesKey resolve(SeriesKey key) const;
    [[nodiscard]] const DerivedTopic &derivedTopic() const { return m_family->info().derivedTopic; }
    [[nodiscard]] QString valueName(const SeriesKey &key, double value) const;
    [[nodiscard]] const Tracker &lastState() const { return *m_lastState; }

private:
    const Family *m_family;
    std::shared_ptr<const Tracker> m_lastState;
};

} // namespace binnacle
