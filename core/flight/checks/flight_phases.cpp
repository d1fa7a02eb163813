#include "core/flight/checks/flight_phases.h"

#include "core/flight/checks/distribution.h"

namespace binnacle {

namespace {

constexpr double clearHeightM = 2;
constexpr double planeSpeedMps = 10;

/// With its propellers off, a vehicle draws next to nothing. So does a tiny one. A monitor that reads zero is not
/// measuring.
bool drawsNoPower(const FlightData &data, const TimeRanges &run)
{
    const double peakA = Distribution(data[Quantity::BatteryCurrent], run).highest();
    return peakA > 0.1 && peakA < 2.5;
}

/// Returns how far the attitude varied, or NaN if it was not logged.
double attitudeRangeDeg(const FlightData &data, const TimeRanges &run)
{
    return std::max(Distribution(data[Quantity::Roll], run).range(), Distribution(data[Quantity::Pitch], run).range());
}

/// A land detector also fires on a bench, and a barometer drifts there, so each sign of a flight needs a second.
bool isFlight(const FlightData &data, const TimeRange &range, double groundM, bool isReported)
{
    const TimeRanges run{range};
    const Distribution height(data[data.height()], run);
    if (height.isEmpty())
        return isReported || data.series.contains(Quantity::Armed);
    const double peakThrottle = Distribution(data[Quantity::Throttle], run).highest();
    const double riseM = height.percentile(98) - groundM;
    const double speedMps = Distribution(data[Quantity::GroundSpeed], run).percentile(90);
    const double swayDeg = attitudeRangeDeg(data, run);
    // A glider needs no throttle, and is slow against the wind.
    const bool isSoaring = speedMps > 4 && height.range() > 15;
    if (data.airframe.hasWings()
        && (isSoaring || (speedMps > planeSpeedMps && (height.range() > clearHeightM || peakThrottle > 20))))
        return true;
    // A VTOL may log only the throttle of its pusher.
    const bool isIdle = peakThrottle < 5 && (!data.airframe.hasWings() || data.airframe.kind == Airframe::Kind::Plane);
    if (isIdle || (swayDeg < 1 && riseM < 10 && !data.airframe.isSimulated && riseM < height.range() * 2))
        return false;
    if (drawsNoPower(data, run))
        return riseM > (isReported && swayDeg > 3 ? clearHeightM : 5) && !(swayDeg < 2);
    if (riseM > clearHeightM)
        return true;
    const bool canHover = data.airframe.kind != Airframe::Kind::Plane;
    return isReported && canHover && (speedMps > 3 || (height.range() > 0.7 && swayDeg > 3 && range.length() > 3s));
}

/// Finds when the vehicle was clear of the ground, for one that does not say.
TimeRanges timesAloft(const FlightData &data, const TimeRange &armed, double groundM)
{
    const TimeRanges high = runsOf(data[data.height()], {armed}, above(groundM + clearHeightM));
    if (data[data.height()].isEmpty() || high.empty())
        return {armed};
    const TimeRanges powered = merged(runsOf(data[Quantity::Throttle], {armed}, above(15)), 3s);
    TimeRanges moving = runsOf(data[Quantity::GroundSpeed], {armed}, above(planeSpeedMps));
    // A multirotor cannot stay up without throttle, and is rarely on the ground with it.
    if (data.airframe.kind == Airframe::Kind::Multirotor && !powered.empty()) {
        std::ranges::copy(powered, std::back_inserter(moving));
        return merged(moving, 5s);
    }
    std::ranges::copy(high, std::back_inserter(moving));
    return merged(moving, 15s);
}

TimeRanges flightsWithin(const FlightData &data, const TimeRange &armed, const TimeRanges &airborne)
{
    const double groundM = groundLevelBefore(data, armed.from);
    TimeRanges flights = intersected(airborne, {armed});
    std::erase_if(flights, [&](const TimeRange &range) { return !isFlight(data, range, groundM, true); });
    // Firmware of 2013 calls itself active whenever it is armed.
    const bool isWholeRun = flights.size() == 1 && flights[0] == armed && armed.from > data.span.from + 5s;
    if (!flights.empty() && !isWholeRun)
        return flights;
    TimeRanges aloft = timesAloft(data, armed, groundM);
    std::erase_if(aloft, [&](const TimeRange &range) { return !isFlight(data, range, groundM, false); });
    // Without a height there is nothing to set against the vehicle's word that it stayed on the ground.
    const bool saysLanded = data.series.contains(Quantity::Airborne) && data[data.height()].isEmpty();
    return aloft.empty() || saysLanded ? flights : aloft;
}

} // namespace

double groundLevelBefore(const FlightData &data, Timestamp time)
{
    const Series &height = data[data.height()];
    const double levelM = Distribution(height, {{time - 1s, time + 3s}}).median();
    // A log can begin in the air, where only home tells where the ground is.
    const bool beginsHere = time < data.span.from + 5s;
    if (data.height() == Quantity::Altitude && (beginsHere || std::isnan(levelM)))
        return levelM > 5 || std::isnan(levelM) ? 0 : levelM;
    return std::isnan(levelM) ? Distribution(height, {data.span}).lowest() : levelM;
}

FlightPhases FlightPhases::of(const FlightData &data)
{
    const bool isArmingKnown = data.series.contains(Quantity::Armed);
    FlightPhases phases{isArmingKnown ? statesOf(data[Quantity::Armed], data.span.to, above(0))
                                      : TimeRanges{data.span}};
    if (!data.airframe.canFly()) {
        const double speedMps = Distribution(data[Quantity::GroundSpeed], phases.armed).percentile(90);
        if (data.airframe.kind != Airframe::Kind::AntennaTracker && (isArmingKnown || speedMps > 1))
            phases.flights = lastingAtLeast(phases.armed, 1s);
        return phases;
    }
    // A land detector can waver for a moment, even in the air.
    const TimeRanges airborne = merged(statesOf(data[Quantity::Airborne], data.span.to, above(0)), 1s);
    for (const TimeRange &armed : phases.armed)
        std::ranges::copy(flightsWithin(data, armed, airborne), std::back_inserter(phases.flights));
    phases.flights = lastingAtLeast(merged(phases.flights), 1s);
    return phases;
}

} // namespace binnacle
