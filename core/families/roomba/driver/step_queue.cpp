#include "core/families/roomba/driver/step_queue.h"

#include "core/families/roomba/tracker/notes.h"

#include <algorithm>

namespace binnacle::roomba {

void switchBaud(Outbox &out, int baud)
{
    out.setBaud(baud);
    out.note(Note::join(note::baud, QString::number(baud)));
}

bool StepQueue::isDrive(const Step &step) const
{
    return wheelsIn(step.bytes, state().assumedModel()).has_value();
}

void StepQueue::pushPathTo(Mode goal)
{
    pushModeChange(Opcode::Start);
    if (goal == Mode::On)
        pushModeChange(Opcode::StopInterface);
    if (goal == Mode::On || goal == Mode::Passive)
        return;
    // Whether Safe holds on SCI is judged by the sensors, and the robot may have been put down since they were read.
    const bool looksAgain = state().model == Model::Sci && safetyTrip(state().sensors, false);
    if (looksAgain)
        push({.bytes = encodeRequest({PacketId::AllBasic}), .needsQuiet = true});
    push({encode(Opcode::Control), modeChangePause, looksAgain});
    if (goal != Mode::Safe)
        pushModeChange(goal == Mode::Full ? Opcode::Full : Opcode::Power);
}

void StepQueue::pushDrive(Bytes command)
{
    if (!m_steps.empty() && isDrive(m_steps.back()))
        m_steps.pop_back();
    push({std::move(command)});
}

void StepQueue::halt(Outbox &out, bool dropsAll)
{
    const bool hasBaudChanged = !m_steps.empty() && m_steps.front().baud;
    const std::optional<Step> baudStep = hasBaudChanged ? std::optional(m_steps.front()) : std::nullopt;
    if (hasBaudChanged)
        m_steps.pop_front();
    std::erase_if(m_steps, [&](const Step &step) { return dropsAll || isDrive(step); });

    out.send(padding());
    // A pause is waited out: just after a mode change the robot would hear only a part, and it stands still anyway.
    m_steps.push_front({Drive().encode()});
    if (baudStep)
        m_steps.push_front(*baudStep);
    run(out);
}

Bytes StepQueue::padding() const
{
    Bytes zeros;
    for (CommandSplitter robot = m_tracker.sentSoFar(); robot.isInsideCommand(); zeros.push_back(0))
        robot.push(0, state().assumedModel());
    return zeros;
}

void StepQueue::clear()
{
    m_steps.clear();
    m_pausedUntil = m_busyUntil = {};
}

void StepQueue::run(Outbox &out)
{
    while (!m_steps.empty() && m_pausedUntil <= out.now()) {
        if (m_steps.front().needsQuiet && m_tracker.isAwaitingReply())
            return;
        const Step step = std::move(m_steps.front());
        m_steps.pop_front();
        if (step.baud)
            switchBaud(out, *step.baud);
        if (state().hasAnsweredAtThisBaud() || !isDrive(step))
            out.send(step.bytes);
        m_pausedUntil = out.now() + step.pause;
        if (!step.isSearch)
            m_busyUntil = m_pausedUntil;
    }
}

bool StepQueue::isBusy(Timestamp now) const
{
    return now < m_busyUntil || !std::ranges::all_of(m_steps, &Step::isSearch);
}

Mode StepQueue::plannedMode() const
{
    Mode mode = state().mode;
    for (const Step &step : m_steps) {
        if (!step.bytes.empty())
            mode = modeAfter(state().assumedModel(), mode, Opcode(step.bytes[0])).value_or(mode);
    }
    return mode;
}

WheelSpeeds StepQueue::plannedWheels() const
{
    WheelSpeeds wheels = state().outputs.wheels;
    for (const Step &step : m_steps)
        wheels = wheelsIn(step.bytes, state().assumedModel()).value_or(wheels);
    return wheels;
}

} // namespace binnacle::roomba
