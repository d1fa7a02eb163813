#include "core/flight/review/reviewed_quantities.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/flight/checks/finding.h"

#include <cmath>

namespace binnacle {

namespace {

struct PossibleValues {
    double lowest = -1e7;
    double highest = 1e7;
    /// No check looks closer than 25 samples a second, so a smooth quantity is thinned to that.
    bool isSmooth = false;
};

const std::map<Quantity, PossibleValues> &possibleValues()
{
    using enum Quantity;
    constexpr PossibleValues flag{0, 1};
    constexpr PossibleValues mask{0, 0xFFFF'FFFF};
    constexpr PossibleValues angle{-720, 720, true};
    constexpr PossibleValues height{-12'000, 60'000, true};
    constexpr PossibleValues distance{-1e7, 1e7, true};
    constexpr PossibleValues acceleration{-2000, 2000};
    constexpr PossibleValues positive{0, 1e7};
    constexpr PossibleValues percent{0, 100.5};
    static const std::map<Quantity, PossibleValues> table{{Armed, flag},
                                                          {Airborne, flag},
                                                          {Mode, mask},
                                                          {Failsafe, flag},
                                                          {Latitude, {-90, 90, true}},
                                                          {Longitude, {-180, 180, true}},
                                                          {North, distance},
                                                          {East, distance},
                                                          {Altitude, height},
                                                          {AltitudeMsl, height},
                                                          {AltitudeBarometer, height},
                                                          {GroundSpeed, {0, 600, true}},
                                                          {ClimbRate, {-400, 400, true}},
                                                          {Roll, angle},
                                                          {Pitch, angle},
                                                          {RollTarget, angle},
                                                          {PitchTarget, angle},
                                                          {Throttle, {-200, 200, true}},
                                                          {BatteryVoltage, {0, 1000}},
                                                          {BatteryCurrent, {-1000, 5000}},
                                                          {BatteryRemaining, percent},
                                                          {BatteryWarning, positive},
                                                          {BoardVoltage, {0, 15}},
                                                          {AccelerationX, acceleration},
                                                          {AccelerationY, acceleration},
                                                          {AccelerationZ, acceleration},
                                                          {SecondAccelerationZ, acceleration},
                                                          {AccelerometerDisagreement, acceleration},
                                                          {VibrationX, {0, 1000}},
                                                          {VibrationY, {0, 1000}},
                                                          {VibrationZ, {0, 1000}},
                                                          {VibrationMetric, {0, 1000}},
                                                          {Clipping, mask},
                                                          {EstimatorVelocity, positive},
                                                          {EstimatorPosition, positive},
                                                          {EstimatorHeight, positive},
                                                          {EstimatorCompass, positive},
                                                          {EstimatorAirspeed, positive},
                                                          {EstimatorResets, positive},
                                                          {GpsFix, {0, 8}},
                                                          {SecondGpsFix, {0, 8}},
                                                          {GpsSatellites, {0, 200}},
                                                          {GpsHdop, positive},
                                                          {GpsAccuracy, positive},
                                                          {GpsNoise, {-1, 255}},
                                                          {GpsJammed, flag},
                                                          {MagneticField, {0, 100'000, true}},
                                                          {MagneticBearing, angle},
                                                          {SecondMagneticBearing, angle},
                                                          {Load, percent},
                                                          {SlowLoops, percent},
                                                          {RcSignal, {}},
                                                          {RcLost, flag},
                                                          {LinkLost, flag},
                                                          {LinkSignal, {}},
                                                          {LinkRemoteSignal, {}},
                                                          {LinkNoise, {}},
                                                          {SensorsPresent, mask},
                                                          {SensorsEnabled, mask},
                                                          {SensorsHealthy, mask},
                                                          {Output, {-1e7, 1e7, true}},
                                                          {Motor, {-200, 200, true}}};
    return table;
}

/// Makes a gap of each value that cannot be true, and a series of the samples unless none can.
void sift(GatheredQuantity &quantity)
{
    const PossibleValues &possible = possibleValues().at(quantity.id.quantity);
    bool hasValue = false;
    for (auto &[time, value] : quantity.samples) {
        const bool isPossible = value >= possible.lowest && value <= possible.highest;
        if (!isPossible && std::isfinite(value) && !quantity.firstImpossible)
            quantity.firstImpossible = value;
        hasValue = hasValue || isPossible;
        value = isPossible ? value : std::nan("");
    }
    if (hasValue)
        quantity.series = std::make_shared<Series>(std::move(quantity.samples));
}

} // namespace

std::span<const QuantityId> reviewedQuantities()
{
    static const std::vector<QuantityId> all = [] {
        std::vector<QuantityId> ids;
        for (const auto &[quantity, values] : possibleValues()) {
            const bool isNumbered = quantity == Quantity::Output || quantity == Quantity::Motor;
            for (int channel = isNumbered ? 1 : 0; channel <= (isNumbered ? channelCount : 0); ++channel)
                ids.emplace_back(quantity, channel);
        }
        return ids;
    }();
    return all;
}

Duration sampleSpacingOf(Quantity quantity)
{
    return possibleValues().at(quantity).isSmooth ? 35ms : 0ms;
}

void addQuantities(FlightData &data, std::vector<GatheredQuantity> gathered)
{
    forEachInParallel(gathered, sift);
    for (const auto &[id, samples, series, impossible] : gathered) {
        if (series)
            data.series[id] = series;
        if (impossible) {
            const DerivedField field = describeQuantity(id.quantity, id.channel);
            data.notes << Text::tr("%1 has values that cannot be true, such as %2. They were left out.")
                              .arg(field.titleText(), formatAmount(*impossible, field.unit.unit));
        }
    }
}

} // namespace binnacle
