#include "core/flight/checks/check.h"

namespace binnacle::checks {

Outcome load(const Input &input)
{
    using enum Quantity;
    const QString advice = Text::tr("Log less, lower the loop rate, or switch off features that you do not use.");
    Findings found;
    if (const TimeRanges runs = input.runsAbove(input[Load], limits::load); !runs.empty()) {
        found.push_back(during(
            runs,
            {.code = "high",
             .severity = Severity::Warning,
             .summary = Text::tr("The processor was all but fully loaded for %1.").arg(formatLength(totalLength(runs))),
             .advice = advice,
             .evidence = {input.plotOf({Load}, Distribution(input[Load], runs).highest(), limits::load)}}));
    }
    // Each figure covers the ten seconds before it, and arming always takes a few long loops.
    const TimeRanges settled = trimmed(input.judged, 10s, 0s);
    if (const TimeRanges runs = runsOf(input[SlowLoops], settled, above(limits::slowLoops.value)); !runs.empty()) {
        const double peak = Distribution(input[SlowLoops], runs).highest();
        const bool isMany = peak > limits::manySlowLoops.value;
        found.push_back(during(
            merged(runs, 30s),
            {.code = "slow_loops",
             .severity = isMany ? Severity::Warning : Severity::Advice,
             .summary = Text::tr("Up to %1 % of the control loops ran late.").arg(qRound(peak)),
             .advice = advice,
             .evidence = {input.plotOf({SlowLoops}, peak, isMany ? limits::manySlowLoops : limits::slowLoops)}}));
    }
    input.addComplaints(Subject::Load,
                        {.code = "stalled",
                         .severity = Severity::Fault,
                         .summary = Text::tr("The vehicle reported that its main loop had stalled."),
                         .advice = advice},
                        found);
    // Simulators and old firmware send a load of zero.
    const bool isMeasured = input.valuesOf(Load).highest() > 0 || !input.valuesOf(SlowLoops).isEmpty();
    return isMeasured ? found : foundOr(found, Text::tr("The log has no processor load."));
}

} // namespace binnacle::checks
