#pragma once

#include "core/base/bytes.h"

namespace binnacle {

constexpr std::size_t crcLaneBytes = 16;

/// Works out the CRC of the first `count` bytes, with the reflected polynomial 0x8408 and a start of 0. There must be
/// at least one, and `readable` must hold a whole lane.
using FoldedCrc = std::uint16_t (*)(ByteView readable, std::size_t count);

/// Returns null unless this processor has the carry-less multiplication that it needs.
FoldedCrc findFoldedCrc();

} // namespace binnacle
