#pragma once

#include "core/device/api/session.h"

namespace binnacle {

/// A line for each packet in hex, with what it meant: the family's words for one that was sent, and below one that was
/// received the records that it completed. Both lists are in time order.
QStringList describeTraffic(const Session &device, std::span<const OwnedPacket> packets,
                            std::span<const Record> records);

} // namespace binnacle
