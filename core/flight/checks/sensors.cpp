#include "core/flight/checks/check.h"
#include "core/flight/health/health_follower.h"

namespace binnacle::checks {

namespace {

QString sensorAdvice()
{
    return Text::tr("Check its wiring and calibrate it. Replace it if that does not help.");
}

QString adviceOn(Sensor sensor)
{
    if (sensor == Sensor::Logging)
        return Text::tr("Use a faster card, or log less.");
    const bool isEstimate = sensor == Sensor::Ahrs || sensor == Sensor::PositionControl;
    return isEstimate ? Text::tr("Look at the estimator's ratios, and at the sensors that feed it.") : sensorAdvice();
}

/// The `health` report is drawn up by the same follower.
HealthReport::Vehicle followSensors(const FlightData &data)
{
    using enum Quantity;
    HealthFollower follower;
    const Autopilot autopilot = data.areSensorsInferred ? Autopilot::Generic : data.firmware.autopilot();
    SeriesCursor present(data[SensorsPresent]);
    SeriesCursor enabled(data[SensorsEnabled]);
    SeriesCursor armed(data[Armed]);
    forEachSample(data[SensorsHealthy], {data.span}, [&](const Sample &health) {
        follower.setArmed(armed.recentValue(health.time, Duration::max()) > 0);
        follower.addReport(
            health.time,
            SensorMasks::of({present.recentValue(health.time), enabled.recentValue(health.time), health.value}),
            autopilot);
    });
    return follower.takeVehicle(data.span.to);
}

/// Returns how bad it is at worst that this bit fails in flight. Bits that have a check of their own give nothing.
std::optional<Severity> worstSeverityOf(int bit, bool isInferred)
{
    constexpr int preArmBit = 28;
    switch (Sensor(bit)) {
    case Sensor::Gyro:
    case Sensor::Accelerometer:
    case Sensor::Compass:
    case Sensor::Barometer:
    case Sensor::Airspeed: return Severity::Fault;
    case Sensor::Gps:
    case Sensor::Ahrs:
    case Sensor::MotorOutputs: return isInferred ? std::nullopt : std::optional(Severity::Fault);
    case Sensor::PositionControl: return isInferred ? std::nullopt : std::optional(Severity::Warning);
    case Sensor::RcReceiver:
    case Sensor::Battery:
    case Sensor::Geofence: return std::nullopt;
    case Sensor::Terrain:
    case Sensor::Logging: return Severity::Advice;
    default: return bit == preArmBit ? std::nullopt : std::optional(Severity::Warning);
    }
}

Findings judgeSensorFlags(const Input &input, const HealthReport::Vehicle &vehicle)
{
    std::map<int, TimeRanges> failures;
    for (const HealthReport::Fault &fault : vehicle.faults)
        failures[fault.bit].push_back(fault.range);
    // Without a flight, what failed while the vehicle was armed is still worth knowing.
    const bool hasFlown = !input.phases.flights.empty();
    const TimeRanges &within = hasFlown || input[Quantity::Armed].isEmpty() ? input.judged : input.phases.armed;
    Findings found;
    for (const auto &[bit, all] : failures) {
        const std::optional<Severity> worst = worstSeverityOf(bit, input.data.areSensorsInferred);
        // The GPS check already tells of the times without a fix.
        const TimeRanges explained = Sensor(bit) == Sensor::Gps
            ? merged(
                trimmed(statesOf(input[Quantity::GpsFix], input.data.span.to, below(limits::gpsFix.value)), -2s, -2s))
            : TimeRanges();
        const TimeRanges runs = subtracted(intersected(merged(all), within), explained);
        const bool isUnused = Sensor(bit) == Sensor::Gps && input.data.airframe.kind == Airframe::Kind::Submarine;
        if (!worst || isUnused || totalLength(runs) < 500ms)
            continue;
        // A sensor that was already out at take-off is one that the vehicle flew without. A GPS is also flagged
        // whenever a few of its updates come late.
        const Limit &limit = Sensor(bit) == Sensor::Gps ? limits::gpsFailing : limits::sensorFailing;
        const bool failedInFlight = std::ranges::any_of(all, [&](const TimeRange &range) {
            return anyContains(input.judged, range.from) && toSeconds(range.length()) >= limit.value;
        });
        const QString title = Text::tr("%1, health flag").arg(sensorName(bit));
        const std::shared_ptr<const Series> isHealthy =
            transformed(input[Quantity::SensorsHealthy],
                        [place = bit](const Sample &mask) { return double(std::uint64_t(mask.value) >> place & 1); });
        found.push_back(during(runs,
                               {.code = "bit_" + std::to_string(bit),
                                .severity = failedInFlight ? *worst : Severity(std::max(int(*worst) - 1, 0)),
                                .summary = Text::tr("%1 was flagged as not healthy for %2.")
                                               .arg(sensorName(bit), formatLength(totalLength(runs))),
                                .advice = adviceOn(Sensor(bit)),
                                .evidence = {{title, {}, {{title, isHealthy}}}},
                                .isInFlight = hasFlown}));
    }
    return found;
}

std::optional<Finding> judgeAccelerometers(const Input &input)
{
    using enum Quantity;
    SeriesCursor first(input[AccelerationZ]);
    const std::shared_ptr<const Series> difference = input[AccelerometerDisagreement].isEmpty()
        ? transformed(input[SecondAccelerationZ],
                      [&first](const Sample &second) { return second.value - first.recentValue(second.time, 100ms); })
        : input.data.shared(AccelerometerDisagreement);
    // Vibration averages out only over many samples.
    if (input[AccelerometerDisagreement].isEmpty()
        && double(Distribution(*difference, input.judged).size()) < 8 * toSeconds(totalLength(input.judged)))
        return std::nullopt;
    const std::shared_ptr<const Series> apart = transformed(*smoothed(*difference, limits::accelerometersApart.time),
                                                            [](const Sample &mean) { return std::abs(mean.value); });
    const bool isFar = !input.runsAbove(*apart, limits::accelerometersFarApart).empty();
    const Limit &limit = isFar ? limits::accelerometersFarApart : limits::accelerometersApart;
    const TimeRanges runs = input.runsAbove(*apart, limit);
    if (runs.empty())
        return std::nullopt;
    const double peak = Distribution(*apart, runs).highest();
    const QString title = describeQuantity(AccelerometerDisagreement).titleText();
    return during(runs,
                  {.code = "accelerometers",
                   .severity = isFar ? Severity::Warning : Severity::Advice,
                   .summary = Text::tr("The accelerometers disagreed by up to %1.").arg(formatAmount(peak, u"m/s²"_s)),
                   .advice = Text::tr("Reduce the vibration, and calibrate the accelerometers."),
                   .evidence = {{title, u"m/s²"_s, {{title, apart}}, peak, limit}}});
}

} // namespace

Outcome sensors(const Input &input)
{
    const HealthReport::Vehicle vehicle = followSensors(input.data);
    Findings found = judgeSensorFlags(input, vehicle);
    if (const std::optional<Finding> finding = judgeAccelerometers(input))
        found.push_back(*finding);
    input.addComplaints(Subject::Sensor,
                        {.code = "reported",
                         .severity = Severity::Warning,
                         .summary = Text::tr("The vehicle reported that a sensor had failed."),
                         .advice = sensorAdvice()},
                        found);
    input.addGroundComplaints(Subject::Sensor, sensorAdvice(), {}, found);
    return vehicle.reportsSensors ? found
                                  : foundOr(found, Text::tr("The autopilot reports nothing about its sensors."));
}

} // namespace binnacle::checks
