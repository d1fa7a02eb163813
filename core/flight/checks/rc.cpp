#include "core/flight/checks/check.h"
#include "core/flight/checks/lost_signal.h"
#include "core/flight/checks/mode_kind.h"

namespace binnacle::checks {

Outcome rc(const Input &input)
{
    // MAVLink has no flag for it but the receiver's health bit.
    const std::shared_ptr<const Series> isLost = input[Quantity::RcLost].isEmpty()
        ? isFailingOf(input.data, Sensor::RcReceiver)
        : input.data.shared(Quantity::RcLost);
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
