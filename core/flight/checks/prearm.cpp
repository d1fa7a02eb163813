#include "core/flight/checks/check.h"

#include <QRegularExpression>

namespace binnacle::checks {

namespace {

/// Returns each reason once. Texts that differ only in their numbers give the same reason.
QStringList distinctReasons(const std::vector<Complaint> &complaints)
{
    static const QRegularExpression numbers(u"[-\\d. ]+"_s);
    QStringList keys;
    QStringList reasons;
    for (const Complaint &complaint : complaints) {
        if (const QString key = QString(complaint.text).remove(numbers); !keys.contains(key) && keys.size() < 20) {
            keys << key;
            reasons << complaint.text;
        }
    }
    return reasons;
}

Finding findingOfReasons(const std::vector<Complaint> &complaints, Finding finding)
{
    finding.messages = distinctReasons(complaints);
    finding.range = {complaints.front().time, complaints.back().time};
    finding.count = int(finding.messages.size());
    finding.summary = finding.summary.arg(finding.messages.first().section(u':', 1).trimmed());
    finding.advice = Text::tr("Mend each cause that does not clear by itself after starting, and keep the checks on.");
    return finding;
}

} // namespace

Outcome preArm(const Input &input)
{
    // PX4 goes on checking in the air. Some of its checks, such as the drift of a GPS, hold only at rest.
    static const QRegularExpression endangering(u"accel|gyro|attitude|estimate|ekf|compass|motor|ESC"_s,
                                                QRegularExpression::CaseInsensitiveOption);
    std::vector<Complaint> inFlight;
    std::vector<Complaint> onGround;
    for (const Complaint &complaint : input.complaints) {
        if (complaint.subject == Subject::PreArm)
            (anyContains(input.judged, complaint.time) ? inFlight : onGround).push_back(complaint);
    }
    Findings found;
    if (!inFlight.empty()) {
        const bool isSerious =
            std::ranges::any_of(inFlight, [](const Complaint &each) { return each.text.contains(endangering); });
        found.push_back(findingOfReasons(inFlight,
                                         {.code = "in_flight",
                                          .severity = isSerious ? Severity::Fault : Severity::Warning,
                                          .summary = Text::tr("A pre-arm check failed in flight: %1")}));
    }
    if (!onGround.empty()) {
        const TimeRanges &armed = input.phases.armed;
        const bool wasCleared =
            !input[Quantity::Armed].isEmpty() && !armed.empty() && armed.back().to > onGround.back().time;
        found.push_back(findingOfReasons(
            onGround,
            {.code = "refused",
             .severity = wasCleared || !input.phases.flights.empty() ? Severity::Advice : Severity::Warning,
             .summary = wasCleared ? Text::tr("A pre-arm check failed before the vehicle armed: %1")
                                   : Text::tr("The vehicle was not ready to arm: %1"),
             .isInFlight = false}));
    }
    if (input.data.parameters.valueOf("ARMING_CHECK") == 0 && !input.data.airframe.isSimulated) {
        found.push_back({.code = "disabled",
                         .range = {input.data.span.from, input.data.span.from},
                         .summary = Text::tr("The pre-arm checks are switched off."),
                         .advice = Text::tr("Set ARMING_CHECK to 1, and mend what it then reports."),
                         .isInFlight = false});
    }
    return found;
}

} // namespace binnacle::checks
