#include "core/flight/checks/check.h"
#include "core/flight/checks/mode_kind.h"
#include "core/flight/checks/tilt.h"

namespace binnacle::checks {

namespace {

/// Looks at the end of one flight, from its take-off until it was disarmed or flew again.
class CrashFinder {
public:
    CrashFinder(const Input &input, std::shared_ptr<const Series> tilt, TimeRange flight, Timestamp end)
        : m_input(input)
        , m_tilt(std::move(tilt))
        // An estimator often diverges in a crash, and a barometer does not.
        , m_height(input.data.firstOf({Quantity::AltitudeBarometer, input.data.height()}))
        , m_flight(flight)
        , m_end(end)
        , m_groundM(Distribution(input[m_height], {{end - 500ms, end + 500ms}}).median())
    {
    }

    [[nodiscard]] std::optional<Finding> find() const
    {
        const TimeRanges reported = intersected(timesOf(Subject::Crash), {{m_flight.from, m_end + 1s}});
        std::optional<Finding> finding = findTumble(!reported.empty());
        if (!finding)
            finding = findHardImpact();
        if (!finding)
            finding = findSuddenStop();
        if (!finding && !reported.empty() && staysDownAfter(reported.back().to)) {
            // ArduPilot waits for two seconds before it says so.
            finding = Finding{.code = "reported",
                              .range = {std::max(m_flight.from, reported.back().from - 2s), m_end},
                              .summary = Text::tr("The vehicle reported a crash.")};
        }
        if (!finding)
            return std::nullopt;
        finding->severity = Severity::Fault;
        if (const QString mode = m_input.data.modeNameAt(finding->range.from - 1s); !mode.isEmpty())
            finding->summary += u' ' + Text::tr("The mode was %1.").arg(mode);
        finding->advice =
            Text::tr("Inspect the frame, motors and propellers. For the cause, look at the seconds before.");
        finding->messages = m_input.messagesOf(Subject::Crash, reported)
            + m_input.messagesOf(Subject::MotorsKilled, {{finding->range.from - 10s, m_end}});
        finding->evidence.push_back(m_input.plotOf({m_height}));
        finding->evidence.push_back(m_input.plotOf({Quantity::Throttle}));
        return finding;
    }

private:
    [[nodiscard]] TimeRanges timesOf(Subject subject) const
    {
        TimeRanges times;
        for (const Complaint &complaint : m_input.complaints) {
            if (complaint.subject == subject && !complaint.isCleared)
                times.push_back({complaint.time, complaint.time});
        }
        return merged(times);
    }

    [[nodiscard]] double heightAt(Timestamp time) const { return recentValue(m_input[m_height], time) - m_groundM; }

    /// Returns whether the vehicle never flew again after this moment.
    [[nodiscard]] bool staysDownAfter(Timestamp time) const
    {
        const TimeRanges later{{std::min(time + 3s, m_end), m_end}};
        const bool hovers = totalLength(later) > 10s && Distribution(m_input[Quantity::Throttle], later).median() > 15
            && Distribution(*m_tilt, later).median() < 30;
        return !hovers && !(Distribution(m_input[m_height], later).usualRange() > 3);
    }

    /// A log that ends in the air has no ground to compare with.
    [[nodiscard]] bool reachesGround() const
    {
        const FlightData &data = m_input.data;
        const double heightM = recentValue(m_input[data.height()], m_end) - groundLevelBefore(data, m_flight.from - 2s);
        const bool liesStill = Distribution(*m_tilt, {{m_end - 1500ms, m_end}}).range() < 10
            && Distribution(m_input[m_height], {{m_end - 1500ms, m_end}}).range() < 1;
        return m_end < data.span.to || !(heightM > limits::heightAtEnd.value) || liesStill;
    }

    [[nodiscard]] Timestamp impactAfter(Timestamp time) const
    {
        // A vehicle that tips over on the ground has been on its legs, or on its side, for a moment by then.
        if (!(heightAt(time) > 1))
            return std::max(m_flight.from, time - 1s);
        const TimeRanges low =
            runsOf(m_input[m_height], {{time, m_end}}, below(m_groundM + std::min(heightAt(time) / 2, 2.0)));
        return low.empty() ? time : low.front().from;
    }

