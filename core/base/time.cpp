#include "core/base/time.h"

#include "core/base/wall_clock.h"

namespace binnacle {

Timestamp currentTime()
{
    using std::chrono::floor;
    static WallClock clock;
    const Timestamp systemTime = floor<Duration>(std::chrono::system_clock::now());
    return clock.read(systemTime, floor<Duration>(std::chrono::steady_clock::now().time_since_epoch()));
}

} // namespace binnacle
