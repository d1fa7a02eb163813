#include "core/flight/review/flight_summary.h"

#include "core/flight/checks/distribution.h"
#include "core/flight/checks/flight_phases.h"

namespace binnacle {

FlightSummary FlightSummary::of(const FlightData &data, const Track &track, const TimeRange &flight)
{
    using enum Quantity;
    const auto ifKnown = [](double value) { return std::isfinite(value) ? std::optional(value) : std::nullopt; };
    FlightSummary summary{flight};
    if (const TrackPoint *last = track.pointAt(flight.to); last && last->time > flight.from)
        summary.distanceM = track.distanceM(flight.from, flight.to);
    if (data.airframe.canFly())
        summary.heightM =
            ifKnown(Distribution(data[data.height()], {flight}).highest() - groundLevelBefore(data, flight.from - 2s));
    // A lone spike of the GPS is no top speed.
    summary.topSpeedMps = ifKnown(Distribution(data[GroundSpeed], {flight}).percentile(99.5));

    double chargeAs = 0;
    double energyWs = 0;
    Timestamp before = flight.from;
    SeriesCursor voltage(data[BatteryVoltage]);
    forEachSample(data[BatteryCurrent], {flight}, [&](const Sample &current) {
        const double stepAs = current.value * toSeconds(current.time - std::exchange(before, current.time));
        chargeAs += stepAs;
        if (const double voltageV = voltage.recentValue(current.time, 1min); std::isfinite(voltageV))
            energyWs += stepAs * voltageV;
    });
    // A monitor without a current sensor reads zero, or drifts about it.
    if (chargeAs > 0.1 * toSeconds(flight.length())) {
        summary.chargeMah = chargeAs / 3.6;
        summary.energyWh = energyWs > 0 ? std::optional(energyWs / 3600) : std::nullopt;
    }
    return summary;
}

Track trackOf(const FlightData &data)
{
    using enum Quantity;
    return Track({data[Latitude], data[Longitude], data[North], data[East]});
}

} // namespace binnacle
