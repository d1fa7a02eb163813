#include "core/base/time.h"

namespace binnacle {

Timestamp currentTime()
{
    using std::chrono::floor;
    static const auto steadyStart = std::chrono::steady_clock::now();
    static const Timestamp unixStart = floor<Duration>(std::chrono::system_clock::now());
    return unixStart + floor<Duration>(std::chrono::steady_clock::now() - steadyStart);
}

} // namespace binnacle
