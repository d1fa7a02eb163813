#pragma once

#include "core/log/source/packet_log.h"

namespace binnacle {

/// Every family of robot that Binnacle has.
const Catalogue &builtInCatalogue();

} // namespace binnacle
