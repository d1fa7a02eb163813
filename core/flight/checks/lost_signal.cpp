#include "core/flight/checks/lost_signal.h"

namespace binnacle::checks {

std::shared_ptr<const Series> isFailingOf(const FlightData &data, Sensor sensor)
{
    const auto isSetIn = [sensor](double mask) { return mask >= 0 && (std::uint64_t(mask) >> int(sensor) & 1) != 0; };
    return transformed(data[Quantity::SensorsHealthy], [&](const Sample &health) {
        return isSetIn(recentValue(data[Quantity::SensorsPresent], health.time)) ? double(!isSetIn(health.value))
                                                                                 : std::nan("");
    });
}

TimeRanges timesLost(const Input &input, const Series &isLost, const Limit &shortest)
{
    TimeRanges lost = statesOf(isLost, input.data.span.to, above(0));
    std::erase_if(lost, [&](const TimeRange &range) {
        return !anyContains(input.phases.armed, range.from) || isLost.valueAt(range.from - 1us) != 0;
    });
    return lastingAtLeast(intersected(lost, input.flights), fromSeconds(shortest.value));
}

} // namespace binnacle::checks
