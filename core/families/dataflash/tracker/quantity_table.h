#pragma once

#include "core/flight/quantities.h"

namespace binnacle::dataflash {

/// Says which records give each flight quantity.
std::vector<QuantityRow> quantityTable();

} // namespace binnacle::dataflash
