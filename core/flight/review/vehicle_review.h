#pragma once

#include "core/flight/checks/check.h"
#include "core/flight/review/flight_summary.h"

namespace binnacle {

/// Holds what all the checks make of one vehicle.
struct VehicleReview {
    struct SkippedCheck {
        const checks::Check *check = nullptr;
        QString reason;
    };

    static VehicleReview of(FlightData data);

    [[nodiscard]] int countOf(Finding::Severity severity) const;

    FlightData data;
    FlightPhases phases;
    std::vector<FlightSummary> flights;
    /// The worst come first, and among equals the earliest. What followed from an impact comes last.
    std::vector<Finding> findings;
    std::vector<const checks::Check *> checked;
    std::vector<SkippedCheck> notChecked;
    /// This is the place among the log's devices of the one that carried the vehicle.
    std::size_t device = 0;
};

/// Returns the stretch of time in which a finding's evidence is best seen.
TimeRange evidenceRangeOf(const Finding &finding, const FlightData &data);

} // namespace binnacle
