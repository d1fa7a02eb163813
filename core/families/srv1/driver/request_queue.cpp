#include "core/families/srv1/driver/request_queue.h"

#include "core/base/text.h"

namespace binnacle::srv1 {

using Lane = Step::Lane;

RequestQueue::RequestQueue(const Srv1Tracker &tracker, Model expectedModel)
    : m_tracker(tracker)
    , m_expectedModel(expectedModel)
{
}

void RequestQueue::restart()
{
    m_waiting.clear();
    m_inFlight.reset();
    m_wakeAt.reset();
    m_timesIgnored.clear();
    m_nextProbeAt = {};
    loseStep();
}

void RequestQueue::loseStep()
{
    m_isInStep = false;
    m_unansweredProbes = 0;
    drop(Lane::SetUp);
    drop(Lane::Poll);
}

bool RequestQueue::lacks(std::string_view query) const
{
    const auto ignored = m_timesIgnored.find(std::string(query.substr(0, 2)));
    return ignored != m_timesIgnored.end() && ignored->second >= 2;
}

void RequestQueue::add(Step step)
{
    m_waiting.push_back(std::move(step));
}

void RequestQueue::addNext(Step step)
{
    m_waiting.push_front(std::move(step));
}

void RequestQueue::drop(Lane lane)
{
    std::erase_if(m_waiting, [lane](const Step &step) { return step.lane == lane; });
    if (m_inFlight && m_inFlight->lane == lane)
        m_inFlight.reset();
}

bool RequestQueue::has(Lane lane) const
{
    return (m_inFlight && m_inFlight->lane == lane) || std::ranges::count(m_waiting, lane, &Step::lane) > 0;
}

void RequestQueue::update(Outbox &out, const Source &source)
{
    m_wakeAt.reset();
    while (!m_tracker.isWaiting()) {
        finishStep(out);
        m_inFlight = nextStep(out, source);
        if (!m_inFlight)
            return;
        m_addressedWhenSent = m_tracker.state().addressed;
        const RobotId robot = m_inFlight->robot.value_or(m_addressedWhenSent);
        m_lastSentAt = out.now();
        out.send(asBytes(
            request::addressedTo(m_inFlight->lane == Lane::Payload ? RobotId::None : robot, m_inFlight->request)));
    }
}

void RequestQueue::finishStep(Outbox &out)
{
    if (!m_inFlight)
        return;
    Step step = *std::exchange(m_inFlight, std::nullopt);
    // An id that was announced meanwhile makes the state another robot's, which the answer was not entered in.
    const bool isOvertaken = !step.robot && m_tracker.state().addressed != m_addressedWhenSent;
    if (!m_tracker.wasAnswered() || isOvertaken) {
        retryOrFail(std::move(step), out);
        return;
    }
    if (step.request == "I")
        m_ignoredPictures = 0;
    m_timesIgnored.erase(step.request.substr(0, 2));
    if (step.request == "V") {
        if (const std::string ignored = std::exchange(m_lastIgnored, {}); !ignored.empty() && m_unansweredProbes == 0)
            ++m_timesIgnored[ignored];
        m_isInStep = true;
        m_nextProbeAt = {};
        onFound(out);
    }
    if (const Result<> outcome = step.then ? step.then(out) : Result<>(); !outcome)
        failCommands(outcome.error().message, out);
}

void RequestQueue::retryOrFail(Step step, Outbox &out)
{
    constexpr int probesBeforeGivingUp = 3;
    constexpr int picturesBeforeProbing = 3;
    if (step.lane == Lane::Probe) {
        if (++m_unansweredProbes >= probesBeforeGivingUp && has(Lane::Command))
            failCommands(Text::tr("The robot does not answer"), out);
        return;
    }
    m_lastIgnored = step.robot.value_or(m_tracker.state().addressed) == m_tracker.state().addressed
        ? step.request.substr(0, 2)
        : "";
    // A busy camera ignores a request, and that says nothing about the link.
    if (step.request != "I" || ++m_ignoredPictures % picturesBeforeProbing == 0)
        loseStep();
    else if (step.lane == Lane::SetUp)
        addNext(step);
    if (step.lane == Lane::SetUp || step.lane == Lane::Poll)
        return;
    const RobotId robot = step.robot.value_or(RobotId::None);
    const QString silence = robot == RobotId::None ? Text::tr("The robot does not answer")
                                                   : Text::tr("Robot %1 does not answer").arg(toString(robot));
    const bool triesAgain = step.lane != Lane::Payload && --step.attempts > 0;
    // One silent robot must not keep the rest of a swarm waiting for their stops.
    if (triesAgain && step.lane == Lane::Stop)
        add(std::move(step));
    else if (triesAgain)
        addNext(std::move(step));
    else if (step.lane == Lane::Stop)
        out.reportFailure(Text::tr("%1: the stop was sent, but not confirmed").arg(silence));
    else if (step.lane != Lane::Motion)
        failCommands(silence, out);
}

void RequestQueue::failCommands(const QString &reason, Outbox &out)
{
    drop(Lane::Payload);
    drop(Lane::Command);
    out.reportFailure(reason);
}

std::optional<Step> RequestQueue::take(Lane lane)
{
    const auto found = std::ranges::find(m_waiting, lane, &Step::lane);
    if (found == m_waiting.end())
        return std::nullopt;
    Step step = std::move(*found);
    m_waiting.erase(found);
    return step;
}

std::optional<Step> RequestQueue::nextStep(Outbox &out, const Source &source)
{
    if (const auto payload = std::ranges::find(m_waiting, Lane::Payload, &Step::lane); payload != m_waiting.end()) {
        if (out.now() >= m_lastSentAt + payload->pause)
            return take(Lane::Payload);
        wakeAt(m_lastSentAt + payload->pause);
        return std::nullopt;
    }
    if (std::optional<Step> stop = take(Lane::Stop))
        return stop;
    if (m_isShuttingDown && !m_tracker.state().program.isRunning)
        return std::nullopt;
    if (m_isInStep && m_tracker.state().program.isRunning)
        loseStep();
    if (!m_isInStep)
        return nextProbe(out);
    for (const Lane lane : {Lane::SetUp, Lane::Motion, Lane::Command, Lane::Poll}) {
        if (std::optional<Step> step = take(lane))
            return step;
        if (std::optional<Step> step = source(lane, out)) {
            step->lane = lane;
            step->attempts = 1;
            return step;
        }
    }
    return std::nullopt;
}

std::optional<Step> RequestQueue::nextProbe(Outbox &out)
{
    constexpr Duration probeInterval = 1s;
    constexpr Duration silenceFirst = 100ms;
    const State &state = m_tracker.state();
    if (state.program.isRunning && !state.program.isProbed && !state.program.wasAskedToStop)
        return std::nullopt;
    // A line that is never silent is probed all the same.
    const Timestamp quietAt = std::min(m_tracker.lastByteTime() + silenceFirst, m_lastSentAt + probeInterval);
    if (const Timestamp due = std::max(m_nextProbeAt, quietAt); out.now() < due) {
        wakeAt(due);
        return std::nullopt;
    }
    m_nextProbeAt = out.now() + probeInterval;
    if (state.program.isRunning && state.model == Model::Blackfin && state.program.output.ends_with("picoc> "))
        out.send(Bytes{escapeKey});
    Step probe{.request = "V", .lane = Lane::Probe};
    if (m_unansweredProbes < 3 || m_unansweredProbes % 2 == 0 || state.program.isRunning)
        return probe;

    // A Blackfin reads `@FFV` as a failsafe with two high speeds, so it goes only to a known ARM7.
    if ((state.model == Model::Unknown ? m_expectedModel : state.model) == Model::Arm7)
        probe.robot = state.addressed == RobotId::None ? RobotId::Everyone : RobotId::None;
    else if (m_unansweredProbes % 4 == 3)
        out.send(Bytes{escapeKey}); // A Blackfin may be at its interpreter's prompt.
    return probe;
}

} // namespace binnacle::srv1
