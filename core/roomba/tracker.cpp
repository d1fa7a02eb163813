#include "core/roomba/tracker.h"

#include "core/base/text.h"

#include <algorithm>

namespace binnacle::roomba {

namespace {

constexpr Duration staleAfter = 1s;
constexpr Duration flagAfterglow = 400ms;

bool isBumped(const SensorValues &values)
{
    return values.isSet(Flag::BumpLeft) || values.isSet(Flag::BumpRight);
}

} // namespace

bool RoombaState::isAnswering(Timestamp now) const
{
    return lastReplyAt && now - *lastReplyAt < staleAfter;
}

bool RoombaState::wasJustSet(Flag flag, Timestamp now) const
{
    const Deadline setAt = flagLastSetAt[std::size_t(flag)];
    return sensors.isSet(flag) || (setAt && now - *setAt < flagAfterglow);
}

QString explain(SafetyTrip trip)
{
    switch (trip) {
    case SafetyTrip::Cliff: return Text::tr("The robot fell back to Passive: it saw a cliff");
    case SafetyTrip::WheelDrop: return Text::tr("The robot fell back to Passive: a wheel dropped");
    case SafetyTrip::Charger: return Text::tr("The robot fell back to Passive: it is on its charger");
    }
    return {};
}

RoombaTracker::RoombaTracker(std::optional<Dialect> dialect)
    : m_state{dialect}
{
}

Summary RoombaTracker::summary(Timestamp now) const
{
    if (!m_state.lastReplyAt) {
        return {Summary::Contact::Waiting, Text::tr("Waiting for the robot"),
                Text::tr("Press its Clean or Power button to wake it, and check the baud rate and the model.")};
    }
    if (m_state.isAnswering(now))
        return {Summary::Contact::Answering, titleOf(m_state.mode)};
    return {Summary::Contact::Stale, Text::tr("Silent for %1").arg(formatAge(now - *m_state.lastReplyAt)),
            Text::tr("It may have gone to sleep: press Clean.")};
}

void RoombaTracker::onReceived(const Packet &packet, RecordSink & /*out*/)
{
    m_reader.receive(packet.time, packet.bytes);
}

void RoombaTracker::onSent(const Packet &packet, RecordSink &out)
{
    for (const std::uint8_t byte : packet.bytes) {
        if (const std::optional<Bytes> command = m_splitter.push(byte, m_state.spokenDialect()))
            followCommand(packet.time, *command, out);
    }
}

void RoombaTracker::onNote(Timestamp time, const Note &note, RecordSink &out)
{
    if (note.name == wakeNote && m_state.mode == Mode::Sleep) {
        setMode(time, Mode::On, out);
    } else if (const qsizetype place = dialectNames().indexOf(toQString(note.text));
               note.name == modelNote && place >= 0) {
        m_state.dialect = Dialect(place);
        out.addEvent({time, Event::Severity::Info, Text::tr("Detected: %1").arg(titleOf(*m_state.dialect))});
    }
}

void RoombaTracker::onLinkChanged(Timestamp /*time*/, RecordSink & /*out*/)
{
    m_reader = {};
    m_splitter = {};
    m_state.odometry.interrupt();
    if (isLinkOpen())
        m_state.lastReplyAt.reset();
}

void RoombaTracker::followCommand(Timestamp time, ByteView command, RecordSink &out)
{
    const auto opcode = Opcode(command[0]);
    if (opcode == Opcode::Sensors) {
        if (isAwaitingReply())
            dropReply(m_reader.finish());
        m_reader.expect(time, PacketId(command[1]));
        return;
    }
    // Sleep is only ever assumed, and a robot that was awake after all obeys Start.
    const Mode before = opcode == Opcode::Start ? Mode::On : m_state.mode;
    const std::optional<Mode> after = modeAfter(m_state.spokenDialect(), before, opcode);
    if (!after)
        return;
    setMode(time, *after, out);
    if (opcode == Opcode::Drive)
        m_state.drive = Drive::decode(command);
    else if (opcode == Opcode::Spot || opcode == Opcode::Clean || opcode == Opcode::Max)
        m_state.chore = Chore::Cleaning;
    else if (opcode == Opcode::Dock && (m_state.dialect != Dialect::Sci || m_state.chore != Chore::None))
        m_state.chore = Chore::Docking;
}

void RoombaTracker::onDeadline(Timestamp due, RecordSink &out)
{
    const ReplyReader::Reply reply = m_reader.finish();
    // An unknown robot may have any of the buttons.
    if (const auto reading = decodeReply(reply.request, reply.bytes, m_state.dialect.value_or(Dialect::Oi)))
        accept(due, *reading, out);
    else
        dropReply(reply);
}

void RoombaTracker::dropReply(const ReplyReader::Reply &reply)
{
    if (m_state.lastReplyAt && m_state.dialect)
        ++m_state.droppedReplies;
    if (std::ranges::count(packetsIn(reply.request), PacketId::Distance) > 0)
        m_state.odometry.noteLoss();
}

void RoombaTracker::accept(Timestamp time, const SensorValues &reading, RecordSink &out)
{
    if (isBumped(reading) && !isBumped(m_state.sensors))
        out.addEvent({time, Event::Severity::Info, Text::tr("Bump")});
    m_state.sensors.merge(reading);
    for (std::size_t flag = 0; flag < flagCount; ++flag) {
        if (reading.isSet(Flag(flag)))
            m_state.flagLastSetAt[flag] = time;
    }
    ++m_state.goodReplies;
    if (!std::exchange(m_state.lastReplyAt, time)) {
        m_state.mode = std::max(m_state.mode, Mode::Passive);
        publishMode(time, out);
    }
    // The angle's unit and the buttons' names depend on the dialect.
    if (!m_state.dialect)
        return;
    publish({time, "sensors", fieldsOf(reading, *m_state.dialect)}, out);

    if (m_state.odometry.add(reading, *m_state.dialect)) {
        const world::Pose &pose = m_state.odometry.pose();
        publish({time,
                 "pose",
                 {{"x_mm", pose.position.x * 1000},
                  {"y_mm", pose.position.y * 1000},
                  {"heading_deg", world::toDegrees(pose.headingRad)},
                  {"degraded", m_state.odometry.isDegraded()}}},
                out);
    }
    if (reading.isOnCharger())
        m_state.chore = Chore::None;
    if (const auto trip = safetyTrip(reading, m_state.drive); trip && m_state.mode == Mode::Safe) {
        setMode(time, Mode::Passive, out);
        m_state.trip = trip;
        out.addEvent({time, Event::Severity::Warning, explain(*trip)});
    }
}

void RoombaTracker::setMode(Timestamp time, Mode mode, RecordSink &out)
{
    if (std::exchange(m_state.mode, mode) == mode)
        return;
    if (isHostDriven(mode))
        m_state.trip.reset();
    else
        m_state.drive = {};
    if (mode != Mode::Passive)
        m_state.chore = Chore::None;
    // Nothing is claimed about a robot that has never answered.
    if (m_state.lastReplyAt)
        publishMode(time, out);
}

void RoombaTracker::publishMode(Timestamp time, RecordSink &out)
{
    publish({time, "mode", {{"mode", modeNames().at(int(m_state.mode))}, {"assumed", true}}}, out);
    out.addEvent({time, Event::Severity::Info, Text::tr("Mode: %1").arg(titleOf(m_state.mode))});
}

} // namespace binnacle::roomba
