#include "core/flight/checks/check.h"

namespace binnacle::checks {

namespace {

/// Returns the mode that the vehicle switched to at about this time, or nothing.
QString modeChosenAt(const FlightData &data, Timestamp time)
{
    const QString after = data.modeNameAt(time + 1500ms);
    return after == data.modeNameAt(time - 1500ms) ? QString() : after;
}

std::optional<Finding> findFailsafe(const Input &input, const TimeRanges &within)
{
    const FlightData &data = input.data;
    // A state that lasts from before did not keep the vehicle from arming or taking off, so it is no news.
    TimeRanges times = statesOf(input[Quantity::Failsafe], data.span.to, above(0));
    std::erase_if(times, [&](const TimeRange &range) {
        return !anyContains(within, range.from) && range.from > data.span.from + 5s;
    });
    times = lastingAtLeast(intersected(times, within), 1us);
    QStringList messages;
    for (const Complaint &complaint : input.complaints) {
        if (!complaint.isFailsafe || complaint.isCleared || !anyContains(within, complaint.time))
            continue;
        times.push_back({complaint.time, complaint.time});
        if (!messages.contains(complaint.text) && messages.size() < 20)
            messages << complaint.text;
    }
    if (times.empty())
        return std::nullopt;
    Finding finding = during(
        times,
        {.code = "triggered",
         .severity = Severity::Fault,
         .summary = messages.isEmpty() ? Text::tr("The vehicle declared a failsafe.")
                                       : Text::tr("The vehicle declared a failsafe: “%1”.").arg(messages.first()),
         .advice = Text::tr("Mend its cause, and check that what the vehicle then did is what you want."),
         .evidence = {input.plotOf({data.height()}), input.plotOf({Quantity::Failsafe})},
         .messages = messages});
    if (const QString mode = modeChosenAt(data, finding.range.from); !mode.isEmpty())
        finding.summary += u' ' + Text::tr("The mode changed to %1.").arg(mode);
    return finding;
}

} // namespace

Outcome failsafe(const Input &input)
{
    Findings found;
    if (const std::optional<Finding> inFlight = findFailsafe(input, input.flights)) {
        found.push_back(*inFlight);
    } else if (std::optional<Finding> onGround = findFailsafe(
                   input, subtracted(subtracted(input.phases.armed, input.phases.flights), input.afterImpact));
               onGround && !input[Quantity::Armed].isEmpty()) {
        onGround->severity = Severity::Warning;
        onGround->code = "on_ground";
        onGround->isInFlight = false;
        found.push_back(*onGround);
    }
    input.addComplaints(
        Subject::Fence,
        {.code = "fence",
         .severity = Severity::Warning,
         .summary = Text::tr("The vehicle breached its geofence."),
         .advice = Text::tr("Compare the fence's height and radius with the flight that you meant to make."),
         .evidence = {input.plotOf({input.data.height()})}},
        found);
    input.addComplaints(Subject::UnknownError,
                        {.code = "unknown_error",
                         .severity = Severity::Warning,
                         .summary = Text::tr("The vehicle sent critical events whose words are not in this log."),
                         .advice = Text::tr("Open the vehicle's own log, which holds the words.")},
                        found);
    return found;
}

} // namespace binnacle::checks
