#include "core/flight/checks/lost_signal.h"

namespace binnacle::checks {

TimeRanges timesLost(const Input &input, const Series &isLost, const Limit &shortest)
{
    TimeRanges lost = statesOf(isLost, input.data.span.to, above(0));
    std::erase_if(lost, [&](const TimeRange &range) {
        return !anyContains(input.phases.armed, range.from) || isLost.valueAt(range.from - 1us) != 0;
    });
    return lastingAtLeast(intersected(lost, input.flights), fromSeconds(shortest.value));
}

} // namespace binnacle::checks
