#include "core/flight/checks/check.h"
#include "core/flight/checks/hovering.h"
#include "core/flight/checks/mode_kind.h"
#include "core/flight/checks/motor_outputs.h"
#include "core/flight/checks/tilt.h"

namespace binnacle::checks {

namespace {

using Motors = std::vector<Evidence::Line>;

Evidence plotOfMotors(const Motors &motors, std::optional<double> measured = {}, std::optional<Limit> limit = {})
{
    return {Text::tr("Motor outputs"), u"%"_s, motors, measured, limit};
}

/// A motor that gives less than it is asked for is driven to the top, while its opposite is cut back.
std::optional<Finding> judgeOneMotor(const Input &input, const Motors &motors, const TimeRanges &times)
{
    constexpr double farApartPercent = 40;
    // The settings may cap the motors lower, which shows as a flat top.
    double ceiling = 0;
    for (const Evidence::Line &motor : motors)
        ceiling = std::fmax(ceiling, Distribution(*motor.series, times).highest());
    Limit top = limits::motorAtTop;
    top.value = ceiling > 80 ? std::min(top.value, ceiling - 0.15) : top.value;
    std::optional<Finding> first;
    for (const Evidence::Line &motor : motors) {
        TimeRanges runs = lastingAtLeast(merged(runsOf(*motor.series, times, above(top.value)), 300ms), top.time);
        std::erase_if(runs, [&](const TimeRange &run) {
            return std::ranges::none_of(motors, [&](const Evidence::Line &other) {
                return Distribution(*other.series, {run}).median() < top.value - farApartPercent;
            });
        });
        if (runs.empty() || (first && first->range.from <= runs.front().from))
            continue;
        const bool hadEffect = Distribution(*attitudeErrorOf(input.data), runs).highest() > limits::attitudeUpset.value
            || longestLength(runs) >= 5s;
        first = during(
            runs,
            {.code = "saturated",
             .severity = hadEffect ? Severity::Fault : Severity::Warning,
             .summary = Text::tr("%1 was at its limit for %2, while another was cut back.")
                            .arg(motor.title, formatLength(totalLength(runs))),
             .advice = Text::tr("Inspect this motor with its ESC and propeller, and check the centre of gravity."),
             .evidence = {plotOfMotors(motors, Distribution(*motor.series, runs).highest(), top)}});
    }
    return first;
}

/// An autopilot that has given a motor up stops it, and logs zero or no value for it.
std::optional<Finding> judgeStoppedMotor(const Input &input, const Motors &motors, const TimeRanges &times)
{
    for (const Evidence::Line &motor : motors) {
        const Series &other = *motors[&motor == &motors.front() ? motors.size() - 1 : 0].series;
        const TimeRanges running = merged(runsOf(*motor.series, times, above(0.5)), 300ms);
        const TimeRanges powered = merged(runsOf(other, times, above(15)), 300ms);
        TimeRanges stopped = lastingAtLeast(subtracted(powered, running), 3s);
        std::erase_if(
            stopped, [&running](const TimeRange &range) { return running.empty() || range.from < running.front().to; });
        // A VTOL stops its lifting motors, and may tilt others forward, in every cruise.
        if (!stopped.empty() && input.data.airframe.kind == Airframe::Kind::Multirotor)
            return during(
                stopped,
                {.code = "stopped",
                 .severity = Severity::Fault,
                 .summary = Text::tr("%1 was stopped for %2, while others ran.")
                                .arg(motor.title, formatLength(totalLength(stopped))),
                 .advice = Text::tr("Inspect this motor with its ESC and propeller, and then the opposite one."),
                 .evidence = {plotOfMotors(motors)}});
    }
    return std::nullopt;
}

/// The log often ends with the disarm, so the fall may not be in it.
std::optional<Finding> judgeCutInTheAir(const Input &input)
{
    const FlightData &data = input.data;
    TimeRanges cuts = input.complaintTimes(Subject::MotorsKilled);
    for (const TimeRange &armed : input.phases.armed) {
        const auto isRestart = [&armed](const Complaint &each) {
            return each.subject == Subject::Restart && abs(each.time - armed.to) < 10s;
        };
        if (input[Quantity::Armed].valueAt(armed.to) == 0 && anyContains(input.flights, armed.to - 1ms)
            && std::ranges::none_of(input.complaints, isRestart))
            cuts.push_back({armed.to, armed.to});
    }
    for (const TimeRange &cut : merged(cuts)) {
        const TimeRange &flight = *std::ranges::lower_bound(input.flights, cut.from - 1ms, {}, &TimeRange::to);
        const double heightM =
            recentValue(input[data.height()], cut.from - 1ms, 2s) - groundLevelBefore(data, flight.from - 2s);
        if (heightM > limits::heightAtCut.value && isHoveringAt(input, cut.from))
            return Finding{
                .code = "cut",
                .severity = Severity::Fault,
                .range = {cut.from, cut.from},
                .summary =
                    Text::tr("The motors were disarmed or killed with the vehicle %1 m up.").arg(qRound(heightM)),
                .advice = Text::tr("Find out what stopped them: a switch, a ground station or a failsafe."),
                .evidence = {input.plotOf({data.height()}, heightM, limits::heightAtCut),
                             input.plotOf({Quantity::Throttle})},
                .messages = input.messagesOf(Subject::MotorsKilled, input.flights)};
    }
    return std::nullopt;
}

/// An autopilot that believes it has landed idles its motors.
std::optional<Finding> judgeFalseLanding(const Input &input)
{
    using enum Quantity;
    const FlightData &data = input.data;
    for (const TimeRange &landed : statesOf(input[Airborne], data.span.to, below(1))) {
        const auto flight = std::ranges::lower_bound(input.flights, landed.from, {}, &TimeRange::to);
        if (flight == input.flights.end() || !flight->contains(landed.from)
            || input[Armed].valueAt(landed.from + 1s) != 1)
            continue;
        const double heightM =
            recentValue(input[data.height()], landed.from - 1ms) - groundLevelBefore(data, flight->from - 2s);
        const double fallM = Distribution(input[data.height()], {{landed.from, landed.from + 3s}}).range();
        if (heightM > limits::heightAtCut.value && fallM > limits::heightAtCut.value
            && isHoveringAt(input, landed.from))
            return Finding{.code = "false_landing",
                           .severity = Severity::Fault,
                           .range = {landed.from, landed.from},
                           .summary =
                               Text::tr("The autopilot decided that it had landed while %1 m up, and idled the motors.")
                                   .arg(qRound(heightM)),
                           .advice = Text::tr("Check the land detector's settings. One whose throttle limit is near "
                                              "the hover throttle takes a hover for a landing."),
                           .evidence = {input.plotOf({data.height()}, heightM, limits::heightAtCut),
                                        input.plotOf({Airborne}), input.plotOf({Throttle})}};
    }
    return std::nullopt;
}

std::optional<Finding> judgeThrottle(const Input &input, const TimeRanges &times)
{
    using enum Quantity;
    const std::shared_ptr<const Series> tilt = tiltOf(input.data);
    // Leaning, climbing and braking a descent all take throttle for a good reason.
    const auto fruitless = [&](const Limit &limit, double climbMps) {
        TimeRanges runs = lastingAtLeast(runsOf(input[Throttle], times, above(limit.value)), limit.time);
        std::erase_if(runs, [&](const TimeRange &run) {
            const double gainMps = recentValue(input[ClimbRate], run.to) - recentValue(input[ClimbRate], run.from);
            return !(Distribution(input[ClimbRate], {run}).mean() < climbMps)
                || Distribution(*tilt, {run}).percentile(90) > 20 || gainMps > toSeconds(run.length());
        });
        return runs;
    };
    const TimeRanges full = fruitless(limits::fullThrottle, limits::weakClimb.value / 2);
    const TimeRanges high = fruitless(limits::highThrottle, limits::weakClimb.value);
    if (full.empty() && high.empty())
        return std::nullopt;
    const Limit &limit = full.empty() ? limits::highThrottle : limits::fullThrottle;
    const TimeRanges &runs = full.empty() ? high : full;
    const QString summary = full.empty() ? Text::tr("The vehicle needed over %1 % throttle just to hover, for %2.")
                                         : Text::tr("At over %1 % throttle the vehicle could not climb, for %2.");
    return during(
        runs,
        {.code = "underpowered",
         .severity = full.empty() ? Severity::Warning : Severity::Fault,
         .summary = summary.arg(limit.value).arg(formatLength(totalLength(runs))),
         .advice = Text::tr("It has too little thrust. Make it lighter, or check the battery, motors and propellers."),
         .evidence = {input.plotOf({Throttle}, Distribution(input[Throttle], runs).mean(), limit),
                      input.plotOf({ClimbRate})}});
}

} // namespace

Outcome motorThrust(const Input &input)
{
    const Motors motors = motorOutputsOf(input.data, input.judged);
    const bool hasThrottle = input.data.airframe.kind == Airframe::Kind::Multirotor
        && !input[Quantity::Throttle].isEmpty() && !input[Quantity::ClimbRate].isEmpty();
    TimeRanges times = subtracted(input.judged, timesInModes(input.data, ModeKind::Aerobatic));
    // In cruise, a tiltrotor runs some motors hard and stops the others.
    for (const Evidence::Line &motor : input.data.airframe.hasWings() ? motors : Motors())
        times = runsOf(*motor.series, times, above(3));
    Findings found;
    for (const std::optional<Finding> &finding :
         {judgeCutInTheAir(input), judgeFalseLanding(input), judgeOneMotor(input, motors, times),
          judgeStoppedMotor(input, motors, times), hasThrottle ? judgeThrottle(input, times) : std::nullopt}) {
        if (finding)
            found.push_back(*finding);
    }
    input.addComplaints(Subject::ThrustLoss,
                        {.code = "reported",
                         .severity = Severity::Fault,
                         .summary = Text::tr("The vehicle reported a loss of thrust."),
                         .advice = Text::tr("Check each motor, ESC and propeller, and the take-off weight."),
                         .evidence = {plotOfMotors(motors)}},
                        found);
    if (hasThrottle || !motors.empty())
        return found;
    return foundOr(found, Text::tr("The log does not show the output of each lifting motor."));
}

Outcome motorBalance(const Input &input)
{
    using enum Quantity;
    const Motors motors = motorOutputsOf(input.data, input.judged);
    const QString advice = Text::tr("If neighbouring motors run high, move the centre of gravity away from them. If "
                                    "diagonal ones do, a motor is twisted. Wind looks the same.");
    Findings found;
    input.addComplaints(
        Subject::MotorImbalance,
        {.code = "reported_imbalance",
         .severity = Severity::Warning,
         .summary = Text::tr("The vehicle reported that it needs much of its power to hold its heading."),
         .advice = advice,
         .evidence = {plotOfMotors(motors)}},
        found);
    if (motors.size() < 4)
        return foundOr(found, Text::tr("The log does not show the output of each lifting motor."));
    TimeRanges hover = runsOf(*motors.front().series, input.judged, above(10));
    hover = subtracted(hover, runsOf(input[GroundSpeed], hover, above(3)));
    hover = subtracted(hover, runsOf(input[ClimbRate], hover, [](double mps) { return std::abs(mps) > 1; }));
    hover = lastingAtLeast(intersected(hover, runsOf(*tiltOf(input.data), hover, below(10))), 1s);
    if (totalLength(hover) < 5s)
        return foundOr(found, Text::tr("The vehicle did not hover for long enough."));
    std::vector<std::pair<double, QString>> levels;
    for (const Evidence::Line &motor : motors)
        levels.emplace_back(Distribution(*motor.series, hover).median(), motor.title);
    const auto [lowest, highest] = std::ranges::minmax(levels);
    const double spread = highest.first - lowest.first;
    if (!(spread > limits::motorsUneven.value))
        return found;
    const bool isLarge = spread > limits::motorsVeryUneven.value;
    const Limit &limit = isLarge ? limits::motorsVeryUneven : limits::motorsUneven;
    found.push_back(
        {.code = "imbalance",
         .severity = isLarge ? Severity::Warning : Severity::Advice,
         .range = {hover.front().from, hover.back().to},
         .summary = Text::tr("In hover, %1 ran at %2 % and %3 at %4 %.")
                        .arg(highest.second, QString::number(qRound(highest.first)), lowest.second,
                             QString::number(qRound(lowest.first))),
         .advice = advice,
         .evidence = {{Text::tr("Highest minus lowest"), u"%"_s, {}, spread, limit}, plotOfMotors(motors)}});
    return found;
}

} // namespace binnacle::checks