    [[nodiscard]] std::optional<Finding> findTumble(bool isReported) const
    {
        const FlightData &data = m_input.data;
        const Limit &limit = limits::tippedOver;
        const TimeRanges runs = merged(runsOf(*m_tilt, {{m_flight.from, m_end + 1s}}, above(limit.value)), 2s);
        if (runs.empty() || data.airframe.kind == Airframe::Kind::Tailsitter || !reachesGround())
            return std::nullopt;
        const TimeRange &last = runs.back();
        // A plane banks that far, and so does a copter that does aerobatics. Neither comes to rest that way.
        const bool mayBeMeant = !data.airframe.isRotorcraft() || modeKindAt(data, last.from) == ModeKind::Aerobatic;
        const bool liesThere = last.to >= m_end - 500ms;
        // Somebody may pick up a vehicle that has landed and is still armed.
        const bool isCarried = last.from > m_flight.to + 3s || last.from > m_end;
        if (last.length() < limit.time || isCarried || (mayBeMeant && !liesThere && !isReported)
            || !staysDownAfter(last.to))
            return std::nullopt;
        const double fallM = heightAt(last.from);
        const double peakDeg = Distribution(*m_tilt, {last}).highest();
        const QString title = Text::tr("Tilt");
        const QString summary = fallM > 3
            ? Text::tr("The vehicle tilted to %1° and fell %2 m.").arg(qRound(peakDeg)).arg(qRound(fallM))
            : Text::tr("The vehicle tipped over to %1°, on or near the ground.").arg(qRound(peakDeg));
        return Finding{.code = "tumble",
                       .range = {impactAfter(last.from), m_end},
                       .summary = summary,
                       .evidence = {{title, u"°"_s, {{title, m_tilt}}, peakDeg, limit}}};
    }

    [[nodiscard]] std::optional<Finding> findHardImpact() const
    {
        const Series &climb = m_input[Quantity::ClimbRate];
        // A fall goes on after the motors are cut.
        const Timestamp end = std::min(m_end + 10s, m_input.data.span.to);
        const TimeRanges dives = runsOf(climb, {{m_flight.from, end}}, below(-limits::impactSpeed.value));
        if (dives.empty() || !reachesGround())
            return std::nullopt;
        const Series &height = m_input[m_height];
        const double restM = Distribution(height, {{end - 500ms, end}}).median();
        TimeRanges high = runsOf(height, {{m_flight.from, end}}, above(restM + 2));
        const TimeRanges diving = merged(trimmed(dives, 0s, -500ms));
        std::erase_if(high, [&diving](const TimeRange &run) { return !anyContains(diving, run.to); });
        if (high.empty())
            return std::nullopt;
        const Timestamp impact = high.back().to;
        // The height itself must have fallen as fast, and the vehicle must not have flared.
        const double fallM = recentValue(height, impact - 1s) - recentValue(height, impact);
        const double speedMps = -Distribution(climb, {{impact - 1s, impact + 500ms}}).lowest();
        if (!(fallM > 0.7 * limits::impactSpeed.value)
            || Distribution(height, {{std::min(impact + 2s, end), end}}).usualRange() > 3)
            return std::nullopt;
        return Finding{.code = "impact",
                       .range = {impact, std::max(impact, m_end)},
                       .summary =
                           Text::tr("The vehicle hit the ground, sinking at %1.").arg(formatAmount(speedMps, u"m/s"_s)),
                       .evidence = {m_input.plotOf({Quantity::ClimbRate}, -speedMps, limits::impactSpeed.scaled(-1))}};
    }

