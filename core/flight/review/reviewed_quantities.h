#pragma once

#include "core/flight/checks/flight_data.h"

#include <deque>

namespace binnacle {

/// Lists the quantities that a review reads.
std::span<const QuantityId> reviewedQuantities();
/// Returns how far apart the samples of a quantity may be without any check missing something.
Duration sampleSpacingOf(Quantity quantity);

/// Adds a quantity's samples to a vehicle's data, unless none is valid. A value that cannot be true becomes a gap, and
/// gets a note.
void addQuantity(FlightData &data, QuantityId id, const std::deque<Sample> &samples);

} // namespace binnacle
