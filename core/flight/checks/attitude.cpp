#include "core/flight/checks/check.h"
#include "core/flight/checks/mode_kind.h"
#include "core/flight/checks/tilt.h"

namespace binnacle::checks {

Outcome attitude(const Input &input)
{
    using enum Quantity;
    const FlightData &data = input.data;
    if (data.airframe.kind == Airframe::Kind::Tailsitter)
        return fail(Text::tr("A tailsitter's attitude turns by 90° between hover and cruise."));
    const std::shared_ptr<const Series> error = attitudeErrorOf(data);
    // No pilot means the attitude in which a crashed vehicle lies.
    const TimeRanges times =
        subtracted(input.judged, subtracted(timesInModes(data, ModeKind::Aerobatic), input.afterImpact));
    const Distribution errors(*error, times);
    if (errors.isEmpty())
        return fail(Text::tr("The log has no attitude target, or only modes without one."));

    const auto found = [&](const char *code, Severity severity, const TimeRanges &runs, const QString &summary,
                           double measuredDeg, const Limit &limit) {
        const QString title = Text::tr("Attitude error");
        const QString advice = runs == times
            ? Text::tr("Tune the attitude controller, and check the frame and the centre of gravity.")
            : Text::tr("Look for a failed motor, ESC, propeller or servo, or for a collision.");
        return Findings{during(runs,
                               {.code = code,
                                .severity = severity,
                                .summary = summary,
                                .advice = advice,
                                .evidence = {{title, u"°"_s, {{title, error}}, measuredDeg, limit},
                                             input.plotOf({Roll, RollTarget}),
                                             input.plotOf({Pitch, PitchTarget})}})};
    };
    const bool isRotorcraft = data.airframe.isRotorcraft();
    const Limit &lost = isRotorcraft ? limits::attitudeLost : limits::planeAttitudeLost;
    for (const Limit &limit : isRotorcraft ? std::vector{lost, limits::attitudeUpset} : std::vector{lost}) {
        // A tumbling vehicle passes through its target now and then.
        const TimeRanges runs = lastingAtLeast(merged(runsOf(*error, times, above(limit.value)), 500ms), limit.time);
        if (runs.empty())
            continue;
        const double peakDeg = Distribution(*error, runs).highest();
        const bool isLost = limit.value == lost.value;
        const QString summary = isLost ? Text::tr("The vehicle lost control of its attitude for %1, by up to %2°.")
                                       : Text::tr("The attitude left its target for %1, by up to %2°.");
        return found("departure", isLost ? Severity::Fault : Severity::Warning, runs,
                     summary.arg(formatLength(totalLength(runs))).arg(qRound(peakDeg)), peakDeg, limit);
    }
    // A slow stream, or a plane in gusts, says too little of the tuning.
    const double usualDeg = errors.percentile(75);
    if (!isRotorcraft || double(errors.size()) < 3 * toSeconds(totalLength(times))
        || usualDeg <= limits::attitudeLoose.value)
        return {};
    const bool isPoor = usualDeg > limits::attitudePoor.value;
    return found("tracking", isPoor ? Severity::Warning : Severity::Advice, times,
                 Text::tr("The attitude was over %1° from its target for a quarter of the flight.").arg(int(usualDeg)),
                 usualDeg, isPoor ? limits::attitudePoor : limits::attitudeLoose);
}

} // namespace binnacle::checks
