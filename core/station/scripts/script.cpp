#include "core/station/scripts/script.h"

#include "core/base/text.h"

#include <QScopedValueRollback>

namespace binnacle {
namespace {

/// A robot has sent all its usual values by this time.
constexpr Duration firstValuesTime = 3s;

void stopDevice(LiveSession &device)
{
    if (device.status().link == LiveStatus::LinkState::Open)
        device.submit({u"stop"_s});
}

Motion motionOf(const Command &command, const LiveSession &device)
{
    return (*device.family().findCommand(command.verb))->motion;
}

} // namespace

Script::Script(std::vector<ScriptStep> steps, const std::vector<LiveSession *> &devices, Supervision supervision,
               QObject *parent)
    : QObject(parent)
    , m_steps(std::move(steps))
    , m_devices(devices.begin(), devices.end())
    , m_supervision(supervision)
{
    Q_ASSERT(!m_steps.empty());
    m_stepTimer.setSingleShot(true);
    m_stepTimer.callOnTimeout(this, &Script::runNextStep);
    m_waitTimer.setSingleShot(true);
    m_waitTimer.setTimerType(Qt::PreciseTimer);
    m_waitTimer.callOnTimeout(this, &Script::onTimeUp);
    for (std::size_t place = 0; place < m_steps.size(); ++place) {
        for (LiveSession *device : m_steps[place].devices) {
            if (m_steps[place].condition)
                m_conditions.emplace(place, ScriptCondition(*device, *m_steps[place].condition));
        }
    }
    for (LiveSession *device : devices)
        watch(device);
}

void Script::watch(LiveSession *device)
{
    connect(device, &Session::updated, this, &Script::startIfReady);
    connect(device, &Session::updated, this, &Script::checkConditions);
    connect(device, &Session::replied, this, [this, device](const Reply &reply) { onReply(device, reply); });
    if (m_supervision == Supervision::None)
        return;
    connect(device, &Session::updated, this, [this, device] { supervise(*device); });
    connect(device, &LiveSession::interrupted, this, [this, device] {
        if (!m_isCommanding)
            failWith(tr("%1 was stopped, or taken over").arg(device->name()));
    });
    connect(device, &LiveSession::eventRaised, this, [this, device](const Event &event) {
        const bool hasGivenUp = event.severity == Event::Severity::Fault && m_lasting.contains(device)
            && device->status().motion == Motion::None;
        if (event.code == leaseExpiredCode || hasGivenUp)
            failWith(device->name() + u": "_s + event.text());
    });
}

void Script::supervise(const LiveSession &device)
{
    if (!m_hasStarted)
        return;
    // A robot may be silent on purpose, as when the script has put it to sleep.
    const bool isReliedOn = m_lasting.contains(&device) || m_conditionSince;
    const Summary summary = device.tracker().summary(device.now());
    if (device.status().link != LiveStatus::LinkState::Open)
        failWith(tr("The link to %1 was lost").arg(device.name()));
    else if (isReliedOn && summary.contact == Summary::Contact::Stale)
        failWith(device.name() + u": "_s + summary.text);
}

void Script::startIfReady()
{
    if (m_hasStarted || m_hasFinished)
        return;
    const auto isReady = [](const QPointer<LiveSession> &device) { return device && device->status().isReady; };
    // Help needs no robot.
    const bool onlyAsksForHelp =
        std::ranges::all_of(m_steps, [](const ScriptStep &step) { return step.command.verb == u"help"; });
    if (!onlyAsksForHelp && !std::ranges::all_of(m_devices, isReady))
        return;
    m_readyAt = m_readyAt.value_or(currentTime());
    for (const auto &[place, condition] : m_conditions) {
        if (condition.isLoading())
            return;
        if (!condition.unknownName().isEmpty()) {
            if (currentTime() - *m_readyAt > firstValuesTime) {
                m_place = place;
                failForField(condition);
            }
            return;
        }
    }
    m_hasStarted = true;
    runNextStep();
}

void Script::runNextStep()
{
    m_place = m_nextPlace++;
    const ScriptStep &step = currentStep();
    emit lineReached(step.line);
    switch (step.kind) {
    case ScriptStep::Kind::Command: runCommand(step); return;
    case ScriptStep::Kind::WaitUntil:
        for (auto [each, end] = m_conditions.equal_range(m_place); each != end; ++each)
            each->second.begin();
        m_conditionSince = currentTime();
        [[fallthrough]];
    case ScriptStep::Kind::Wait:
        wakeResting();
        m_waitTimer.start(std::chrono::ceil<std::chrono::milliseconds>(step.duration));
        checkConditions();
        return;
    case ScriptStep::Kind::Repeat: m_roundsLeft[m_place] = step.repeatCount; break;
    case ScriptStep::Kind::End:
        if (--m_roundsLeft[step.repeatPlace] > 0)
            m_nextPlace = step.repeatPlace + 1;
        break;
    }
    finishStep();
}

void Script::runCommand(const ScriptStep &step)
{
    const QScopedValueRollback commanding(m_isCommanding, true);
    for (const QPointer<LiveSession> &device : step.devices) {
        if (!device)
            continue;
        const Motion motion = motionOf(step.command, *device);
        if (motion != Motion::None)
            m_moved.insert(device);
        if (motion != Motion::None || step.command.verb == u"stop")
            m_resting.erase(device);
        if (motion == Motion::Held || motion == Motion::Supervised)
            m_lasting[device] = step.command;
        m_awaited.emplace(device, device->submitAndHold(step.command));
    }
}

void Script::finishStep()
{
    m_waitTimer.stop();
    m_conditionSince.reset();
    if (m_nextPlace == m_steps.size()) {
        abandon();
        emit succeeded();
    } else if (m_isStepping) {
        m_isPaused = true;
        endLastingMotion();
        emit lineReached(m_steps[m_nextPlace].line);
    } else {
        // The event loop gets a turn, so that even an empty loop can be stopped.
        m_stepTimer.start();
    }
}

void Script::resume()
{
    if (std::exchange(m_isPaused, false))
        runNextStep();
}

void Script::wakeResting()
{
    const QScopedValueRollback commanding(m_isCommanding, true);
    for (const QPointer<LiveSession> &device : m_devices) {
        if (const auto resting = m_resting.extract(device))
            device->submitAndHold(m_lasting[device] = resting.mapped());
    }
}

void Script::onReply(LiveSession *device, const Reply &reply)
{
    if (m_awaited.erase({device, reply.command}) == 0)
        return;
    if (!reply.outcome) {
        const Error &error = reply.outcome.error();
        failWith(u"%1: %2: %3"_s.arg(device->name(), currentStep().command.toString(), error.message), error.cause);
        return;
    }
    // A turn has ended by now, a drive may have been replaced, and following goes on.
    if (const Motion now = device->status().motion;
        now != Motion::Held && now != Motion::Supervised && m_lasting.erase(device) > 0) {
        const QScopedValueRollback commanding(m_isCommanding, true);
        device->release();
    }
    if (!reply.outcome->isEmpty())
        emit said(*reply.outcome);
    if (m_awaited.empty())
        finishStep();
}

void Script::checkConditions()
{
    if (!m_conditionSince)
        return;
    const bool isOverdue = currentTime() - *m_conditionSince > firstValuesTime;
    bool hasFreshValue = false;
    for (auto [each, end] = m_conditions.equal_range(m_place); each != end; ++each) {
        ScriptCondition &condition = each->second;
        if (condition.hasBeenTrue()) {
            finishStep();
            return;
        }
        hasFreshValue = hasFreshValue || condition.hasValueWithin(firstValuesTime);
        if (isOverdue && !hasFreshValue && !condition.unknownName().isEmpty()) {
            failForField(condition);
            return;
        }
    }
    if (isOverdue && !hasFreshValue && !m_lasting.empty())
        failWith(tr("%1 has no value, so the robot must not drive on").arg(currentStep().condition->text()));
}

void Script::failForField(const ScriptCondition &condition)
{
    failWith(tr("%1 has no field %2").arg(condition.device()->name(), condition.unknownName()),
             Error::Cause::WrongUsage);
}

void Script::onTimeUp()
{
    const ScriptStep &step = currentStep();
    if (step.condition)
        failWith(tr("%1 did not come true within %2 s")
                     .arg(step.condition->text(), QString::number(toSeconds(step.duration))));
    else
        finishStep();
}

void Script::failWith(const QString &message, Error::Cause cause)
{
    if (m_hasFinished)
        return;
    if (m_supervision == Supervision::Full)
        stop();
    else
        abandon();
    emit failed({{message, cause}, currentStep().line});
}

void Script::endLastingMotion()
{
    const QScopedValueRollback commanding(m_isCommanding, true);
    for (const QPointer<LiveSession> &device : m_devices) {
        const auto lasting = m_lasting.extract(device);
        if (!lasting)
            continue;
        m_resting[device] = lasting.mapped();
        device->release();
        if (m_supervision == Supervision::Full && motionOf(lasting.mapped(), *device) == Motion::Supervised)
            stopDevice(*device);
    }
}

void Script::abandon()
{
    m_hasFinished = true;
    m_isPaused = false;
    m_stepTimer.stop();
    m_waitTimer.stop();
    m_conditionSince.reset();
    m_awaited.clear();
    endLastingMotion();
}

void Script::stop()
{
    abandon();
    for (const QPointer<LiveSession> &device : m_devices) {
        if (m_moved.erase(device) > 0)
            stopDevice(*device);
    }
}

} // namespace binnacle