    /// A plane that flies into the ground at a shallow angle neither sinks fast nor tips over.
    [[nodiscard]] std::optional<Finding> findSuddenStop() const
    {
        const Series &speed = m_input[Quantity::GroundSpeed];
        const Limit &limit = limits::suddenStop;
        const TimeRanges fast = runsOf(speed, {{m_flight.from, m_end}}, above(limit.value));
        if (fast.empty() || !m_input.data.airframe.hasWings() || fast.back().to + limit.time > m_end)
            return std::nullopt;
        const Timestamp impact = fast.back().to;
        if (!(Distribution(speed, {{impact + limit.time, m_end}}).percentile(90) < 2) || !staysDownAfter(impact))
            return std::nullopt;
        const double speedMps = recentValue(speed, impact);
        return Finding{.code = "sudden_stop",
                       .range = {impact, m_end},
                       .summary =
                           Text::tr("The vehicle came to a dead stop from %1.").arg(formatAmount(speedMps, u"m/s"_s)),
                       .evidence = {m_input.plotOf({Quantity::GroundSpeed}, speedMps, limit)}};
    }

    const Input &m_input;
    std::shared_ptr<const Series> m_tilt;
    Quantity m_height;
    TimeRange m_flight;
    Timestamp m_end;
    /// This is the height at which the vehicle ended up.
    double m_groundM;
};

QString takeOffAdvice()
{
    return Text::tr("Check the motors' order and direction, the propellers and the autopilot's orientation.");
}

/// A multirotor whose motors are wrongly ordered flips as it tries to lift off, and so never flies.
std::optional<Finding> findFlipOnTakeOff(const Input &input, const std::shared_ptr<const Series> &tilt,
                                         const TimeRange &armed)
{
    const TimeRanges runs = runsOf(*tilt, {{armed.from, armed.to + 1s}}, above(limits::tippedOver.value));
    if (runs.empty() || !input.data.airframe.isRotorcraft() || runs.back().to < armed.to - 500ms
        || runs.back().from > armed.to)
        return std::nullopt;
    const TimeRanges before{{runs.back().from - 2s, runs.back().from}};
    // A hand that tilts a vehicle on the bench does so slowly, or without propellers.
    const double currentA = Distribution(input[Quantity::BatteryCurrent], before).highest();
    const bool wasLevelUnderPower =
        Distribution(*tilt, before).lowest() < 15 && Distribution(input[Quantity::Throttle], before).highest() > 10;
    if (!wasLevelUnderPower || (currentA > 0.1 && currentA < 2.5))
        return std::nullopt;
    const QString title = Text::tr("Tilt");
    const double peakDeg = Distribution(*tilt, {runs.back()}).highest();
    return Finding{
        .code = "flip",
        .severity = Severity::Fault,
        .range = {runs.back().from, armed.to},
        .summary =
            Text::tr("The vehicle tipped over to %1° under throttle, without having flown.").arg(qRound(peakDeg)),
        .advice = takeOffAdvice(),
        .evidence = {{title, u"°"_s, {{title, tilt}}, peakDeg, limits::tippedOver},
                     input.plotOf({Quantity::Throttle})}};
}

} // namespace

Outcome crash(const Input &input)
{
    const std::shared_ptr<const Series> tilt = tiltOf(input.data);
    Findings found;
    for (const TimeRange &armed : input.phases.armed) {
        const TimeRanges flights = intersected(input.phases.flights, {armed});
        for (std::size_t i = 0; i < flights.size(); ++i) {
            const Timestamp end =
                std::min(flights[i].to + 10s, i + 1 < flights.size() ? flights[i + 1].from : armed.to);
            if (const std::optional<Finding> finding = CrashFinder(input, tilt, flights[i], end).find())
                found.push_back(*finding);
        }
        if (!flights.empty())
            continue;
        if (const std::optional<Finding> flip = findFlipOnTakeOff(input, tilt, armed)) {
            found.push_back(*flip);
        } else if (const QStringList words = input.messagesOf(Subject::Crash, {{armed.from, armed.to + 1s}});
                   !words.isEmpty()) {
            found.push_back({.code = "reported",
                             .severity = Severity::Warning,
                             .range = {armed.to, armed.to},
                             .summary = Text::tr("The vehicle reported a crash, without having flown."),
                             .advice = takeOffAdvice(),
                             .messages = words,
                             .isInFlight = false});
        }
    }
    return tilt->isEmpty() ? foundOr(found, Text::tr("The log has no attitude.")) : found;
}

} // namespace binnacle::checks
