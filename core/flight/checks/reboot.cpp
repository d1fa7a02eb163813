#include "core/flight/checks/check.h"

namespace binnacle::checks {

namespace {

/// The vehicle is silent while it starts, and its first heartbeat may come before the uptime that proves it.
TimeRange outageBefore(Timestamp restart, const FlightData &data)
{
    const auto silence = std::ranges::find_if(
        data.silences, [restart](const TimeRange &each) { return each.from < restart && restart <= each.to + 3s; });
    return {silence == data.silences.end() ? restart - 3s : silence->from, restart};
}

} // namespace

Outcome reboot(const Input &input)
{
    const FlightData &data = input.data;
    const QString advice =
        Text::tr("Check the autopilot's power supply. If that is sound, send this log to the firmware's developers.");
    TimeRanges inFlight;
    TimeRanges whileArmed;
    TimeRanges crashReports;
    for (const Complaint &complaint : input.complaints) {
        if (complaint.subject == Subject::AutopilotCrash)
            crashReports.push_back({complaint.time, complaint.time});
        if (complaint.subject != Subject::Restart)
            continue;
        const TimeRange outage = outageBefore(complaint.time, data);
        // After a long silence, somebody may as well have landed it and changed the battery.
        if (outage.length() < 1min && anyContains(input.phases.armed, outage.from))
            (anyContains(input.phases.flights, outage.from) ? inFlight : whileArmed).push_back(outage);
    }
    Findings found;
    if (!inFlight.empty() || !whileArmed.empty()) {
        found.push_back(during(inFlight.empty() ? whileArmed : inFlight,
                               {.code = "restart",
                                .severity = inFlight.empty() ? Severity::Warning : Severity::Fault,
                                .summary = inFlight.empty() ? Text::tr("The autopilot restarted while it was armed.")
                                                            : Text::tr("The autopilot restarted in flight."),
                                .advice = advice,
                                .evidence = {input.plotOf({Quantity::Armed}), input.plotOf({Quantity::BoardVoltage})},
                                .isInFlight = !inFlight.empty()}));
    }
    if (crashReports.empty())
        return found;
    // The report is written after the restart, into the log that was open or into the next.
    const bool isInPx4Log = data.isOnboard && data.firmware.kind == Firmware::Kind::Px4;
    const bool wasFlying =
        anyContains(input.phases.flights, isInPx4Log ? data.span.to : crashReports.front().from + 1s);
    Finding finding{.code = "firmware_crash",
                    .severity = wasFlying ? Severity::Fault : Severity::Warning,
                    .range = isInPx4Log ? TimeRange{data.span.to, data.span.to} : crashReports.front(),
                    .summary = isInPx4Log ? Text::tr("The autopilot's firmware crashed, and left a report in this log.")
                                          : Text::tr("The vehicle reported that its watchdog had restarted it."),
                    .advice = advice,
                    .messages = input.messagesOf(Subject::AutopilotCrash, merged(crashReports)),
                    .isInFlight = wasFlying};
    found.push_back(finding);
    return found;
}

} // namespace binnacle::checks
