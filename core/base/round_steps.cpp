#include "core/base/round_steps.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace binnacle {

double roundStep(double step)
{
    const double decade = std::pow(10, std::floor(std::log10(step)));
    for (const double multiple : {1.0, 2.0, 5.0}) {
        if (multiple * decade >= step)
            return multiple * decade;
    }
    return 10 * decade;
}

Duration roundTimeStep(Duration step)
{
    if (step <= 10s)
        return fromSeconds(roundStep(toSeconds(std::max<Duration>(step, 1ms))));
    constexpr std::array<Duration, 11> clockSteps{15s, 30s, 1min, 2min, 5min, 10min, 15min, 30min, 1h, 2h, 5h};
    const auto found = std::ranges::lower_bound(clockSteps, step);
    return found != clockSteps.end() ? *found : fromSeconds(3600 * roundStep(toSeconds(step) / 3600));
}

} // namespace binnacle
