#include "core/families/roomba/driver/driver.h"

#include "core/base/text.h"
#include "core/world/paced_line.h"

#include <algorithm>

namespace binnacle::roomba {

namespace {
constexpr Duration keepAwakePeriod = 1min;
constexpr Duration steeringPeriod = 5ms;
constexpr Duration idlePeriod = 25ms;

} // namespace

RoombaDriver::RoombaDriver(const RoombaTracker &robotTracker, const DriverSettings &settings)
    : CommandContext(robotTracker, settings)
    , m_keepsAwake(settings.keepsAwake)
{
}

void RoombaDriver::start(Outbox &out)
{
    taskRunner.cancel();
    tunePlayer.cancel(out);
    steps.clear();
    finder.restart(out);
    wakeLine.rest(out);
}

void RoombaDriver::update(Outbox &out)
{
    m_now = out.now();
    wakeLine.update(out);
    steps.run(out);
    if (m_isShuttingDown)
        return;
    // Whether or not the robot did trip, after Start it is in the mode that we show, and it stands still.
    if (tracker.hasUnconfirmedTrip() && steps.isIdle(m_now))
        steps.push({.bytes = encode(Opcode::Start), .pause = modeChangePause});
    taskRunner.update(out);
    tunePlayer.update(out);
    steps.run(out);

    const auto isLineFree = [this] { return steps.isIdle(m_now) && !tracker.isAwaitingReply(); };
    if (isLineFree() && !finder.hasFound()) {
        finder.update(out);
        poller.restart(m_now);
    }
    if (isLineFree() && finder.hasFound()) {
        poller.update(out);
        keepAwake(out);
    }
}

void RoombaDriver::keepAwake(Outbox &out)
{
    if (m_keepsAwake && state().model == Model::Oi && state().mode == Mode::Passive
        && m_now >= wakeLine.lastPulseAt() + keepAwakePeriod)
        wakeLine.pulse(out);
}

std::optional<Timestamp> RoombaDriver::nextDeadline() const
{
    Timestamp next = m_now + (taskRunner.hasMove() ? steeringPeriod : idlePeriod);
    for (const Timestamp time : {steps.pausedUntil(), poller.dueAt(), finder.waitsUntil(), tunePlayer.silentAt(),
                                 wakeLine.nextDeadline().value_or(next)}) {
        if (time > m_now)
            next = std::min(next, time);
    }
    return next;
}

Result<> RoombaDriver::stop(StopScope scope, Outbox &out)
{
    m_now = out.now();
    if (scope == StopScope::Release) {
        steps.halt(out, false);
        if (taskRunner.hasMove())
            taskRunner.cancel();
        return {};
    }
    // A search may have left the port at a rate that the robot does not hear.
    if (!state().isAnswering())
        finder.restart(out);
    steps.halt(out, true);
    taskRunner.cancel();
    tunePlayer.cancel(out);
    m_isShuttingDown = scope == StopScope::Shutdown;
    if (!m_isShuttingDown) {
        const std::optional<StopLimitation> limitation = stopLimitation();
        if (!limitation) {
            endActivity();
            return {};
        }
        // Start is harmless at any rate, and it stops the wheels of a robot that does hear us.
        steps.pushModeChange(Opcode::Start);
        return fail(limitation->reason);
    }
    wakeLine.rest(out);
    if (state().isStreaming)
        steps.push({encode(Opcode::PauseStream, {0})});
    if (!state().isParked)
        steps.pushModeChange(Opcode::Start);
    return {};
}

std::optional<StopLimitation> RoombaDriver::stopLimitation() const
{
    if (state().hasEverAnswered)
        return std::nullopt;
    return StopLimitation{Text::tr("the robot has not answered, so its baud rate is not known")};
}

// As on leaving, a cleaning run goes on, and Start returns the robot to Passive, where its motors stop and it charges.
StopSequence RoombaDriver::emergencyStop() const
{
    const Outputs &outputs = state().outputs;
    if (!outputs.wheels.areTurning() && !outputs.brushes.areRunning())
        return {};
    Bytes bytes = steps.padding();
    if (state().hasAnsweredAtThisBaud())
        append(bytes, Drive().encode());
    if (state().isStreaming)
        append(bytes, encode(Opcode::PauseStream, {0}));
    append(bytes, encode(Opcode::Start));
    return {{bytes}};
}

void RoombaDriver::endActivity()
{
    if (state().isAnswering() && isHostDriven(state().mode) && !state().isModeInDoubt) {
        steps.push({Brushes().encode(state().assumedModel())});
        return;
    }
    // Safe would only trip there, and raise an alert.
    if (state().isAnswering() && state().sensors.isOnCharger() && state().activity == Activity::None)
        return;
    // It may be cleaning, even if only because someone pressed its button, and then it ignores Drive.
    steps.pushPathTo(Mode::Safe);
    steps.push({Drive().encode()});
    steps.pushModeChange(Opcode::Start);
}

bool RoombaDriver::isBusy() const
{
    // After a change of rate the robot either answers or goes stale, and only then can the next command be judged.
    const bool isRateUnconfirmed = state().isAnswering() && !state().hasAnsweredAtThisBaud();
    return isRateUnconfirmed || steps.isBusy(m_now) || taskRunner.isBusy() || tunePlayer.isBusy();
}

Motion RoombaDriver::motion() const
{
    if (taskRunner.hasMove())
        return Motion::Supervised;
    if (steps.plannedWheels().areTurning())
        return Motion::Held;
    return state().activity != Activity::None || state().outputs.brushes.areRunning() ? Motion::Autonomous
                                                                                      : Motion::None;
}

} // namespace binnacle::roomba
