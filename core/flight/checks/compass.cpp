#include "core/flight/checks/check.h"
#include "core/flight/checks/test_ratio.h"
#include "core/series/statistics.h"

namespace binnacle::checks {

namespace {

bool usesFirstCompass(const ParameterSet &parameters)
{
    constexpr int px4FusesNoCompass = 5;
    return parameters.valueOf("COMPASS_USE") != 0 && parameters.valueOf("COMPASS_ENABLE") != 0
        && parameters.valueOf("SYS_HAS_MAG") != 0 && parameters.valueOf("EKF2_MAG_TYPE") != px4FusesNoCompass;
}

QString calibrationAdvice()
{
    return Text::tr("Check the compass's orientation setting, then calibrate it outdoors, away from steel.");
}

/// Takes the armed time, because the step from idle to hover shows the effect best.
std::optional<Finding> judgeFieldAgainstPower(const Input &input, double meanField)
{
    using enum Quantity;
    const Quantity power = input.valuesOf(BatteryCurrent).highest() > 1 ? BatteryCurrent : Throttle;
    const TimeRanges armed = subtracted(input.phases.armed, input.afterImpact);
    std::vector<std::pair<double, double>> points;
    SeriesCursor powerDrawn(input[power]);
    forEachSample(input[MagneticField], armed, [&](const Sample &field) {
        if (const double drawn = powerDrawn.recentValue(field.time, 2s); std::isfinite(drawn))
            points.emplace_back(drawn, field.value);
    });
    const std::optional<LineFit> fit = LineFit::of(points);
    const Distribution drawn(input[power], armed);
    const double percent = fit ? 100 * std::abs(fit->slope) * (drawn.percentile(98) - drawn.lowest()) / meanField : 0;
    if (percent <= limits::fieldChange.value || std::abs(fit->correlation) < 0.7)
        return std::nullopt;
    const bool isLarge = percent > limits::largeFieldChange.value;
    const Evidence figure{
        Text::tr("Change with power"), u"%"_s, {}, percent, isLarge ? limits::largeFieldChange : limits::fieldChange};
    return Finding{.code = "interference",
                   .severity = isLarge ? Severity::Warning : Severity::Advice,
                   .summary =
                       Text::tr("The magnetic field changed by %1 % with the motors' power.").arg(qRound(percent)),
                   .advice = Text::tr("Move the compass away from the battery, the power wires and the ESCs."),
                   .evidence = {figure, input.plotOf({MagneticField}), input.plotOf({power})}};
}

std::optional<Finding> judgeFieldStrength(const Input &input, const Distribution &field)
{
    const double median = field.median();
    if (median < limits::weakField.value || median > limits::strongField.value) {
        const Limit &limit = median < limits::weakField.value ? limits::weakField : limits::strongField;
        return Finding{.code = "strength",
                       .severity = Severity::Warning,
                       .summary = Text::tr("The compass measured a field of %1, which is not the Earth's.")
                                      .arg(formatAmount(median, u"mgauss"_s)),
                       .advice = calibrationAdvice(),
                       .evidence = {input.plotOf({Quantity::MagneticField}, median, limit)}};
    }
    const double percent = 100 * (field.percentile(99) - field.percentile(1)) / median;
    if (percent <= limits::fieldRange.value)
        return std::nullopt;
    return Finding{.code = "variation",
                   .summary = Text::tr("The strength of the magnetic field varied by %1 %.").arg(qRound(percent)),
                   .advice = Text::tr("If it follows the current, move the compass. Otherwise calibrate it."),
                   .evidence = {{Text::tr("Variation"), u"%"_s, {}, percent, limits::fieldRange},
                                input.plotOf({Quantity::MagneticField}),
                                input.plotOf({Quantity::BatteryCurrent})}};
}

std::optional<Finding> judgeCompassPair(const Input &input)
{
    using enum Quantity;
    const ParameterSet &parameters = input.data.parameters;
    if (!usesFirstCompass(parameters) || parameters.valueOf("COMPASS_USE2") == 0)
        return std::nullopt;
    SeriesCursor first(input[MagneticBearing]);
    const std::shared_ptr<const Series> apart =
        transformed(input[SecondMagneticBearing], [&first](const Sample &second) {
            return std::abs(std::remainder(second.value - first.recentValue(second.time, 1s), 360));
        });
    const double median = Distribution(*apart, input.judged).median();
    if (!(median > limits::compassesApart.value))
        return std::nullopt;
    const QString title = Text::tr("Angle between the compasses");
    return during(input.judged,
                  {.code = "pair",
                   .severity = Severity::Warning,
                   .summary = Text::tr("The two compasses pointed %1° apart.").arg(qRound(median)),
                   .advice = calibrationAdvice(),
                   .evidence = {{title, u"°"_s, {{title, apart}}, median, limits::compassesApart}}});
}

std::optional<Finding> judgeCompassOffsets(const Input &input)
{
    const auto offset = [&input](const char *name) { return input.data.parameters.valueOf(name).value_or(0); };
    const double length = std::hypot(offset("COMPASS_OFS_X"), offset("COMPASS_OFS_Y"), offset("COMPASS_OFS_Z"));
    if (length <= limits::compassOffsets.value || input.judged.empty() || !usesFirstCompass(input.data.parameters))
        return std::nullopt;
    return during(input.judged,
                  {.code = "offsets",
                   .summary = Text::tr("The compass needs large offsets, so something magnetic is close to it."),
                   .advice = Text::tr("Move magnets, steel screws and buzzers away from it, and calibrate it again."),
                   .evidence = {{Text::tr("Length of COMPASS_OFS"), u"mgauss"_s, {}, length, limits::compassOffsets}}});
}

} // namespace

Outcome compassInterference(const Input &input)
{
    if (!usesFirstCompass(input.data.parameters))
        return fail(Text::tr("The compass is switched off."));
    const Distribution field = input.valuesOf(Quantity::MagneticField);
    if (!(field.median() > 0))
        return fail(Text::tr("The log has no magnetic field."));
    std::optional<Finding> finding = judgeFieldStrength(input, field);
    // Where the field follows the power, that explains its strength too.
    if (std::optional<Finding> cause = judgeFieldAgainstPower(input, field.median())) {
        cause->severity = std::max(cause->severity, finding ? finding->severity : Severity::Advice);
        finding = cause;
    }
    return finding ? Findings{during(input.judged, *finding)} : Findings();
}

Outcome compassDisagreement(const Input &input)
{
    const Evidence ratio = input.plotOf({Quantity::EstimatorCompass}, {}, limits::testRatioRejected);
    Findings found;
    if (std::optional<Finding> finding = judgeTestRatio(input, Quantity::EstimatorCompass, Text::tr("the compass"))) {
        finding->code = "rejected";
        // A plane or a rover gets its heading from its course, if it has to.
        if (input.data.airframe.kind == Airframe::Kind::Plane || !input.data.airframe.canFly()
            || !usesFirstCompass(input.data.parameters))
            finding->severity = Severity::Warning;
        finding->advice = calibrationAdvice();
        finding->evidence.push_back(input.plotOf({Quantity::MagneticField}));
        finding->messages = input.messagesOf(Subject::CompassAnomaly, input.flights);
        found.push_back(*finding);
    } else {
        input.addComplaints(
            Subject::CompassAnomaly,
            {.code = "anomaly",
             .severity = input.data.airframe.isSimulated ? Severity::Advice : Severity::Warning,
             .summary = Text::tr("The estimator doubted a compass, and realigned or switched to another."),
             .advice = Text::tr("Take off away from steel and concrete. If it recurs, calibrate the compass."),
             .evidence = {ratio}},
            found);
    }
    // A complaint that is never taken back has no length.
    const TimeRanges failures = input.complaintTimes(Subject::CompassFailure);
    const bool wereBrief = std::ranges::all_of(failures, [](const TimeRange &each) {
        return each.length() > 0s && toSeconds(each.length()) < limits::sensorFailing.value;
    });
    input.addComplaints(Subject::CompassFailure,
                        {.code = "failed",
                         .severity = wereBrief ? Severity::Warning : Severity::Fault,
                         .summary = Text::tr("The vehicle reported that its compass had failed."),
                         .advice = calibrationAdvice(),
                         .evidence = {ratio}},
                        found);
    for (const auto judge : {judgeCompassPair, judgeCompassOffsets}) {
        if (const std::optional<Finding> finding = judge(input))
            found.push_back(*finding);
    }
    const bool isMeasured = !ratio.lines.empty() || !input[Quantity::SecondMagneticBearing].isEmpty();
    return isMeasured ? found : foundOr(found, Text::tr("The log has nothing to compare the compass with."));
}

} // namespace binnacle::checks
