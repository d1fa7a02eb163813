#pragma once

#include "core/log/packet_log.h"

namespace binnacle {

/// Every family of robot that Binnacle has.
const Catalogue &builtInCatalogue();

} // namespace binnacle
