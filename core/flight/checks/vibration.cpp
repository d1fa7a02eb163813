#include "core/flight/checks/check.h"

namespace binnacle::checks {

namespace {

QString vibrationAdvice()
{
    return Text::tr("Check the propellers and motors for damage and balance, then the arms and the autopilot's mount.");
}

/// One burst is a touchdown or a knock, so the largest does not count.
bool clipsSteadily(const Input &input)
{
    const Series &clips = input[Quantity::Clipping];
    double largestBurst = 0;
    for (const Timestamp time : riseTimes(clips, input.judged))
        largestBurst = std::fmax(largestBurst, recentValue(clips, time) - recentValue(clips, time - 1s, 1min));
    return totalRise(clips, input.judged) - largestBurst >= limits::clips.value;
}

Findings judgeAxes(const Input &input)
{
    using enum Quantity;
    SeriesCursor x(input[VibrationX]);
    SeriesCursor y(input[VibrationY]);
    const std::shared_ptr<const Series> worst = transformed(input[VibrationZ], [&](const Sample &z) {
        return std::fmax(z.value, std::fmax(x.recentValue(z.time), y.recentValue(z.time)));
    });
    // A touchdown or a gust is over within a second.
    const auto lasting = [&](const Limit &limit) {
        const TimeRanges runs = lastingAtLeast(merged(runsOf(*worst, input.judged, above(limit.value)), 500ms), 900ms);
        return totalLength(runs) >= limit.time ? runs : TimeRanges();
    };
    const bool isSevere = !lasting(limits::vibrationSevere).empty();
    const Limit &limit = isSevere ? limits::vibrationSevere : limits::vibrationHigh;
    const TimeRanges runs = lasting(limit);
    if (runs.empty())
        return {};
    const bool isPersistent = totalLength(runs) >= std::min<Duration>(totalLength(input.judged) / 10, 20s);
    const double peak = Distribution(*worst, runs).highest();
    Evidence evidence = input.plotOf({VibrationX, VibrationY, VibrationZ}, peak, limit);
    evidence.title = Text::tr("Vibration");
    return {during(runs,
                   {.code = "level",
                    .severity = Severity(int(isSevere) + int(isPersistent)),
                    .summary = Text::tr("Vibration was over %1 for %2, and reached %3.")
                                   .arg(formatAmount(limit.value, evidence.unit), formatLength(totalLength(runs)),
                                        formatAmount(peak, evidence.unit)),
                    .advice = vibrationAdvice(),
                    .evidence = {evidence}})};
}

// Half of all public PX4 logs pass the published band at some time, so only the median is judged.
Findings judgeMetric(const Input &input)
{
    const bool isFormer = input.data.firmware.px4Release && *input.data.firmware.px4Release <= 12;
    const double median = input.valuesOf(Quantity::VibrationMetric).median();
    const Limit &severe = isFormer && median < 1 ? limits::formerVibrationMetricSevere : limits::vibrationMetricSevere;
    const bool isSevere = median > severe.value;
    const Limit limit =
        isSevere ? severe : severe.scaled(limits::vibrationMetricHigh.value / limits::vibrationMetricSevere.value);
    if (!(median > limit.value))
        return {};
    Evidence evidence = input.plotOf({Quantity::VibrationMetric}, median, limit);
    evidence.unit = &severe == &limits::vibrationMetricSevere ? evidence.unit : u"m/s"_s;
    return {during(
        input.judged,
        {.code = "level",
         .severity = Severity(int(isSevere) + int(isSevere && clipsSteadily(input))),
         .summary = Text::tr("Vibration was over %1 for half of the flight.").arg(formatAmount(median, evidence.unit)),
         .advice = vibrationAdvice(),
         .evidence = {evidence}})};
}

/// Returns twice the deviation of the noise. The steps between samples leave the vehicle's own motion out.
double noiseOf(const Series &acceleration, const TimeRanges &within)
{
    // The median size of the step between two samples of Gaussian noise is this many deviations.
    constexpr double medianStep = 0.954;
    double before = std::nan("");
    const std::shared_ptr<const Series> steps = transformed(
        acceleration, [&before](const Sample &now) { return std::abs(now.value - std::exchange(before, now.value)); });
    return 2 * Distribution(*steps, within).median() / medianStep;
}

Findings judgeAccelerometer(const Input &input)
{
    using enum Quantity;
    // The limits are made for the filtered values that ArduPilot logs.
    const bool isArduPilot = input.data.firmware.autopilot() == Autopilot::ArduPilot;
    for (const Quantity axis : {AccelerationZ, AccelerationX, AccelerationY}) {
        const Limit &limit = axis == AccelerationZ ? limits::accelerationNoiseUp : limits::accelerationNoiseAcross;
        const double noise = noiseOf(input[axis], input.judged);
        if (!(noise > limit.value))
            continue;
        const Evidence figure{Text::tr("Noise, two standard deviations"), u"m/s²"_s, {}, noise, limit};
        return {during(
            input.judged,
            {.code = "level",
             .severity = noise > 2 * limit.value && isArduPilot ? Severity::Fault : Severity::Warning,
             .summary =
                 Text::tr("Vibration shook the accelerometer by %1 each way.").arg(formatAmount(noise, figure.unit)),
             .advice = vibrationAdvice(),
             .evidence = {figure, input.plotOf({axis})}})};
    }
    return {};
}

} // namespace

Outcome vibration(const Input &input)
{
    using enum Quantity;
    const bool isFast = double(input.valuesOf(AccelerationZ).size()) > 8 * toSeconds(totalLength(input.judged));
    const Quantity source = input.data.firstOf({VibrationZ, VibrationMetric, AccelerationZ});
    const bool isMeasured = source == AccelerationZ ? isFast : !input.valuesOf(source).isEmpty();
    Findings found;
    if (isMeasured && source == AccelerationZ)
        found = judgeAccelerometer(input);
    else if (isMeasured)
        found = source == VibrationZ ? judgeAxes(input) : judgeMetric(input);
    input.addComplaints(
        Subject::Vibration,
        {.code = "reported",
         .severity = input.hasFailsafeInFlight(Subject::Vibration) ? Severity::Fault : Severity::Warning,
         .summary = Text::tr("The vehicle itself reported too much vibration."),
         .advice = vibrationAdvice()},
        found);
    return isMeasured ? found : foundOr(found, Text::tr("The log has no vibration levels."));
}

Outcome clipping(const Input &input)
{
    const Series &clips = input[Quantity::Clipping];
    Findings found;
    if (clipsSteadily(input)) {
        const std::vector<Timestamp> rises = riseTimes(clips, input.judged);
        const double rise = totalRise(clips, input.judged);
        const bool isHeavy = rise > 10 * limits::clips.value && rise > 10 * toSeconds(totalLength(input.judged));
        const Evidence figure{Text::tr("Clips in flight"), {}, {}, rise, limits::clips};
        found.push_back(
            {.code = "clipping",
             .severity = isHeavy ? Severity::Fault : Severity::Warning,
             .range = {rises.front(), rises.back()},
             .summary = Text::tr("The accelerometer hit the end of its range %1 times in flight.").arg(rise),
             .advice = vibrationAdvice(),
             .evidence = {figure, input.plotOf({Quantity::Clipping})},
             .messages = input.messagesOf(Subject::Clipping, input.flights)});
        return found;
    }
    input.addComplaints(Subject::Clipping,
                        {.code = "clipping",
                         .severity = Severity::Warning,
                         .summary = Text::tr("The vehicle reported that an accelerometer hit the end of its range."),
                         .advice = vibrationAdvice()},
                        found);
    return clips.isEmpty() ? foundOr(found, Text::tr("The log has no count of clipping.")) : found;
}

} // namespace binnacle::checks
