#pragma once

#include "core/flight/checks/flight_data.h"
#include "core/flight/track/track.h"

namespace binnacle {

/// Holds the figures of one flight. What the log does not measure has no value.
struct FlightSummary {
    static FlightSummary of(const FlightData &data, const Track &track, const TimeRange &flight);

    TimeRange range;
    std::optional<double> distanceM;
    /// This is the highest point above the take-off.
    std::optional<double> heightM;
    std::optional<double> topSpeedMps;
    std::optional<double> chargeMah;
    std::optional<double> energyWh;
};

Track trackOf(const FlightData &data);

} // namespace binnacle
