#pragma once

#include "core/flight/checks/flight_data.h"

#include <deque>

namespace binnacle {

/// Lists the quantities that a review reads.
std::span<const QuantityId> reviewedQuantities();

/// Adds a quantity's samples to a vehicle's data, unless none is valid. A value that cannot be true becomes a gap, and
/// gets a note.
void addQuantity(FlightData &data, QuantityId id, const std::deque<Sample> &samples);

} // namespace binnacle
