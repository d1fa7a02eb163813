#include "core/flight/checks/check.h"

namespace binnacle::checks {

TimeRanges Input::runsAbove(const Series &series, const Limit &limit) const
{
    return lastingAtLeast(runsOf(series, judged, above(limit.value)), limit.time);
}

TimeRanges Input::runsBelow(const Series &series, const Limit &limit) const
{
    return lastingAtLeast(runsOf(series, judged, below(limit.value)), limit.time);
}

Evidence Input::plotOf(const std::vector<QuantityId> &ids, std::optional<double> measured,
                       std::optional<Limit> limit) const
{
    Evidence evidence = Evidence::of(data, ids);
    evidence.measured = measured;
    evidence.limit = limit;
    return evidence;
}

TimeRanges Input::complaintTimes(Subject subject) const
{
    TimeRanges times;
    bool isOpen = false;
    for (const Complaint &complaint : complaints) {
        if (complaint.subject != subject)
            continue;
        if (complaint.isCleared && std::exchange(isOpen, false))
            times.back().to = complaint.time;
        if (complaint.isCleared)
            continue;
        isOpen = anyContains(flights, complaint.time);
        if (isOpen)
            times.push_back({complaint.time, complaint.time});
    }
    return intersected(merged(times), flights);
}

QStringList Input::messagesOf(Subject subject, const TimeRanges &within) const
{
    constexpr qsizetype messageLimit = 20;
    QStringList texts;
    for (const Complaint &complaint : complaints) {
        if (complaint.subject == subject && !complaint.isCleared && anyContains(within, complaint.time)
            && texts.size() < messageLimit && !texts.contains(complaint.text))
            texts << complaint.text;
    }
    return texts;
}

bool Input::hasFailsafeInFlight(Subject subject) const
{
    return std::ranges::any_of(complaints, [&](const Complaint &each) {
        return each.subject == subject && each.isFailsafe && !each.isCleared && anyContains(flights, each.time);
    });
}

void Input::addComplaints(Subject subject, Finding finding, Findings &found) const
{
    finding.messages = messagesOf(subject, flights);
    if (const TimeRanges times = complaintTimes(subject); !times.empty())
        found.push_back(during(times, std::move(finding)));
}

void Input::addGroundComplaints(Subject subject, const QString &advice, const std::vector<Evidence> &evidence,
                                Findings &found) const
{
    TimeRanges times;
    for (const Complaint &complaint : complaints) {
        if (complaint.subject == subject && !complaint.isCleared && !anyContains(phases.flights, complaint.time))
            times.push_back({complaint.time, complaint.time});
    }
    if (times.empty() || !found.empty())
        return;
    const QStringList texts = messagesOf(subject, merged(times));
    const QString summary = data.airframe.canFly() ? Text::tr("On the ground, the vehicle reported: %1")
                                                   : Text::tr("While disarmed, the vehicle reported: %1");
    found.push_back(during(times,
                           {.code = "on_ground",
                            .summary = summary.arg(texts.first()),
                            .advice = advice,
                            .evidence = evidence,
                            .messages = texts,
                            .isInFlight = false}));
}

Finding during(const TimeRanges &runs, Finding finding)
{
    const TimeRanges apart = merged(runs, 3s);
    finding.range = {apart.front().from, apart.back().to};
    finding.count = int(apart.size());
    return finding;
}

Outcome foundOr(Findings found, const QString &reason)
{
    return found.empty() ? fail(reason) : Outcome(std::move(found));
}

std::span<const Check> all()
{
    static constexpr std::array<Check, 22> list{{
        {"vibration", "level", Text::trNoop("Vibration"), vibration},
        {"vibration", "clipping", Text::trNoop("Clipping"), clipping},
        {"estimator", "ratios", Text::trNoop("Estimator"), estimatorRatios},
        {"estimator", "resets", Text::trNoop("Estimator resets"), estimatorResets},
        {"gps", "quality", Text::trNoop("GPS"), gpsQuality},
        {"gps", "jamming", Text::trNoop("GPS jamming"), gpsJamming},
        {"compass", "interference", Text::trNoop("Compass interference"), compassInterference},
        {"compass", "disagreement", Text::trNoop("Compass"), compassDisagreement},
        {"battery", {}, Text::trNoop("Battery"), battery},
        {"power", {}, Text::trNoop("Board power"), power},
        {"ended-in-flight", {}, Text::trNoop("End of the log"), endedInFlight, true},
        {"attitude", {}, Text::trNoop("Attitude"), attitude, true},
        {"motors", "thrust", Text::trNoop("Thrust"), motorThrust, true},
        {"motors", "balance", Text::trNoop("Motor balance"), motorBalance, true},
        {"crash", {}, Text::trNoop("Crash"), crash, true},
        {"rc", {}, Text::trNoop("RC"), rc},
        {"link", {}, Text::trNoop("Telemetry link"), link},
        {"failsafe", {}, Text::trNoop("Failsafe"), failsafe},
        {"load", {}, Text::trNoop("Processor load"), load},
        {"reboot", {}, Text::trNoop("Restart"), reboot, false, true},
        {"prearm", {}, Text::trNoop("Pre-arm checks"), preArm, false, true},
        {"sensor", {}, Text::trNoop("Sensors"), sensors},
    }};
    return list;
}

} // namespace binnacle::checks
