#pragma once

#include "core/flight/checks/flight_data.h"

namespace binnacle {

/// Lists the quantities that a review reads.
std::span<const QuantityId> reviewedQuantities();
/// Returns how far apart the samples of a quantity may be without any check missing something.
Duration sampleSpacingOf(Quantity quantity);

struct GatheredQuantity {
    QuantityId id;
    QList<Sample> samples;
    /// `addQuantities()` fills in these two.
    std::shared_ptr<const Series> series;
    std::optional<double> firstImpossible;
};

/// Adds each quantity's samples to a vehicle's data, unless none is valid. A value that cannot be true becomes a gap,
/// and gets a note.
void addQuantities(FlightData &data, std::vector<GatheredQuantity> gathered);

} // namespace binnacle
