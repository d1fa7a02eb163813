#include "core/flight/checks/test_ratio.h"

namespace binnacle::checks {

std::optional<Finding> judgeTestRatio(const Input &input, Quantity ratio, const QString &measurement)
{
    const TimeRanges runs =
        lastingAtLeast(merged(runsOf(input[ratio], input.judged, above(limits::testRatioRejected.value)), 500ms),
                       limits::testRatioRejected.time);
    if (!runs.empty()) {
        const double peak = Distribution(input[ratio], runs).highest();
        return during(
            runs,
            {.severity = longestLength(runs) >= limits::testRatioLost.time ? Severity::Fault : Severity::Warning,
             .summary = Text::tr("The estimator rejected %1 for %2.").arg(measurement, formatLength(totalLength(runs))),
             .evidence = {input.plotOf({ratio}, peak, limits::testRatioRejected)}});
    }
    const double median = input.valuesOf(ratio).median();
    if (!(median > limits::testRatioRaised.value))
        return std::nullopt;
    return during(
        input.judged,
        {.severity = Severity::Warning,
         .summary = Text::tr("The estimator was close to rejecting %1 for half of the flight.").arg(measurement),
         .evidence = {input.plotOf({ratio}, median, limits::testRatioRaised)}});
}

} // namespace binnacle::checks
