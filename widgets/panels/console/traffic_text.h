#pragma once

#include "core/device/api/session.h"

namespace binnacle {

/// Returns a line in hex for each packet, with what it meant. A sent packet gets the family's words, and a received one
/// the records that it completed. Both lists are in time order.
QStringList describeTraffic(const Session &device, std::span<const OwnedPacket> packets,
                            std::span<const Record> records);

} // namespace binnacle
