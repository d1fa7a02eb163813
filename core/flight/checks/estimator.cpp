#include "core/flight/checks/check.h"
#include "core/flight/checks/test_ratio.h"

namespace binnacle::checks {

namespace {

QString estimatorAdvice()
{
    return Text::tr("Find the sensor behind the ratio that rose first, and look at the vibration then.");
}

/// Returns the most times that lie within the limit's window.
int mostWithin(const std::vector<Timestamp> &times, const Limit &limit)
{
    std::ptrdiff_t most = 0;
    for (auto first = times.begin(); first != times.end(); ++first)
        most = std::max(most, std::upper_bound(first, times.end(), *first + limit.time) - first);
    return int(most);
}

} // namespace

Outcome estimatorRatios(const Input &input)
{
    using enum Quantity;
    // Without a position source, the estimator holds a made-up position, and every manoeuvre strains that.
    const bool hasNoGps = input.valuesOf(GpsFix).highest() < limits::gpsFix.value;
    const std::array<std::tuple<Quantity, const char *, QString, Severity>, 4> ratios{
        {{EstimatorVelocity, "velocity", Text::tr("the measured velocity"),
          hasNoGps ? Severity::Warning : Severity::Fault},
         {EstimatorPosition, "position", Text::tr("the measured position"),
          hasNoGps ? Severity::Warning : Severity::Fault},
         {EstimatorHeight, "height", Text::tr("the measured height"), Severity::Fault},
         {EstimatorAirspeed, "airspeed", Text::tr("the measured airspeed"), Severity::Warning}}};
    Findings found;
    for (const auto &[ratio, code, measurement, worst] : ratios) {
        if (std::optional<Finding> finding = judgeTestRatio(input, ratio, measurement)) {
            finding->code = code;
            finding->severity = std::min(finding->severity, worst);
            finding->advice = estimatorAdvice();
            found.push_back(*finding);
        }
    }
    Evidence all = input.plotOf({EstimatorVelocity, EstimatorPosition, EstimatorHeight, EstimatorCompass}, {},
                                limits::testRatioRejected);
    all.title = Text::tr("Estimator ratios");
    input.addComplaints(Subject::Estimator,
                        {.code = "reported",
                         .severity = Severity::Fault,
                         .summary = Text::tr("The vehicle no longer trusted its estimate of where it was."),
                         .advice = estimatorAdvice(),
                         .evidence = {all}},
                        found);
    return all.lines.empty() ? foundOr(found, Text::tr("The log has no test ratios of the estimator.")) : found;
}

Outcome estimatorResets(const Input &input)
{
    const QString advice = Text::tr("Look for clipping, and for a GPS or compass that jumps at those times.");
    std::vector<Timestamp> switches;
    for (const TimeRange &each : merged(input.complaintTimes(Subject::EstimatorSwitch), 300ms))
        switches.push_back(each.from);
    const std::vector<Timestamp> times =
        switches.empty() ? riseTimes(input[Quantity::EstimatorResets], input.judged) : switches;
    if (times.empty()) {
        const Quantity any = input.data.firstOf({Quantity::EstimatorResets, Quantity::EstimatorHeight});
        return input[any].isEmpty() ? fail(Text::tr("The log has nothing from the estimator.")) : Outcome();
    }
    const int most = mostWithin(times, limits::estimatorSwitches);
    const bool isThrashing = most >= limits::manyEstimatorSwitches.value;
    const Limit &limit = isThrashing ? limits::manyEstimatorSwitches : limits::estimatorSwitches;
    return Findings{{.code = "resets",
                     .severity = Severity(int(most >= limit.value) + int(isThrashing && !switches.empty())),
                     .range = {times.front(), times.back()},
                     .count = int(times.size()),
                     .summary = switches.empty() ? Text::tr("The estimator reset its position or height in flight.")
                                                 : Text::tr("Another estimator core took over in flight."),
                     .advice = advice,
                     .evidence = {{Text::tr("Highest count within %1").arg(formatLength(limit.time)),
                                   {},
                                   {},
                                   most,
                                   most >= limit.value ? std::optional(limit) : std::nullopt},
                                  input.plotOf({Quantity::EstimatorResets})},
                     .messages = input.messagesOf(Subject::EstimatorSwitch, input.flights)}};
}

} // namespace binnacle::checks
