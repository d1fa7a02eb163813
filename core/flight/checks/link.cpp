#include "core/flight/checks/check.h"
#include "core/flight/checks/lost_signal.h"

namespace binnacle::checks {

namespace {

QString linkAdvice()
{
    return Text::tr(
        "Raise the ground antenna, keep it in sight of the vehicle, and move sources of noise away from both radios.");
}

std::optional<Finding> judgeRadioMargin(const Input &input)
{
    using enum Quantity;
    // A SiK radio counts about two steps to a decibel. Other radios send no noise floor.
    const std::shared_ptr<const Series> margin = transformed(input[LinkSignal], [&input](const Sample &signal) {
        const double noise = recentValue(input[LinkNoise], signal.time);
        return noise > 0 && signal.value > 0 ? (signal.value - noise) / 2 : std::nan("");
    });
    const TimeRanges runs = input.runsBelow(*margin, limits::radioMargin);
    if (runs.empty() || !(Distribution(*margin, {input.data.span}).highest() > 10))
        return std::nullopt;
    const QString title = Text::tr("Signal above the noise");
    return during(
        runs,
        {.code = "weak",
         .summary =
             Text::tr("The telemetry signal was barely above the noise for %1.").arg(formatLength(totalLength(runs))),
         .advice = linkAdvice(),
         .evidence = {{title, u"dB"_s, {{title, margin}}, Distribution(*margin, runs).lowest(), limits::radioMargin}}});
}

} // namespace

Outcome link(const Input &input)
{
    using enum Quantity;
    const FlightData &data = input.data;
    TimeRanges lost = data.isOnboard
        ? timesLost(input, input[LinkLost], limits::linkLost)
        : lastingAtLeast(intersected(data.silences, input.flights), fromSeconds(limits::linkLost.value));
    std::ranges::copy(input.complaintTimes(Subject::Link), std::back_inserter(lost));
    lost = merged(lost);
    Findings found;
    if (!lost.empty()) {
        const Duration longest = longestLength(lost);
        Finding finding{.code = "lost",
                        .severity = input.hasFailsafeInFlight(Subject::Link) ? Severity::Fault : Severity::Warning,
                        .summary = Text::tr("The vehicle reported that it had lost the ground station."),
                        .advice = linkAdvice(),
                        .evidence = {input.plotOf({LinkLost}), input.plotOf({LinkSignal, LinkRemoteSignal, LinkNoise})},
                        .messages = input.messagesOf(Subject::Link, input.flights)};
        if (toSeconds(longest) >= limits::linkLost.value) {
            finding.summary = (data.isOnboard ? Text::tr("The vehicle heard no ground station for %1.")
                                              : Text::tr("Nothing was recorded from the vehicle for %1 in flight."))
                                  .arg(formatLength(totalLength(lost)));
            finding.evidence.push_back({Text::tr("Longest silence"), u"s"_s, {}, toSeconds(longest), limits::linkLost});
        }
        found.push_back(during(lost, finding));
    } else if (const std::optional<Finding> weak = judgeRadioMargin(input)) {
        found.push_back(*weak);
    }
    const bool wasInUse =
        !data.isOnboard || !input[LinkSignal].isEmpty() || Distribution(input[LinkLost], {data.span}).lowest() == 0;
    return wasInUse ? found : foundOr(found, Text::tr("The log shows no telemetry link in use."));
}

} // namespace binnacle::checks
