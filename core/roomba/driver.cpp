#include "core/roomba/driver.h"

#include "core/base/text.h"

#include <algorithm>

namespace binnacle::roomba {

namespace {

// Bytes that follow a mode change within 20 ms are lost.
constexpr Duration modeChangePause = 50ms;
constexpr Duration wakeLevelTime = 600ms;
constexpr Duration bootTime = 1s;
constexpr std::size_t triesPerBaud = 2;

Bytes sensorRequest(PacketId id)
{
    return encode(Opcode::Sensors, {std::uint8_t(id)});
}

} // namespace

RoombaDriver::RoombaDriver(const RoombaTracker &tracker, DriverSettings settings)
    : m_tracker(tracker)
    , m_settings(std::move(settings))
    , m_schedule(m_settings.polling)
{
}

void RoombaDriver::start(Outbox &out)
{
    m_steps.clear();
    m_hasProbed = false;
    out.setBaud(m_settings.bauds.front());
    m_searchCount = 0;
    // Opening a port sets both lines, which on some cables holds the wake pin low.
    out.setControlLines({false, false});
}

void RoombaDriver::update(Outbox &out)
{
    m_now = out.now();
    runSteps(out);
    if (m_isLeaving || !m_steps.empty() || m_now < m_pausedUntil || m_tracker.isAwaitingReply())
        return;
    if (!state().isAnswering(m_now)) {
        search(out);
        return;
    }
    if (m_searchCount > 0) {
        // The rate that worked is the first to try next time.
        const std::size_t found = (std::exchange(m_searchCount, 0) - 1) / triesPerBaud % m_settings.bauds.size();
        std::swap(m_settings.bauds.front(), m_settings.bauds[found]);
    }
    if (!state().dialect)
        detectDialect(out);
    else if (m_schedule.nextDue() <= m_now && state().mode >= Mode::Passive)
        out.send(sensorRequest(m_schedule.take(m_now)));
}

Deadline RoombaDriver::nextDeadline() const
{
    if (m_pausedUntil > m_now)
        return m_pausedUntil;
    if (m_isLeaving || m_tracker.isAwaitingReply())
        return std::nullopt;
    return m_schedule.nextDue() > m_now ? m_schedule.nextDue() : m_now + modeChangePause;
}

void RoombaDriver::runSteps(Outbox &out)
{
    while (!m_steps.empty() && m_pausedUntil <= m_now) {
        const Step step = std::move(m_steps.front());
        m_steps.pop_front();
        if (step.wakeLines) {
            out.setControlLines({step.wakeLines, step.wakeLines});
            if (*step.wakeLines)
                out.note(wakeNote);
        }
        out.send(step.bytes);
        m_pausedUntil = m_now + step.pause;
        if (!step.isSearch)
            m_busyUntil = m_pausedUntil;
    }
}

void RoombaDriver::search(Outbox &out)
{
    // A robot that was put to sleep stays so until the user wakes it.
    if (state().lastReplyAt && state().mode == Mode::Sleep)
        return;
    const std::size_t attempt = m_searchCount++;
    // A silent robot may only have lost its way back to us, and still be driving.
    if (state().drive.speedMmPerS != 0)
        out.send(Drive().encode());
    if (attempt > 0 && attempt % (triesPerBaud * m_settings.bauds.size()) == 0)
        queueWakePulse(true);
    out.setBaud(m_settings.bauds[attempt / triesPerBaud % m_settings.bauds.size()]);
    m_steps.push_back({.bytes = encode(Opcode::Start), .pause = modeChangePause, .isSearch = true});
    if (state().spokenDialect() != Dialect::Sci) {
        // A stream outlives the program that started it.
        m_steps.push_back({.bytes = encode(Opcode::PauseStream, {0}), .pause = modeChangePause, .isSearch = true});
    }
    m_steps.push_back({.bytes = sensorRequest(PacketId::AllBasic), .isSearch = true});
    runSteps(out);
}

// Only OI reports "no infrared" as 0. Of the other two, only a Create 1 answers for a single packet.
void RoombaDriver::detectDialect(Outbox &out)
{
    const SensorValues &sensors = state().sensors;
    const bool isIdleLikeOi = sensors[PacketId::Infrared] == noInfraredCode(Dialect::Oi);
    if (!isIdleLikeOi && !m_hasProbed) {
        m_hasProbed = true;
        out.send(sensorRequest(PacketId::InterfaceMode));
        return;
    }
    Dialect dialect = Dialect::Oi;
    if (!isIdleLikeOi && !sensors[PacketId::InterfaceMode])
        dialect = Dialect::Sci;
    else if (sensors[PacketId::Infrared] == noInfraredCode(Dialect::Create1))
        dialect = Dialect::Create1;
    out.note(std::string(modelNote) + ' ' + dialectNames().at(int(dialect)).toStdString());
    m_repliesAtDetection = state().goodReplies + 1;
    out.send(sensorRequest(PacketId::AllBasic));
}

Result<> RoombaDriver::execute(const Command &command, Outbox &out)
{
    m_now = out.now();
    if (command.verb == u"mode")
        return changeMode(command);
    if (!isReady())
        return fail(Text::tr("The robot is not answering. Press its Clean button to wake it."));
    if (command.verb == u"drive")
        return drive(command);
    startChore(command.verb == u"dock" ? Opcode::Dock : Opcode::Clean);
    return {};
}

Result<> RoombaDriver::changeMode(const Command &command)
{
    const Result<int> place = parseChoice(command.argument(0), Text::tr("mode"), modeNames());
    if (!place)
        return errorOf(place);
    const auto goal = Mode(*place);
    if (state().mode == Mode::Sleep && state().lastReplyAt) {
        if (goal == Mode::Sleep)
            return {};
        queueWakePulse(false);
    } else if (!isReady()) {
        return fail(Text::tr("The robot is not answering. Press its Clean button to wake it."));
    } else if (goal == Mode::On) {
        return fail(Text::tr("The robot is awake already. It is On only between waking and Passive."));
    } else if (goal == Mode::Sleep && state().dialect == Dialect::Create1) {
        return fail(Text::tr("A Create 1 has no command for sleep. Press its Power button."));
    }
    queuePathTo(goal);
    // A robot that has just been woken must answer before we go looking for it, which would end Safe.
    if (!isReady())
        m_steps.push_back({sensorRequest(PacketId::AllBasic)});
    return {};
}

Result<> RoombaDriver::drive(const Command &command)
{
    const Result<int> speed = parseInteger(command.argument(0), u"MM_PER_S"_s, -topSpeedMmPerS, topSpeedMmPerS);
    if (!speed)
        return errorOf(speed);
    const Result<int> radius = command.arguments.size() < 2
        ? 0
        : parseInteger(command.argument(1), u"RADIUS_MM"_s, -widestRadiusMm, widestRadiusMm);
    if (!radius)
        return errorOf(radius);
    if (!isHostDriven(plannedMode())) {
        const QString cure = Text::tr("Put it in Safe to drive it (\"mode safe\").");
        return fail((state().trip ? explain(*state().trip) : Text::tr("The robot is in Passive")) + u". "_s + cure);
    }
    if (!m_steps.empty() && m_steps.back().isDrive())
        m_steps.pop_back();
    m_steps.push_back({Drive{*speed, *radius == 0 ? Drive::straight : *radius}.encode()});
    return {};
}

// Going through Safe ends any run under way, which on OI these opcodes would otherwise pause.
void RoombaDriver::startChore(Opcode opcode)
{
    queuePathTo(Mode::Safe);
    // On SCI, Dock only marks a cleaning run as one that ends at the dock.
    if (opcode == Opcode::Dock && state().dialect == Dialect::Sci)
        queueModeChange(Opcode::Clean);
    queueModeChange(opcode);
}

void RoombaDriver::queueModeChange(Opcode opcode)
{
    m_steps.push_back({encode(opcode), modeChangePause});
}

// Always by way of Start, the one path that works in every dialect whatever the mode really is.
void RoombaDriver::queuePathTo(Mode goal)
{
    queueModeChange(Opcode::Start);
    if (goal == Mode::On || goal == Mode::Passive)
        return;
    queueModeChange(Opcode::Control);
    if (goal != Mode::Safe)
        queueModeChange(goal == Mode::Full ? Opcode::Full : Opcode::Power);
}

// Long at both levels, since cables differ in polarity, and too long to be taken for the pulses that change the baud.
void RoombaDriver::queueWakePulse(bool isSearch)
{
    m_steps.push_back({{}, wakeLevelTime, false, isSearch});
    m_steps.push_back({{}, wakeLevelTime, true, isSearch});
    m_steps.push_back({{}, bootTime, false, isSearch});
}

Mode RoombaDriver::plannedMode() const
{
    Mode mode = state().mode;
    for (const Step &step : m_steps) {
        if (!step.bytes.empty())
            mode = modeAfter(state().spokenDialect(), mode, Opcode(step.bytes[0])).value_or(mode);
    }
    return mode;
}

void RoombaDriver::finishCutCommand(Outbox &out)
{
    Bytes padding;
    for (CommandSplitter robot = m_tracker.sentSoFar(); robot.isInsideCommand(); padding.push_back(0))
        robot.push(0, state().spokenDialect());
    out.send(padding);
}

Result<> RoombaDriver::stop(StopScope scope, Outbox &out)
{
    m_now = out.now();
    const Bytes halt = Drive().encode();
    if (scope == StopScope::Release) {
        std::erase_if(m_steps, [](const Step &step) { return step.isDrive(); });
    } else {
        m_steps.clear();
        m_pausedUntil = std::min(m_pausedUntil, m_now + modeChangePause);
        out.setControlLines({false, false});
    }
    finishCutCommand(out);
    // Just after a mode change the robot would hear only a part of it, and it stands still then anyway.
    if (m_now >= m_pausedUntil)
        out.send(halt);
    else
        m_steps.push_front({halt});

    m_isLeaving = scope == StopScope::Leaving;
    if (m_isLeaving) {
        queueModeChange(Opcode::Start);
    } else if (scope == StopScope::Everything && isHostDriven(state().mode) && state().isAnswering(m_now)) {
        m_steps.push_back({encode(Opcode::Motors, {0})});
    } else if (scope == StopScope::Everything) {
        // It may be cleaning, even if only because someone pressed its button, and then it ignores Drive.
        queuePathTo(Mode::Safe);
        m_steps.push_back({halt});
        queueModeChange(Opcode::Start);
    }
    return {};
}

bool RoombaDriver::isReady() const
{
    return state().dialect && state().isAnswering(m_now) && state().goodReplies >= m_repliesAtDetection;
}

bool RoombaDriver::isBusy() const
{
    return m_now < m_busyUntil || !std::ranges::all_of(m_steps, &Step::isSearch);
}

Motion RoombaDriver::motion() const
{
    bool isDriven = state().drive.speedMmPerS != 0;
    for (const Step &step : m_steps) {
        if (step.isDrive())
            isDriven = Drive::decode(step.bytes).speedMmPerS != 0;
    }
    if (isDriven)
        return Motion::Held;
    return state().chore == Chore::None ? Motion::None : Motion::Autonomous;
}

} // namespace binnacle::roomba
