#include "core/flight/review/vehicle_review.h"

#include "core/base/parallel.h"

namespace binnacle {

namespace {

checks::Input inputFor(const VehicleReview &review, const TimeRanges &flights, std::vector<Complaint> complaints)
{
    // A land detector lags the touchdown by a second or two. A log that ends in the air has none.
    const bool endsInFlight = !flights.empty() && flights.back().to >= review.data.span.to;
    TimeRanges judged = review.data.airframe.canFly() ? trimmed(flights, 500ms, 1s) : flights;
    if (endsInFlight && !judged.empty() && judged.back().from >= flights.back().from)
        judged.back().to = flights.back().to;
    return {review.data, review.phases, std::move(complaints), flights, judged};
}

/// Adds what the whole of the flights shows beyond what their parts before an impact did.
void addConsequences(checks::Findings &found, const checks::Findings &overall, const TimeRanges &afterImpact)
{
    for (Finding finding : overall) {
        // Trouble that began a moment before the impact has lasted long enough only after it.
        const bool isLate = anyContains(trimmed(afterImpact, -5s, 0s), finding.range.from);
        if (!finding.isInFlight || !isLate || std::ranges::count(found, finding.code, &Finding::code) > 0)
            continue;
        finding.isConsequence = anyContains(afterImpact, finding.range.from);
        if (finding.isConsequence)
            finding.severity = std::min(finding.severity, Finding::Severity::Warning);
        found.push_back(finding);
    }
}

QString reasonAgainst(const checks::Check &check, const VehicleReview &review)
{
    const bool canFly = review.data.airframe.canFly();
    if (check.needsAircraft && !canFly)
        return Text::tr("It applies only to aircraft.");
    if (check.worksOnGround || !review.phases.flights.empty())
        return {};
    return canFly ? Text::tr("The vehicle did not fly.") : Text::tr("The vehicle was not armed.");
}

struct CheckRun {
    const checks::Check *check = nullptr;
    QString reasonAgainst;
    checks::Findings found;
};

void addResults(VehicleReview &review, std::vector<CheckRun> runs)
{
    for (auto &[check, reason, found] : runs) {
        if (reason.isEmpty() || !found.empty())
            review.checked.push_back(check);
        else
            review.notChecked.push_back({check, reason});
        for (Finding &finding : found) {
            finding.check = check->id;
            finding.title = Text::tr(check->title);
            finding.count = check->run == checks::crash ? 1 : finding.count;
            std::erase_if(finding.evidence, [](const Evidence &each) { return each.lines.empty() && !each.measured; });
            review.findings.push_back(std::move(finding));
        }
    }
}

void runChecks(VehicleReview &review)
{
    const std::vector<Complaint> complaints = complaintsAmong(review.data.events);
    const TimeRanges &flights = review.phases.flights;
    const checks::Outcome crashes =
        review.data.airframe.canFly() ? checks::crash(inputFor(review, flights, complaints)) : checks::Outcome();
    TimeRanges afterImpact;
    for (const Finding &crash : crashes.value_or(checks::Findings()))
        afterImpact.push_back(crash.range);
    afterImpact = merged(afterImpact);

    // An impact trips most checks, so they first see only what came before it.
    std::vector<Complaint> earlier = complaints;
    std::erase_if(earlier, [&afterImpact](const Complaint &each) { return anyContains(afterImpact, each.time); });
    checks::Input before = inputFor(review, flights, earlier);
    before.flights = subtracted(flights, afterImpact);
    before.judged = subtracted(before.judged, afterImpact);
    before.afterImpact = afterImpact;
    TimeRanges all = flights;
    std::ranges::copy(afterImpact, std::back_inserter(all));
    const checks::Input overall{review.data, review.phases, complaints, merged(all), trimmed(merged(all), 500ms, 0s),
                                afterImpact};

    std::vector<CheckRun> runs;
    runs.reserve(checks::all().size());
    for (const checks::Check &check : checks::all())
        runs.push_back({&check, reasonAgainst(check, review)});
    forEachInParallel(runs, [&](CheckRun &run) {
        const bool isCrash = run.check->run == checks::crash;
        const bool applies = review.data.airframe.canFly() || !run.check->needsAircraft;
        const checks::Outcome outcome = isCrash ? crashes : applies ? run.check->run(before) : checks::Outcome();
        run.found = outcome.value_or(checks::Findings());
        if (!isCrash && !afterImpact.empty())
            addConsequences(run.found, run.check->run(overall).value_or(checks::Findings()), afterImpact);
        if (run.reasonAgainst.isEmpty() && !outcome)
            run.reasonAgainst = outcome.error().message;
    });
    addResults(review, std::move(runs));
}

} // namespace

VehicleReview VehicleReview::of(FlightData data)
{
    VehicleReview review{std::move(data)};
    review.phases = FlightPhases::of(review.data);
    const Track track = review.phases.flights.empty() ? Track() : trackOf(review.data);
    for (const TimeRange &flight : review.phases.flights)
        review.flights.push_back(FlightSummary::of(review.data, track, flight));
    runChecks(review);
    std::ranges::stable_sort(review.findings, {}, [](const Finding &finding) {
        return std::tuple(finding.isConsequence, -int(finding.severity), !finding.isInFlight, finding.range.from);
    });
    return review;
}

int VehicleReview::countOf(Finding::Severity severity) const
{
    return int(std::ranges::count(findings, severity, &Finding::severity));
}

TimeRange evidenceRangeOf(const Finding &finding, const FlightData &data)
{
    const Duration margin = std::max<Duration>(finding.range.length() / 4, 15s);
    const TimeRange range{std::max(data.span.from, finding.range.from - margin),
                          std::min(data.span.to, finding.range.to + margin)};
    return range.length() > 0s ? range : TimeRange{finding.range.from - 1s, finding.range.to + 1s};
}

} // namespace binnacle
