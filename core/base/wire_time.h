#pragma once

#include "core/base/time.h"

namespace binnacle {

/// Returns the time that bytes take on an 8N1 serial line.
constexpr Duration wireTime(std::size_t byteCount, int baud)
{
    return Duration(std::int64_t(byteCount) * 10'000'000 / baud);
}

} // namespace binnacle
