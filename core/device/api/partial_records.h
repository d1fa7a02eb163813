#pragma once

#include "core/device/api/tracker.h"

namespace binnacle {

/// A tracker whose records each carry only some of their topic's fields also derives from this.
class PartialRecords {
public:
    virtual ~PartialRecords() = default;

    /// Returns `Tracker::latestRecords()`, with the fields of earlier records filled in.
    [[nodiscard]] virtual std::vector<Record> mergedRecords() const = 0;

    bool operator==(const PartialRecords &) const = default;

protected:
    PartialRecords() = default;
    PartialRecords(const PartialRecords &) = default;
    PartialRecords &operator=(const PartialRecords &) = default;
};

/// Returns the latest value of every field, for lists that a user chooses from.
inline std::vector<Record> latestValuesOf(const Tracker &tracker)
{
    const auto *partial = dynamic_cast<const PartialRecords *>(&tracker);
    return partial ? partial->mergedRecords() : tracker.latestRecords();
}

/// Returns the same, with the derived records: all that a formula may read.
inline std::vector<Record> formulaInputsOf(const Tracker &tracker)
{
    std::vector<Record> records = latestValuesOf(tracker);
    std::ranges::move(tracker.derivedRecords(), std::back_inserter(records));
    return records;
}

} // namespace binnacle
