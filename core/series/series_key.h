#pragma once

#include "core/base/record.h"

namespace binnacle {

struct Formula;

/// Names one numeric field of one device's records.
struct SeriesKey {
    /// Returns one key for a number, one for each element of an array, and none for text.
    static std::vector<SeriesKey> allOf(const Record &record, const Field &field);

    /// Returns the field's value in `record`, if the record is of this topic, origin and instance and carries it.
    [[nodiscard]] std::optional<double> valueIn(const Record &record) const;

    auto operator<=>(const SeriesKey &) const = default;

    std::string topic;
    std::string field;
    /// The origin is written as `Origin::label()` gives it.
    std::string origin;
    /// An empty instance takes the records of all.
    std::string instance;
    /// This is the place within an array field, or -1.
    int element = -1;
    /// This raw value means "no data", and so makes a gap.
    std::optional<double> invalid;
    /// If this is set, it stands in for the field. It belongs to a family, and so lasts as long as the program.
    const Formula *formula = nullptr;
};

/// Names a field of one of a log's devices.
struct DeviceSeriesKey {
    auto operator<=>(const DeviceSeriesKey &) const = default;

    std::size_t device = 0;
    SeriesKey key;
};

} // namespace binnacle
