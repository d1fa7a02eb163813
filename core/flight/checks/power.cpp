#include "core/flight/checks/check.h"

namespace binnacle::checks {

Outcome power(const Input &input)
{
    const Series &supply = input[Quantity::BoardVoltage];
    const Distribution values = input.valuesOf(Quantity::BoardVoltage);
    const double usualV = Distribution(supply, {input.data.span}).percentile(90);
    // Some boards report their 3.3 V rail, or a constant, in its place.
    if (!(usualV > 4) || !(values.range() > 0))
        return fail(Text::tr("The board's 5 V supply is not measured."));
    Finding finding{.advice = Text::tr("Power servos, lights and radios from a supply of their own, and check the "
                                       "power module and its connectors.")};
    const auto found = [&](const char *code, Severity severity, const TimeRanges &runs, const QString &summary,
                           double measuredV, const Limit &limit) {
        finding.code = code;
        finding.severity = severity;
        finding.summary = summary.arg(formatAmount(measuredV, u"V"_s));
        finding.evidence = {input.plotOf({Quantity::BoardVoltage}, measuredV, limit)};
        return Findings{during(runs, finding)};
    };
    const QString fell = Text::tr("The board's 5 V supply fell to %1.");
    // One low sample may be a glitch of the converter, unless it is the last.
    if (const TimeRanges runs = input.runsBelow(supply, limits::failingSupply);
        !runs.empty() && (longestLength(runs) > 0s || runs.back().to + 2s > input.data.span.to))
        return found("low", Severity::Fault, runs, fell, values.lowest(), limits::failingSupply);
    // A supply that is always a little low is less of a threat than one that dips.
    const bool dips = usualV - values.lowest() > limits::supplyRange.value;
    if (const TimeRanges runs = input.runsBelow(supply, limits::lowSupply); !runs.empty())
        return found("low", dips && longestLength(runs) >= 1s ? Severity::Fault : Severity::Warning, runs, fell,
                     values.lowest(), limits::lowSupply);
    if (const TimeRanges runs = input.runsAbove(supply, limits::highSupply); !runs.empty())
        return found("high", Severity::Warning, runs, Text::tr("The board's 5 V supply rose to %1."), values.highest(),
                     limits::highSupply);
    const double rangeV = values.percentile(99) - values.percentile(1);
    if (rangeV <= limits::supplyRange.value)
        return {};
    finding.code = "unsteady";
    finding.summary = Text::tr("The board's 5 V supply varied by %1.").arg(formatAmount(rangeV, u"V"_s));
    finding.evidence = {{Text::tr("Variation"), u"V"_s, {}, rangeV, limits::supplyRange},
                        input.plotOf({Quantity::BoardVoltage})};
    return Findings{during(input.judged, finding)};
}

} // namespace binnacle::checks
