#include "core/base/text.h"
#include "core/families/roomba/tracker/tracker.h"

namespace binnacle::roomba {

namespace {

// Until then a reading may still show the mode from before a command. Frames can queue up on the way to us.
constexpr Duration polledSettling = 40ms;
constexpr Duration streamedSettling = 180ms;
constexpr Duration modeReadingLife = 1500ms;
constexpr Duration causeSearchTime = 700ms;
constexpr std::uint8_t abortDemo = 255;

} // namespace

bool RoombaTracker::followMode(Timestamp time, ByteView command, RecordSink &out)
{
    const auto opcode = Opcode(command[0]);
    const Dialect dialect = m_state.spokenDialect();
    const std::optional<Mode> after = modeAfter(dialect, m_state.mode, opcode);
    // A robot that we take to be asleep may be awake after all, and then it obeys Start.
    if (opcode == Opcode::Start || (after && setsMode(dialect, opcode))) {
        m_clues.commandedAt = time;
        m_clues.wasStartLast = opcode == Opcode::Start;
        m_clues.isTripUnconfirmed = false;
    }
    if (!after || !setsMode(dialect, opcode))
        return after.has_value();

    m_state.isParked = opcode == Opcode::Power || opcode == Opcode::StopInterface;
    m_state.isModeInDoubt = false;
    setMode(time, *after, true, out);
    // On SCI nothing would ever show that Safe did not hold, and the commands that follow depend on it.
    if (dialect == Dialect::Sci && m_state.isAnswering())
        inferTrip(time, safetyTrip(m_state.sensors, false), out);
    return true;
}

void RoombaTracker::followChore(Timestamp time, ByteView command)
{
    const auto opcode = Opcode(command[0]);
    const bool isSci = m_state.spokenDialect() == Dialect::Sci;
    if (opcode == Opcode::Max && command.size() > 1 && command[1] == abortDemo)
        m_state.chore = Chore::None;
    else if (opcode == Opcode::Spot || opcode == Opcode::Clean || opcode == Opcode::Max)
        m_state.chore = m_state.lastChore = Chore::Cleaning;
    else if (opcode == Opcode::Dock && (!isSci || m_state.chore != Chore::None))
        m_state.chore = m_state.lastChore = Chore::Docking;
    else
        return;
    m_state.trip.reset();
    m_clues.stirredAt = time;
}

void RoombaTracker::noteWheels(Timestamp time)
{
    if (m_state.outputs.wheels.areTurning())
        m_clues.drivenAt = time;
    if (m_state.outputs.wheels.tripAtCliff(m_state.spokenDialect()))
        m_clues.exposedAt = time;
}

void RoombaTracker::judgeMode(const Reading &reading, RecordSink &out)
{
    const Timestamp time = reading.time;
    const bool isSettled =
        reading.sampledAt >= m_clues.commandedAt + (reading.isStreamed ? streamedSettling : polledSettling);
    // What was on its way when the robot was switched off does not bring it back.
    if (!isSettled && m_state.mode < Mode::Passive && m_state.lastReplyAt && !m_clues.wasStartLast)
        return;
    const bool wasAnswering = m_state.isAnswering();
    m_state.lastReplyAt = time;
    m_state.hasEverAnswered = true;
    m_state.answeredBaud = m_state.baud;
    m_state.isStale = m_state.isParked = false;
    if (!wasAnswering)
        setMode(time, std::max(m_state.mode, Mode::Passive), true, out);

    // The wheels may have been stopped since the robot saw the cliff, so look back to the reading before.
    const bool wasExposed = m_clues.exposedAt > m_clues.cliffsSampledAt;
    if (reading.values[PacketId::CliffLeft])
        m_clues.cliffsSampledAt = reading.sampledAt;
    if (m_clues.causeDueAt)
        findTripCause(time, out);
    if (!isSettled)
        return;
    if (const std::optional<int> raw = reading.values[PacketId::InterfaceMode])
        readMode(time, *raw, out);
    // Robots differ, and a 770 stays in Safe on its dock, so where the mode is being read nothing is inferred.
    if (m_clues.readAt && time - *m_clues.readAt < modeReadingLife + 4 * m_state.lineDelay)
        return;
    setMode(time, m_state.mode, true, out);
    inferTrip(time, safetyTrip(reading.values, wasExposed), out);
}

void RoombaTracker::readMode(Timestamp time, int raw, RecordSink &out)
{
    // A robot that answers is at least in Passive, so 1 and 4 each fit only one way of counting.
    if (raw == 1 || raw == 4) {
        m_clues.offset = raw == 4 ? 1 : 0;
        m_clues.isOffsetProven = true;
    } else if (raw == 2 && m_clues.wasStartLast && !m_clues.isOffsetProven) {
        m_clues.offset = 1;
    }
    if (!m_clues.offset || raw - *m_clues.offset < 1)
        return;
    m_clues.readAt = time;
    const auto mode = Mode(int(Mode::On) + raw - *m_clues.offset);
    const bool hasTripped = isHostDriven(m_state.mode) && mode == Mode::Passive;
    setMode(time, mode, false, out);
    if (hasTripped) {
        m_clues.causeDueAt = time + causeSearchTime + 4 * m_state.lineDelay;
        findTripCause(time, out);
    }
}

void RoombaTracker::inferTrip(Timestamp time, std::optional<SafetyTrip> trip, RecordSink &out)
{
    if (!trip || m_state.mode != Mode::Safe)
        return;
    setMode(time, Mode::Passive, true, out);
    m_state.trip = trip;
    m_clues.isTripUnconfirmed = true;
    out.addEvent({time, Event::Severity::Fault, explain(*trip)});
}

void RoombaTracker::findTripCause(Timestamp time, RecordSink &out)
{
    const std::optional<SafetyTrip> cause = safetyTrip(m_state.afterglow.over(m_state.sensors, time), true);
    if (!cause && !isDue(m_clues.causeDueAt, time))
        return;
    m_clues.causeDueAt.reset();
    m_state.trip = cause.value_or(SafetyTrip::Unknown);
    out.addEvent({time, Event::Severity::Fault, explain(*m_state.trip)});
}

void RoombaTracker::setMode(Timestamp time, Mode mode, bool isAssumed, RecordSink &out)
{
    m_state.isModeAssumed = isAssumed;
    if (std::exchange(m_state.mode, mode) != mode) {
        noteWheels(time);
        m_state.isModeInDoubt = false;
        m_clues.exposedAt = {};
        if (!isHostDriven(mode))
            m_state.outputs.handBack();
        if (mode != Mode::Passive) {
            m_state.trip.reset();
            m_clues.causeDueAt.reset();
            m_state.chore = m_state.lastChore = Chore::None;
        }
    }
    if (mode < Mode::Passive) {
        m_state.isStale = true;
        m_state.isStreaming = false;
        m_stream = {};
        m_state.odometry.interrupt();
    }
    // Nothing is claimed about a robot that may not have heard us.
    if (m_state.knownMode())
        publishMode(time, out);
}

void RoombaTracker::publishMode(Timestamp time, RecordSink &out)
{
    const auto before = std::exchange(m_publishedMode, std::pair(m_state.mode, m_state.isModeAssumed));
    if (before == m_publishedMode)
        return;
    publish({time, "mode", {{"mode", nameOf(m_state.mode)}, {"assumed", m_state.isModeAssumed}}}, out);
    if (!before || before->first != m_state.mode)
        out.addEvent({time, Event::Severity::Info, Text::tr("Mode: %1").arg(titleOf(m_state.mode))});
}

} // namespace binnacle::roomba
