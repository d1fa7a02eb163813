#pragma once

#include "core/flight/quantities.h"

namespace binnacle::ulog {

/// Says which topics give each flight quantity.
std::vector<QuantityRow> quantityTable();

} // namespace binnacle::ulog
