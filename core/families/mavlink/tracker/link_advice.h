#pragma once

#include "core/link/address.h"

namespace binnacle::mavlink {

/// Returns what to try when no frame has come over this link. `hasNoise` says that other bytes have.
QString adviceWhileWaiting(const Address &address, bool hasNoise);

} // namespace binnacle::mavlink
