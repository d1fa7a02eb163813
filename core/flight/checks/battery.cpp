#include "core/flight/checks/check.h"
#include "core/flight/checks/lost_signal.h"
#include "core/series/statistics.h"

namespace binnacle::checks {

namespace {

QString landSoonerAdvice()
{
    return Text::tr("Land sooner, or start with a fuller pack. Retire a pack that sags more than it used to.");
}

struct VoltageLimits {
    std::optional<Limit> low;
    std::optional<Limit> critical;
};

constexpr double fullestCellV = 4.37;

/// Packs of 5, 9, 11 or 13 cells are rarer than partly used ones with a cell more.
double likelyCellCount(double fullV)
{
    const double fewest = std::ceil(fullV / fullestCellV);
    const bool isRare = fewest == 5 || (fewest >= 9 && std::fmod(fewest, 2) == 1);
    return isRare && fullV / (fewest + 1) >= 3.6 ? fewest + 1 : fewest;
}

/// A pack that collapses ends the flight before the usual time is up.
TimeRanges timesUnder(const Input &input, const Limit &limit)
{
    TimeRanges runs = runsOf(input[Quantity::BatteryVoltage], input.judged, below(limit.value));
    std::erase_if(runs, [&](const TimeRange &run) {
        const bool endsFlight = !intersected(input.afterImpact, {{run.to, run.to + 4s}}).empty()
            || (input.data.isOnboard && run.to + 1s >= input.data.span.to);
        return run.length() < (endsFlight ? 1s : limit.time);
    });
    return runs;
}

/// A limit that the pack was already under before it flew was set for another pack.
VoltageLimits voltageLimitsOf(const FlightData &data, double fullV)
{
    const auto ofParameter = [&](std::initializer_list<const char *> names) {
        const auto parameter = data.positiveParameter(names);
        // ArduPilot's default of 10.5 V is also left standing under packs of more than three cells.
        const bool fits = parameter && parameter->first < fullV && parameter->first > 0.55 * fullV
            && (parameter->first != 10.5 || fullV < 13.2);
        return fits ? std::optional(Limit::ofParameter(*parameter, limits::lowVoltageTime)) : std::nullopt;
    };
    const VoltageLimits own{ofParameter({"BATT_LOW_VOLT", "FS_BATT_VOLTAGE", "LOW_VOLT"}),
                            ofParameter({"BATT_CRT_VOLT"})};
    if (own.low || own.critical)
        return own;
    const auto count = data.positiveParameter({"BAT1_N_CELLS", "BAT_N_CELLS"});
    const double cells = count ? count->first : likelyCellCount(fullV);
    // A pack that starts this low is of another chemistry, or its cells are counted wrongly.
    if (fullV / cells < 3.5 || fullV / cells > fullestCellV)
        return {};
    // Lithium-ion cells may go lower, and PX4 is then told so.
    if (const auto empty = data.positiveParameter({"BAT1_V_EMPTY", "BAT_V_EMPTY"}); empty && empty->first < 3.3)
        return {Limit::ofParameter(*empty, limits::lowVoltageTime).scaled(cells)};
    return {limits::lowCell.scaled(cells), limits::emptyCell.scaled(cells)};
}

std::optional<Finding> judgeVoltage(const Input &input, const VoltageLimits &thresholds)
{
    const Series &voltage = input[Quantity::BatteryVoltage];
    for (const auto &[limit, severity] :
         {std::pair(thresholds.critical, Severity::Fault), std::pair(thresholds.low, Severity::Warning)}) {
        const TimeRanges runs = limit ? timesUnder(input, *limit) : TimeRanges();
        if (runs.empty())
            continue;
        return during(runs,
                      {.code = "low",
                       .severity = severity,
                       .summary = Text::tr("The battery was under %1 for %2, and fell to %3.")
                                      .arg(formatAmount(limit->value, u"V"_s), formatLength(totalLength(runs)),
                                           formatAmount(Distribution(voltage, runs).lowest(), u"V"_s))});
    }
    return std::nullopt;
}

std::optional<Finding> judgeBatteryReports(const Input &input)
{
    // PX4 counts low, critical, emergency and failed from 1.
    const TimeRanges warned = runsOf(input[Quantity::BatteryWarning], input.judged, above(0));
    const TimeRanges critical = input.complaintTimes(Subject::BatteryCritical);
    TimeRanges times = input.complaintTimes(Subject::BatteryLow);
    const TimeRanges flagged = timesLost(input, *isFailingOf(input.data, Sensor::Battery), limits::sensorFailing);
    for (const TimeRanges &more : {critical, warned, flagged})
        std::ranges::copy(more, std::back_inserter(times));
    if (times.empty())
        return std::nullopt;
    Finding finding{.code = "low",
                    .severity = Severity::Fault,
                    .summary = Text::tr("The vehicle reported a critically low battery."),
                    .messages = input.messagesOf(Subject::BatteryLow, input.flights)
                        + input.messagesOf(Subject::BatteryCritical, input.flights)};
    if (input.hasFailsafeInFlight(Subject::BatteryCritical)) {
        finding.summary = Text::tr("The battery ran low enough to set off its failsafe.");
    } else if (critical.empty() && !(input.valuesOf(Quantity::BatteryWarning).highest() > 1)) {
        finding.severity = Severity::Warning;
        finding.summary = warned.empty() && finding.messages.isEmpty()
            ? Text::tr("The vehicle flagged its battery as low or not healthy.")
            : Text::tr("The vehicle reported a low battery.");
    }
    return during(times, finding);
}

/// The steps in current give the resistance apart from the slow fall of the charge.
std::optional<Finding> judgeSag(const Input &input, double fullV)
{
    using enum Quantity;
    std::vector<std::pair<double, double>> steps;
    forEachSample(input[BatteryVoltage], subtracted(input.phases.armed, input.afterImpact), [&](const Sample &now) {
        const double stepA =
            recentValue(input[BatteryCurrent], now.time) - recentValue(input[BatteryCurrent], now.time - 2s);
        const double stepV = now.value - recentValue(input[BatteryVoltage], now.time - 2s);
        if (std::abs(stepA) > 1 && std::isfinite(stepV))
            steps.emplace_back(stepA, stepV);
    });
    const std::optional<LineFit> fit = LineFit::of(steps);
    const double loadA = input.valuesOf(BatteryCurrent).percentile(90);
    const double percent = fit && fit->correlation < -0.7 ? -100 * fit->slope * loadA / fullV : 0;
    if (!(percent > limits::batterySag.value))
        return std::nullopt;
    return during(input.judged,
                  {.code = "sag",
                   .summary = Text::tr("The battery sags by %1 % at %2. Its resistance is about %3.")
                                  .arg(QString::number(qRound(percent)), formatAmount(loadA, u"A"_s),
                                       formatAmount(-1000 * fit->slope, u"mΩ"_s)),
                   .advice = Text::tr("Check the connectors. The pack is worn, cold, or too small for this load."),
                   .evidence = {{Text::tr("Sag under load"), u"%"_s, {}, percent, limits::batterySag},
                                input.plotOf({BatteryVoltage}),
                                input.plotOf({BatteryCurrent})}});
}

/// The share that is left rests on a capacity setting that is often wrong, so alone it is only advice.
std::optional<Finding> judgeRemaining(const Input &input)
{
    const Distribution remaining = input.valuesOf(Quantity::BatteryRemaining);
    const TimeRanges runs = input.runsBelow(input[Quantity::BatteryRemaining], limits::batteryRemaining);
    if (runs.empty() || remaining.highest() < 2 * limits::batteryRemaining.value)
        return std::nullopt;
    return during(
        runs,
        {.code = "remaining",
         .summary =
             Text::tr("By the vehicle's own estimate, %1 % of the battery was left.").arg(qRound(remaining.lowest())),
         .advice = Text::tr("Land sooner, or correct the battery's capacity in the parameters."),
         .evidence = {input.plotOf({Quantity::BatteryRemaining}, remaining.lowest(), limits::batteryRemaining)}});
}

} // namespace

Outcome battery(const Input &input)
{
    using enum Quantity;
    const Distribution voltage = input.valuesOf(BatteryVoltage);
    const double fullV =
        std::fmax(input.data.earlierBatteryV, Distribution(input[BatteryVoltage], input.phases.armed).percentile(99));
    const bool isOneCell = input.data.parameters.valueOf("BAT1_N_CELLS") == 1;
    const bool isMeasured = voltage.range() > 0 && (fullV > 5.5 || (isOneCell && fullV > 3));
    const VoltageLimits thresholds = isMeasured ? voltageLimitsOf(input.data, fullV) : VoltageLimits();

    std::optional<Finding> low = judgeBatteryReports(input);
    if (const std::optional<Finding> measured = judgeVoltage(input, thresholds); measured && low) {
        low->severity = std::max(low->severity, measured->severity);
        low->range = {std::min(low->range.from, measured->range.from), std::max(low->range.to, measured->range.to)};
        low->summary += u' ' + measured->summary;
    } else if (measured) {
        low = measured;
    }
    Findings found;
    if (low) {
        low->advice = landSoonerAdvice();
        if (isMeasured)
            low->evidence = {input.plotOf({BatteryVoltage}, voltage.lowest(), thresholds.low),
                             input.plotOf({BatteryCurrent})};
        found.push_back(*low);
    } else if (const std::optional<Finding> remaining = isMeasured ? judgeRemaining(input) : std::nullopt) {
        found.push_back(*remaining);
    }
    if (const std::optional<Finding> sag = isMeasured ? judgeSag(input, fullV) : std::nullopt)
        found.push_back(*sag);
    const auto ownLimit = input.data.positiveParameter({"BATT_LOW_VOLT", "FS_BATT_VOLTAGE", "LOW_VOLT"});
    Evidence atRest =
        input.plotOf({BatteryVoltage}, {}, ownLimit ? std::optional(Limit::ofParameter(*ownLimit)) : std::nullopt);
    if (!atRest.lines.empty())
        atRest.measured = Distribution(input[BatteryVoltage], {input.data.span}).lowest();
    for (const Subject subject : {Subject::BatteryCritical, Subject::BatteryLow})
        input.addGroundComplaints(subject, Text::tr("Charge the battery, or check its monitor and limits."), {atRest},
                                  found);
    if (isMeasured && !thresholds.low && !thresholds.critical && input[BatteryWarning].isEmpty())
        return foundOr(
            found, Text::tr("The log has no voltage limit that suits this battery, and its cells cannot be counted."));
    return isMeasured
        ? found
        : foundOr(found, Text::tr("No battery is measured: its voltage is absent, constant, or that of USB."));
}

} // namespace binnacle::checks
