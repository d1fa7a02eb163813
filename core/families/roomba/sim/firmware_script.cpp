#include "core/families/roomba/sim/firmware.h"

namespace binnacle::roomba {

void Firmware::beginWait(Timestamp now, ByteView command)
{
    const auto opcode = Opcode(command[0]);
    int amount = command.size() > 2 ? readBigEndian<std::int16_t>(command, 1) : command[1];
    if (opcode == Opcode::WaitEvent && amount > 127)
        amount -= 256;
    else if (opcode == Opcode::WaitDistance)
        m_body.clearCounter(PacketId::Distance);
    else if (opcode == Opcode::WaitAngle)
        m_body.clearCounter(PacketId::Angle);
    m_wait = {opcode, amount, now};
}

void Firmware::runScript(Timestamp now)
{
    if (m_wait && isWaitOver(now))
        m_wait.reset();
    // A script may start itself again, so each step has a budget.
    CommandSplitter splitter;
    for (int commands = 0; commands < 100 && !m_wait && !m_scriptLeft.empty();) {
        const std::optional<Bytes> command = splitter.push(m_scriptLeft.front(), m_dialect);
        m_scriptLeft.pop_front();
        if (command) {
            obey(now, *command);
            ++commands;
        }
    }
}

bool Firmware::isWaitOver(Timestamp now) const
{
    const auto hasReached = [this](double counted) {
        return m_wait->amount < 0 ? counted <= m_wait->amount : counted >= m_wait->amount;
    };
    switch (m_wait->opcode) {
    case Opcode::WaitTime: return now - m_wait->since >= m_wait->amount * 100ms;
    case Opcode::WaitDistance: return hasReached(m_body.countedMm());
    case Opcode::WaitAngle: return hasReached(m_body.countedDeg());
    default: return hasEvent(std::abs(m_wait->amount), now) == (m_wait->amount > 0);
    }
}

bool Firmware::hasEvent(int event, Timestamp now) const
{
    const SensorValues values = m_body.sense();
    const int buttons = now < m_buttonsUntil ? m_buttons : 0;
    switch (event) {
    case 1: return values.hasDroppedWheel();
    case 2: return values.isSet(Flag::DropCaster);
    case 3: return values.isSet(Flag::DropLeft);
    case 4: return values.isSet(Flag::DropRight);
    case 5: return values.isBumped();
    case 6: return values.isSet(Flag::BumpLeft);
    case 7: return values.isSet(Flag::BumpRight);
    case 8: return values.isSet(Flag::VirtualWall);
    case 9: return values.isSet(Flag::Wall);
    case 10: return values.seesCliff();
    case 15: return m_body.isDocked();
    case 16: return (buttons & 4) != 0;
    case 17: return (buttons & 1) != 0;
    case 22: return m_mode == Mode::Passive;
    // Nothing is wired to the inputs, 18 to 21.
    default: return event >= 11 && event <= 14 && values.isSet(Flag::CliffLeft + (event - 11));
    }
}

} // namespace binnacle::roomba
