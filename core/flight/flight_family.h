#pragma once

#include "core/device/api/family.h"

namespace binnacle {

/// This is the base of the families whose trackers are `FlightTracker`s.
class FlightFamily : public Family {
public:
    using Family::Family;

    [[nodiscard]] QString valueName(const Tracker &tracker, const SeriesKey &key, double value) const final;
    /// Reads the place from the records of the best formulas for the latitude and the longitude.
    [[nodiscard]] std::optional<Location> locationIn(const Record &record) const final;
};

} // namespace binnacle
