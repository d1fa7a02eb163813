#include "core/flight/checks/check.h"
#include "core/flight/checks/hovering.h"

namespace binnacle::checks {

Outcome endedInFlight(const Input &input)
{
    using enum Quantity;
    const FlightData &data = input.data;
    const Timestamp end = data.span.to;
    const Series &height = input[data.height()];
    if (data.isOngoing)
        return fail(Text::tr("The recording is still running."));
    if (height.isEmpty())
        return fail(Text::tr("The log has no height."));
    const bool hasCrashed = !input.afterImpact.empty() && input.afterImpact.back().to >= end - 3s;
    if (input.flights.empty() || input.flights.back().to < end - 3s || input[Armed].valueAt(end) == 0 || hasCrashed)
        return {};
    const double heightM = recentValue(height, end) - groundLevelBefore(data, input.phases.armed.back().from);
    // A barometer drifts, and a vehicle can land on a hill, so it must also still be powered or moving.
    const TimeRanges lastMoments{{end - 3s, end}};
    const Distribution throttle(input[Throttle], lastMoments);
    const bool isUnpowered = (throttle.isEmpty() ? data.airframe.hasWings() : throttle.highest() < 5)
        && !(Distribution(input[BatteryCurrent], lastMoments).median() > 5);
    const bool isAtRest = isUnpowered && Distribution(height, lastMoments).range() < 1
        && !(Distribution(input[GroundSpeed], lastMoments).lowest() > 3);
    const Limit &limit = data.isOnboard && isHoveringAt(input, end) ? limits::hoverHeight : limits::heightAtEnd;
    if (!(heightM > limit.value) || isAtRest)
        return {};
    Finding finding{.code = "in_the_air",
                    .severity = data.airframe.isSimulated ? Severity::Warning : Severity::Fault,
                    .range = {end, end},
                    .summary = Text::tr("The log ends with the vehicle armed and %1 m up.").arg(qRound(heightM)),
                    .advice =
                        Text::tr("Suspect a loss of power: check the power module, its connectors and what else it "
                                 "feeds. A full card or a cut download looks the same."),
                    .evidence = {{Text::tr("Height at the end"), u"m"_s, {}, heightM, limit},
                                 input.plotOf({data.height()}),
                                 input.plotOf({BoardVoltage}),
                                 input.plotOf({BatteryVoltage})}};
    if (!data.isOnboard) {
        finding.severity = Severity::Warning;
        finding.summary = Text::tr("The telemetry ends with the vehicle armed and %1 m up.").arg(qRound(heightM));
        finding.advice =
            Text::tr("The link or the recording may simply have stopped. The vehicle's own log tells the rest.");
    }
    return Findings{finding};
}

} // namespace binnacle::checks
