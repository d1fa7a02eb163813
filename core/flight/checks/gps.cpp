#include "core/flight/checks/check.h"
#include "core/flight/checks/mode_kind.h"

namespace binnacle::checks {

namespace {

QString gpsAdvice()
{
    return Text::tr("Give the antenna a clear sky, away from other electronics. If the position wanders, switch to a "
                    "mode that needs none.");
}

bool reliedOnPosition(const Input &input, const TimeRanges &times)
{
    return std::ranges::any_of(
        times, [&input](const TimeRange &range) { return modeKindAt(input.data, range.from) >= ModeKind::Assisted; });
}

/// The receiver may also fall silent, which only the vehicle's own log can tell from a poor link.
TimeRanges timesWithoutFix(const Input &input)
{
    const Series &fix = input[Quantity::GpsFix];
    const TimeRanges fixed = statesOf(fix, input.data.span.to, above(limits::gpsFix.value - 0.5));
    TimeRanges lost = subtracted({{fixed.front().from, input.data.span.to}}, fixed);
    for (std::size_t i = 0; input.data.isOnboard && i < fix.size(); ++i) {
        const TimeRange step{fix[i].time, i + 1 < fix.size() ? fix[i + 1].time : input.data.span.to};
        if (step.length() > 5s && fix[i].value >= limits::gpsFix.value)
            std::ranges::copy(lastingAtLeast(subtracted({step}, input.data.silences), 5s), std::back_inserter(lost));
    }
    const TimeRanges covered =
        runsOf(input[Quantity::SecondGpsFix], {input.data.span}, above(limits::gpsFix.value - 0.5));
    return lastingAtLeast(intersected(subtracted(merged(lost), covered), input.judged), limits::gpsFix.time);
}

std::optional<Finding> judgeFixLoss(const Input &input)
{
    const TimeRanges lost = timesWithoutFix(input);
    if (lost.empty())
        return std::nullopt;
    // Indoors a weak fix comes and goes, and nothing rests on it.
    const bool wasOutdoors =
        input.data.airframe.canFly() && Distribution(input[Quantity::Altitude], lost).highest() > 10;
    return during(
        lost,
        {.code = "lost",
         .severity = wasOutdoors || reliedOnPosition(input, lost) ? Severity::Fault : Severity::Warning,
         .summary = Text::tr("The GPS had no 3D fix for %1.").arg(formatLength(totalLength(lost))),
         .advice = gpsAdvice(),
         .evidence = {input.plotOf({Quantity::GpsFix}, {}, limits::gpsFix), input.plotOf({Quantity::GpsSatellites})}});
}

std::optional<Finding> judgeFixQuality(const Input &input)
{
    using enum Quantity;
    const TimeRanges fixed = runsOf(input[GpsFix], input.judged, above(limits::gpsFix.value - 0.5));
    // A receiver that loses half of its satellites is shaded or jammed, however many are left.
    const double halfUsual = std::floor(input.valuesOf(GpsSatellites).percentile(75) / 2);
    const Limit fewest =
        halfUsual > limits::satellites.value ? Limit{halfUsual, Limit::Source::Binnacle, 2s} : limits::satellites;
    for (const auto &[quantity, limit] : {std::pair(GpsHdop, limits::hdopHigh),
                                          std::pair(GpsAccuracy, limits::gpsError), std::pair(GpsSatellites, fewest)}) {
        const bool isCount = quantity == GpsSatellites;
        const TimeRanges runs = lastingAtLeast(
            runsOf(input[quantity], fixed, isCount ? below(limit.value) : above(limit.value)), limit.time);
        const Distribution values(input[quantity], runs);
        // Some receivers and simulators give no count of satellites, and write 0.
        if (runs.empty() || values.highest() == 0)
            continue;
        return during(runs,
                      {.code = "poor",
                       .severity = reliedOnPosition(input, runs) ? Severity::Warning : Severity::Advice,
                       .summary = Text::tr("The GPS fix was poor for %1.").arg(formatLength(totalLength(runs))),
                       .advice = gpsAdvice(),
                       .evidence = {input.plotOf({quantity}, isCount ? values.lowest() : values.highest(), limit)}});
    }
    const double hdop = input.valuesOf(GpsHdop).median();
    if (!(hdop > limits::hdopRaised.value))
        return std::nullopt;
    return during(input.judged,
                  {.code = "poor",
                   .summary = Text::tr("The satellites in view gave a weak fix for half of the flight."),
                   .advice = gpsAdvice(),
                   .evidence = {input.plotOf({GpsHdop}, hdop, limits::hdopRaised)}});
}

} // namespace

Outcome gpsQuality(const Input &input)
{
    if (input.data.airframe.kind == Airframe::Kind::Submarine)
        return fail(Text::tr("A submarine loses the GPS whenever it dives."));
    const Series &fix = input[Quantity::GpsFix];
    const bool hadFix = !input.flights.empty()
        && Distribution(fix, {{input.flights.front().from - 30s, input.flights.back().to}}).highest()
            >= limits::gpsFix.value;
    Findings found;
    for (const auto judge : {judgeFixLoss, judgeFixQuality}) {
        if (const std::optional<Finding> finding = hadFix ? judge(input) : std::nullopt)
            found.push_back(*finding);
    }
    const TimeRanges glitches = input.complaintTimes(Subject::Gps);
    const bool wasSerious = input.hasFailsafeInFlight(Subject::Gps) || longestLength(glitches) >= 5s;
    input.addComplaints(
        Subject::Gps,
        {.code = "glitch",
         .severity = wasSerious && reliedOnPosition(input, glitches) ? Severity::Fault : Severity::Warning,
         .summary = Text::tr("The vehicle reported that the GPS position jumped or was lost."),
         .advice = gpsAdvice(),
         .evidence = {input.plotOf({Quantity::GpsHdop}), input.plotOf({Quantity::GpsSatellites})}},
        found);
    input.addGroundComplaints(Subject::Gps, gpsAdvice(),
                              {input.plotOf({Quantity::GpsHdop}), input.plotOf({Quantity::GpsSatellites})}, found);
    if (hadFix)
        return found;
    return foundOr(found, fix.isEmpty() ? Text::tr("The log has no GPS.") : Text::tr("The GPS never had a fix."));
}

Outcome gpsJamming(const Input &input)
{
    using enum Quantity;
    Finding finding{.code = "jamming",
                    .severity = Severity::Warning,
                    .summary = Text::tr("The GPS receiver reported jamming or spoofing."),
                    .advice = Text::tr("Move USB 3 devices, cameras and radios away from the antenna. If it happens in "
                                       "one place only, the source is on the ground.")};
    if (const TimeRanges runs = lastingAtLeast(runsOf(input[GpsJammed], input.judged, above(0)), 1s); !runs.empty()) {
        finding.evidence = {input.plotOf({GpsJammed}), input.plotOf({GpsNoise})};
        return Findings{during(runs, finding)};
    }
    if (const TimeRanges runs = input.runsAbove(input[GpsNoise], limits::jammingIndicator); !runs.empty()) {
        finding.summary =
            Text::tr("The GPS receiver saw strong interference for %1.").arg(formatLength(totalLength(runs)));
        finding.evidence = {
            input.plotOf({GpsNoise}, Distribution(input[GpsNoise], runs).highest(), limits::jammingIndicator)};
        return Findings{during(runs, finding)};
    }
    Findings found;
    input.addComplaints(Subject::GpsJamming, finding, found);
    const bool isMeasured = !input[GpsJammed].isEmpty() || input.valuesOf(GpsNoise).highest() > 0;
    return isMeasured ? found : foundOr(found, Text::tr("The GPS receiver reports nothing about jamming."));
}

} // namespace binnacle::checks
