#include "core/families/srv1/driver/driver.h"

namespace binnacle::srv1 {

Srv1Driver::Srv1Driver(const Srv1Tracker &robotTracker, Model expectedModel, std::optional<Language> robotLanguage)
    : CommandContext(robotTracker, expectedModel)
    , m_expectedModel(expectedModel)
{
    language = robotLanguage;
    requests.onFound = [this](Outbox &out) { setUp(out); };
}

void Srv1Driver::start(Outbox &out)
{
    requests.restart();
    motionControl.forget(out);
}

void Srv1Driver::update(Outbox &out)
{
    noticeRestart(out);
    m_hasRunProgram = m_hasRunProgram || state.program.isRunning;
    if (isReady()) {
        m_knownBins = state.robot.bins;
        m_ownerOfBins = state.addressed;
    }
    const auto source = [this](Step::Lane lane, Outbox &outbox) -> std::optional<Step> {
        if (lane == Step::Lane::Motion)
            return motionControl.nextStep();
        return lane == Step::Lane::Poll ? poller.nextStep(outbox.now()) : std::nullopt;
    };
    requests.update(out, source);
    motionControl.supervise(out);
}

std::optional<Timestamp> Srv1Driver::nextDeadline() const
{
    return earliest({requests.nextDeadline(), motionControl.nextDeadline()});
}

void Srv1Driver::noticeRestart(Outbox &out)
{
    if (std::exchange(m_seenRestarts, state.restartCount) == state.restartCount)
        return;
    const bool wasBusy = isBusy();
    requests.restart();
    // With other robots in a swarm, the one that we were driving may be none the wiser.
    if (state.swarm.empty())
        motionControl.forget(out);
    else
        motionControl.stop(StopScope::Everything, out);
    if (wasBusy)
        out.reportFailure(Text::tr("The robot restarted"));
}

// A restart can pass unseen, as while the cable is out, so the settings are sent whenever the robot is found again.
void Srv1Driver::setUp(Outbox &out)
{
    if (m_expectedModel != Model::Unknown && std::exchange(m_expectedModel, state.model) != state.model) {
        out.addEvent({out.now(), Event::Severity::Warning, "srv1.other_model",
                      Text::trNoop("The robot is not the model that the address names. Its own word is taken.")});
    }
    // A program leaves the motors as it last set them, and the bins too.
    const bool hasRunProgram = std::exchange(m_hasRunProgram, false);
    if (hasRunProgram)
        motionControl.stop(StopScope::Release, out);
    else
        motionControl.onRobotFound();
    if (!state.hasOneListener())
        return;

    addSetting(request::failsafe(state.model, wantsFailsafe));
    if (const std::optional<SizeChoice> choice = poller.allowedSize(out.now()))
        addSetting({choice->letter});
    if (wantedQuality && offers(state, Feature::Quality))
        addSetting('q' + std::to_string(*wantedQuality));
    if (wantsFastRange && state.model == Model::Arm7)
        addSetting("+");
    // Only a picture tells an early Blackfin, whose vision commands differ, from a later one.
    if (state.model == Model::Blackfin && !state.frame) {
        const auto addBins = [this, hasRunProgram](Outbox &) {
            setUpBins(hasRunProgram);
            return Result<>();
        };
        requests.add({"I", addBins, Step::Lane::SetUp});
    } else {
        setUpBins(hasRunProgram);
    }
}

void Srv1Driver::setUpBins(bool hasRunProgram)
{
    const bool isSameRobot = state.addressed == m_ownerOfBins || state.swarm.empty();
    for (int bin = 0; bin < binCount && offers(state, Feature::Vision) && !requests.lacks("vr"); ++bin) {
        const std::optional<ColorBin> &known = m_knownBins[bin];
        if (hasRunProgram || !isSameRobot || !known || (!known->isUsed() && !state.robot.bins[bin]))
            addSetting(request::vision('r', bin));
        else if (known->isUsed())
            addSetting(request::setBin(state.model, bin, *known));
    }
}

void Srv1Driver::addSetting(std::string request)
{
    requests.add({.request = std::move(request), .lane = Step::Lane::SetUp});
}

Result<> Srv1Driver::stop(StopScope scope, Outbox &out)
{
    if (scope == StopScope::Shutdown)
        requests.beginShutdown();
    return motionControl.stop(scope, out);
}

std::optional<StopLimitation> Srv1Driver::stopLimitation() const
{
    if (!state.program.isRunning || motionControl.hasBreakKey)
        return std::nullopt;
    return StopLimitation{
        Text::tr("a stored program is still running. If it does not quit on \"x\", switch the robot off")};
}

bool Srv1Driver::isReady() const
{
    return requests.isInStep() && !requests.has(Step::Lane::SetUp);
}

bool Srv1Driver::isBusy() const
{
    using enum Step::Lane;
    // A program that quits leaves its motors running, so the link stays open for the stop that must follow.
    if (requests.isShuttingDown())
        return m_hasRunProgram || requests.has(Stop);
    return requests.has(Payload) || requests.has(Stop) || requests.has(Command) || motionControl.isBusy();
}

} // namespace binnacle::srv1
