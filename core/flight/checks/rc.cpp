#include "core/flight/checks/check.h"
#include "core/flight/checks/lost_signal.h"
#include "core/flight/checks/mode_kind.h"
#include "core/flight/sensor_states.h"

namespace binnacle::checks {

namespace {

/// MAVLink has no flag for it but the receiver's health bit.
std::shared_ptr<const Series> rcLostOf(const FlightData &data)
{
    using enum Quantity;
    if (data.series.contains(RcLost))
        return data.shared(RcLost);
    return transformed(data[SensorsHealthy], [&data](const Sample &health) {
        const auto bitAt = [&](Quantity mask) {
            return (std::uint64_t(recentValue(data[mask], health.time)) >> int(Sensor::RcReceiver) & 1) != 0;
        };
        const bool isKnown = std::isfinite(recentValue(data[SensorsPresent], health.time));
        return isKnown && bitAt(SensorsPresent) ? double(!bitAt(SensorsHealthy)) : std::nan("");
    });
}

} // namespace

Outcome rc(const Input &input)
{
    const std::shared_ptr<const Series> isLost = rcLostOf(input.data);
    TimeRanges lost = timesLost(input, *isLost, limits::rcLost);
    const bool isMeasured = !lost.empty();
    std::ranges::copy(input.complaintTimes(Subject::Rc), std::back_inserter(lost));
    if (lost.empty()) {
        const bool wasInUse = Distribution(*isLost, {input.data.span}).lowest() == 0;
        return wasInUse ? Outcome() : fail(Text::tr("The log shows no RC receiver in use."));
    }
    lost = merged(lost);
    // A mission may be meant to go on out of range.
    const bool wasNeeded = isMeasured && std::ranges::any_of(lost, [&input](const TimeRange &range) {
                               return modeKindAt(input.data, range.from - 1s) != ModeKind::Automatic;
                           });
    const bool hasFailsafe = input.hasFailsafeInFlight(Subject::Rc);
    const QString title = describeQuantity(Quantity::RcLost).titleText();
    const Duration length = totalLength(lost);
    return Findings{during(
        lost,
        {.code = "lost",
         .severity = hasFailsafe || wasNeeded ? Severity::Fault : Severity::Warning,
         .summary = length > 0s ? Text::tr("The RC signal was lost for %1.").arg(formatLength(length))
                                : Text::tr("The vehicle reported that the RC signal was lost."),
         .advice =
             Text::tr("Check the receiver's antennas and wiring and the transmitter's battery, and do a range test."),
         .evidence = {{title, {}, {{title, isLost}}}, input.plotOf({Quantity::RcSignal})},
         .messages = input.messagesOf(Subject::Rc, input.flights)})};
}

} // namespace binnacle::checks
