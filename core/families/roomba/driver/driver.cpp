#include "core/families/roomba/driver/driver.h"

namespace binnacle::roomba {

namespace {
constexpr Duration keepAwakePeriod = 1min;
constexpr Duration steeringPeriod = 5ms;
constexpr Duration idlePeriod = 25ms;
} // namespace

RoombaDriver::RoombaDriver(const RoombaTracker &tracker, const DriverSettings &settings)
    : m_tracker(tracker)
    , m_steps(tracker)
    , m_wakeLine(settings.wiring)
    , m_finder(tracker, m_steps, m_wakeLine, settings.bauds)
    , m_poller(tracker)
    , m_pilot(tracker, m_steps, m_finder)
    , m_jukebox(tracker, m_steps)
    , m_keepsAwake(settings.keepsAwake)
    , m_canChangeBaud(settings.canChangeBaud)
{
}

void RoombaDriver::start(Outbox &out)
{
    m_pilot.cancel();
    m_jukebox.cancel(out);
    m_steps.clear();
    m_finder.restart(out);
    m_wakeLine.rest(out);
}

void RoombaDriver::update(Outbox &out)
{
    m_now = out.now();
    m_wakeLine.update(out);
    m_steps.run(out);
    if (m_isLeaving)
        return;
    // Whether or not the robot did trip, after Start it is in the mode that we show, and it stands still.
    if (m_tracker.hasUnconfirmedTrip() && m_steps.isIdle(m_now))
        m_steps.push({.bytes = encode(Opcode::Start), .pause = modeChangePause});
    m_pilot.update(out);
    m_jukebox.update(out);
    m_steps.run(out);

    const auto isLineFree = [this] { return m_steps.isIdle(m_now) && !m_tracker.isAwaitingReply(); };
    if (isLineFree() && !m_finder.hasFound()) {
        m_finder.update(out);
        m_poller.restart(m_now);
    }
    if (isLineFree() && m_finder.hasFound()) {
        m_poller.update(out);
        keepAwake(out);
    }
}

void RoombaDriver::keepAwake(Outbox &out)
{
    if (m_keepsAwake && state().dialect == Dialect::Oi && state().mode == Mode::Passive
        && m_now >= m_wakeLine.lastPulseAt() + keepAwakePeriod)
        m_wakeLine.pulse(out);
}

Deadline RoombaDriver::nextDeadline() const
{
    Timestamp next = m_now + (m_pilot.hasMove() ? steeringPeriod : idlePeriod);
    for (const Timestamp time : {m_steps.pausedUntil(), m_poller.dueAt(), m_finder.waitsUntil(), m_jukebox.silentAt(),
                                 m_wakeLine.nextDeadline().value_or(next)}) {
        if (time > m_now)
            next = std::min(next, time);
    }
    return next;
}

Result<> RoombaDriver::stop(StopScope scope, Outbox &out)
{
    m_now = out.now();
    if (scope == StopScope::Release) {
        m_steps.halt(out, false);
        if (m_pilot.hasMove())
            m_pilot.cancel();
        return {};
    }
    // A search may have left the port at a rate that the robot does not hear.
    if (!state().isAnswering())
        m_finder.restart(out);
    m_steps.halt(out, true);
    m_pilot.cancel();
    m_jukebox.cancel(out);
    m_isLeaving = scope == StopScope::Leaving;
    if (!m_isLeaving) {
        const std::optional<StopLimitation> limitation = stopLimitation();
        if (!limitation) {
            endChore();
            return {};
        }
        // Start is harmless at any rate, and it stops the wheels of a robot that does hear us.
        m_steps.pushModeChange(Opcode::Start);
        return fail(limitation->reason);
    }
    m_wakeLine.rest(out);
    if (state().isStreaming)
        m_steps.push({encode(Opcode::PauseStream, {0})});
    if (!state().isParked)
        m_steps.pushModeChange(Opcode::Start);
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
    Bytes bytes = m_steps.padding();
    if (state().hasAnsweredAtThisBaud())
        append(bytes, Drive().encode());
    if (state().isStreaming)
        append(bytes, encode(Opcode::PauseStream, {0}));
    append(bytes, encode(Opcode::Start));
    return {{bytes}};
}

void RoombaDriver::endChore()
{
    if (state().isAnswering() && isHostDriven(state().mode) && !state().isModeInDoubt) {
        m_steps.push({Brushes().encode(state().spokenDialect())});
        return;
    }
    // Safe would only trip there, and raise an alert.
    if (state().isAnswering() && state().sensors.isOnCharger() && state().chore == Chore::None)
        return;
    // It may be cleaning, even if only because someone pressed its button, and then it ignores Drive.
    m_steps.pushPathTo(Mode::Safe);
    m_steps.push({Drive().encode()});
    m_steps.pushModeChange(Opcode::Start);
}

bool RoombaDriver::isBusy() const
{
    // After a change of rate the robot either answers or goes stale, and only then can the next command be judged.
    const bool isRateUnconfirmed = state().isAnswering() && !state().hasAnsweredAtThisBaud();
    return isRateUnconfirmed || m_steps.isBusy(m_now) || m_pilot.isBusy() || m_jukebox.isBusy();
}

Motion RoombaDriver::motion() const
{
    if (m_pilot.hasMove())
        return Motion::Supervised;
    if (m_steps.plannedWheels().areTurning())
        return Motion::Held;
    return state().chore != Chore::None || state().outputs.brushes.areRunning() ? Motion::Autonomous : Motion::None;
}

} // namespace binnacle::roomba
