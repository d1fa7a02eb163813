#include "core/families/srv1/driver/driver.h"

namespace binnacle::srv1 {

Srv1Driver::Srv1Driver(const Srv1Tracker &tracker, Model expectedModel, std::optional<Language> language)
    : m_context(tracker, expectedModel)
    , m_expectedModel(expectedModel)
{
    m_context.language = language;
    m_context.requests.onFound = [this](Outbox &out) { setUp(out); };
}

void Srv1Driver::start(Outbox &out)
{
    m_context.requests.restart();
    m_context.motionControl.forget(out);
}

void Srv1Driver::update(Outbox &out)
{
    noticeRestart(out);
    m_hasRunProgram = m_hasRunProgram || m_context.state.program.isRunning;
    if (isReady()) {
        m_knownBins = m_context.state.robot.bins;
        m_ownerOfBins = m_context.state.addressed;
    }
    const auto source = [this](Step::Lane lane, Outbox &outbox) -> std::optional<Step> {
        if (lane == Step::Lane::Motion)
            return m_context.motionControl.nextStep();
        return lane == Step::Lane::Poll ? m_context.poller.nextStep(outbox.now()) : std::nullopt;
    };
    m_context.requests.update(out, source);
    m_context.motionControl.supervise(out);
}

std::optional<Timestamp> Srv1Driver::nextDeadline() const
{
    return earliest({m_context.requests.nextDeadline(), m_context.motionControl.nextDeadline()});
}

void Srv1Driver::noticeRestart(Outbox &out)
{
    if (std::exchange(m_seenRestarts, m_context.state.restartCount) == m_context.state.restartCount)
        return;
    const bool wasBusy = isBusy();
    m_context.requests.restart();
    // With other robots in a swarm, the one that we were driving may be none the wiser.
    if (m_context.state.swarm.empty())
        m_context.motionControl.forget(out);
    else
        m_context.motionControl.stop(StopScope::Everything, out);
    if (wasBusy)
        out.reportFailure(Text::tr("The robot restarted"));
}

// A restart can pass unseen, as while the cable is out, so the settings are sent whenever the robot is found again.
void Srv1Driver::setUp(Outbox &out)
{
    const State &state = m_context.state;
    if (m_expectedModel != Model::Unknown && std::exchange(m_expectedModel, state.model) != state.model) {
        out.note(notes::event(Event::Severity::Warning,
                              Text::tr("The robot is not the model that the address names. Its own word is taken.")));
    }
    // A program leaves the motors as it last set them, and the bins too.
    const bool hasRunProgram = std::exchange(m_hasRunProgram, false);
    if (hasRunProgram)
        m_context.motionControl.stop(StopScope::Release, out);
    else
        m_context.motionControl.onRobotFound();
    if (!state.hasOneListener())
        return;

    addSetting(request::failsafe(state.model, m_context.wantsFailsafe));
    if (const std::optional<SizeChoice> choice = m_context.poller.allowedSize(out.now()))
        addSetting({choice->letter});
    if (m_context.wantedQuality && offers(state, Feature::Quality))
        addSetting('q' + std::to_string(*m_context.wantedQuality));
    if (m_context.wantsFastRange && state.model == Model::Arm7)
        addSetting("+");
    // Only a picture tells an early Blackfin, whose vision commands differ, from a later one.
    if (state.model == Model::Blackfin && !state.frame) {
        const auto addBins = [this, hasRunProgram](Outbox &) {
            setUpBins(hasRunProgram);
            return Result<>();
        };
        m_context.requests.add({"I", addBins, Step::Lane::SetUp});
    } else {
        setUpBins(hasRunProgram);
    }
}

void Srv1Driver::setUpBins(bool hasRunProgram)
{
    const State &state = m_context.state;
    const bool isSameRobot = state.addressed == m_ownerOfBins || state.swarm.empty();
    for (int bin = 0; bin < binCount && offers(state, Feature::Vision) && !m_context.requests.lacks("vr"); ++bin) {
        const std::optional<ColorBin> &known = m_knownBins[bin];
        if (hasRunProgram || !isSameRobot || !known || (!known->isUsed() && !state.robot.bins[bin]))
            addSetting(request::vision('r', bin));
        else if (known->isUsed())
            addSetting(request::setBin(state.model, bin, *known));
    }
}

void Srv1Driver::addSetting(std::string request)
{
    m_context.requests.add({.request = std::move(request), .lane = Step::Lane::SetUp});
}

Result<> Srv1Driver::execute(const Command &command, Outbox &out)
{
    const Handler &handler =
        *std::ranges::find(m_handlers, command.verb, [](const Handler &each) { return each.spec.verb; });
    return (handler.worksAnyTime ? Result<>() : takesCommands(m_context.state))
        .and_then([&] { return handler.needs ? offers(m_context.state, *handler.needs) : Result<>(); })
        .and_then([&] { return handler.run(m_context, command, out); });
}

Result<> Srv1Driver::stop(StopScope scope, Outbox &out)
{
    if (scope == StopScope::Shutdown)
        m_context.requests.beginShutdown();
    return m_context.motionControl.stop(scope, out);
}

std::optional<StopLimitation> Srv1Driver::stopLimitation() const
{
    if (!m_context.state.program.isRunning)
        return std::nullopt;
    return StopLimitation{
        Text::tr("a stored program is still running. If it does not quit on \"x\", switch the robot off")};
}

bool Srv1Driver::isReady() const
{
    return m_context.requests.isInStep() && !m_context.requests.has(Step::Lane::SetUp);
}

bool Srv1Driver::isBusy() const
{
    using enum Step::Lane;
    const RequestQueue &requests = m_context.requests;
    // A program that quits leaves its motors running, so the link stays open for the stop that must follow.
    if (requests.isShuttingDown())
        return m_hasRunProgram || requests.has(Stop);
    return requests.has(Payload) || requests.has(Stop) || requests.has(Command) || m_context.motionControl.isBusy();
}

} // namespace binnacle::srv1
