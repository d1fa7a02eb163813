#include "core/families/roomba/driver/task_runner.h"

#include "core/base/text.h"

#include <algorithm>

namespace binnacle::roomba {

namespace {
constexpr Duration wakeTimeLimit = 10s;
constexpr Duration confirmTimeLimit = 800ms;
} // namespace

TaskRunner::TaskRunner(const RoombaTracker &tracker, StepQueue &steps, RobotFinder &finder)
    : m_tracker(tracker)
    , m_steps(steps)
    , m_finder(finder)
{
}

void TaskRunner::start(std::deque<Task> tasks, Outbox &out)
{
    cancel();
    m_tasks = std::move(tasks);
    if (!m_finder.hasFound()) {
        m_finder.call(out);
        m_wakeBy = out.now() + wakeTimeLimit;
    }
}

void TaskRunner::cancel()
{
    // Full on the way to another mode was never asked for, so the robot is not left in it.
    const bool endsInOtherMode = m_tasks.size() > 1 && std::holds_alternative<Mode>(m_tasks.back());
    if (endsInOtherMode && m_steps.plannedMode() == Mode::Full)
        m_steps.pushPathTo(Mode::Passive);
    m_tasks.clear();
    m_wakeBy = m_confirmBy = std::nullopt;
    m_isOnPath = false;
}

void TaskRunner::update(Outbox &out)
{
    while (!m_tasks.empty()) {
        Move *move = std::get_if<Move>(&m_tasks.front());
        const Result<bool> isDone = move ? carryOut(*move, out) : reach(std::get<Mode>(m_tasks.front()), out.now());
        if (!isDone) {
            if (move)
                m_steps.halt(out, false);
            cancel();
            out.reportFailure(isDone.error().message);
        }
        if (!isDone.value_or(false))
            return;
        m_tasks.pop_front();
        m_confirmBy.reset();
        m_isOnPath = false;
    }
}

Result<bool> TaskRunner::reach(Mode goal, Timestamp now)
{
    if (m_wakeBy && !m_finder.hasFound()) {
        if (isDue(m_wakeBy, now))
            return fail(Text::tr("The robot did not wake. Many cables have no wake line: press Clean on the robot."));
        return false;
    }
    m_wakeBy.reset();
    if (!std::exchange(m_isOnPath, true))
        m_steps.pushPathTo(goal);
    if (!m_steps.isIdle(now))
        return false;
    if (!m_confirmBy)
        m_confirmBy = now + confirmTimeLimit + 5 * state().lineDelay;
    const bool canBeRead = state().model != Model::Sci && goal >= Mode::Passive;
    const bool isUnexplained = state().mode != goal && !state().trip;
    if (canBeRead && (state().isModeAssumed || isUnexplained) && !isDue(m_confirmBy, now))
        return false;
    if (state().mode != goal)
        return fail(state().mode == Mode::Passive ? state().whyPassive()
                                                  : Text::tr("The robot did not change its mode."));
    return true;
}

Result<bool> TaskRunner::carryOut(Move &move, Outbox &out)
{
    if (!m_steps.isIdle(out.now()))
        return false;
    const Result<WheelSpeeds> wheels = move.steer(state(), out.now());
    if (!wheels)
        return errorOf(wheels);
    if (*wheels != state().outputs.wheels)
        out.send(Drive::fromWheels(*wheels, state().assumedModel()).encode());
    if (move.isDone())
        out.say(move.report());
    return move.isDone();
}

bool TaskRunner::hasMove() const
{
    return std::ranges::any_of(m_tasks, [](const Task &task) { return std::holds_alternative<Move>(task); });
}

Mode TaskRunner::plannedMode() const
{
    return m_tasks.empty() || m_isOnPath || !std::holds_alternative<Mode>(m_tasks.front())
        ? m_steps.plannedMode()
        : std::get<Mode>(m_tasks.front());
}

} // namespace binnacle::roomba
