#include "core/roomba/sim/simulator.h"

#include "core/base/text.h"

namespace binnacle::roomba {

namespace {
constexpr Duration stepInterval = 15ms;
constexpr Duration wakePulseTime = 500ms;
constexpr Duration sciDeafTime = 20ms;
constexpr Duration replyDelay = 2ms;
} // namespace

QStringList RoombaSimulator::Faults::names()
{
    return {u"silent"_s, u"lost-byte"_s, u"baud"_s};
}

Result<RoombaSimulator::Faults> RoombaSimulator::Faults::from(const Options &faults)
{
    const QString lostByte = u"lost-byte"_s;
    const bool isBare = faults.contains(lostByte) && faults.text(lostByte).isEmpty();
    const Result<double> share = isBare ? 0.05 : faults.number(lostByte, 0, 0, 1);
    if (!share)
        return errorOf(share);
    return faults.integer(u"baud"_s, 0, 300, 115200).map([&](int baud) {
        return Faults{faults.contains(u"silent"_s), *share, baud == 0 ? std::nullopt : std::optional(baud)};
    });
}

RoombaSimulator::RoombaSimulator(Dialect dialect, Faults faults, const SimulatorSettings &settings)
    : m_dialect(dialect)
    , m_faults(faults)
    , m_mode(settings.isReady ? Mode::On : Mode::Sleep)
    , m_body(dialect)
    , m_cleaner(settings.seed)
    , m_dice(settings.seed)
    , m_line(faults.baud.value_or(defaultBaud(dialect)))
    , m_nextStep(settings.startTime + stepInterval)
{
}

void RoombaSimulator::receive(Timestamp now, ByteView bytes, PeerId /*peer*/)
{
    if (m_faults.baud && m_hostBaud && m_faults.baud != m_hostBaud)
        return;
    for (const std::uint8_t byte : bytes) {
        if (m_mode == Mode::Sleep) {
            // A pseudo-terminal or a socket has no wake line, so there a byte stands in for the pulse, and is lost.
            if (!m_hasWakeLine)
                m_mode = Mode::On;
        } else if (now >= m_deafUntil) {
            if (const std::optional<Bytes> command = m_splitter.push(byte, m_dialect))
                obey(now, *command);
        }
    }
}

void RoombaSimulator::obey(Timestamp now, ByteView command)
{
    const auto opcode = Opcode(command[0]);
    const std::optional<Mode> after = modeAfter(m_dialect, m_mode, opcode);
    if (!after)
        return;
    if (*after != m_mode && m_dialect == Dialect::Sci)
        m_deafUntil = now + sciDeafTime;
    setMode(*after);
    switch (opcode) {
    case Opcode::Drive: m_drive = Drive::decode(command); break;
    case Opcode::Motors: m_areBrushesOn = (command[1] & 7) != 0; break;
    case Opcode::Sensors: answer(now, PacketId(command[1])); break;
    case Opcode::Spot:
    case Opcode::Clean:
    case Opcode::Max: m_cleaner.start(); break;
    case Opcode::Dock:
        if (m_dialect != Dialect::Sci)
            m_cleaner.start();
        m_cleaner.seekDock();
        break;
    default: break;
    }
}

void RoombaSimulator::answer(Timestamp now, PacketId request)
{
    if (m_faults.isSilent || (m_dialect == Dialect::Sci && request > PacketId::Internal))
        return;
    SensorValues values = m_body.sense();
    values.set(PacketId::InterfaceMode, int(m_mode) - int(Mode::On));
    Bytes reply = encodeReply(request, values);
    for (const PacketId id : packetsIn(request))
        m_body.clearCounter(id);
    if (!reply.empty() && m_dice.chance(m_faults.lostByteShare))
        reply.erase(reply.begin() + m_dice.below(int(reply.size())));
    m_line.write(now + replyDelay, reply);
}

void RoombaSimulator::setMode(Mode mode)
{
    m_mode = mode;
    if (mode != Mode::Passive)
        m_cleaner.stop();
    if (!isHostDriven(mode)) {
        m_drive = {};
        m_areBrushesOn = false;
    }
}

void RoombaSimulator::advance(Timestamp now, SimulatorOutput &out)
{
    for (; m_nextStep <= now; m_nextStep += stepInterval)
        step();
    if (const Bytes arrived = m_line.read(now); !arrived.empty())
        out.send(arrived);
}

void RoombaSimulator::step()
{
    if (m_mode == Mode::Sleep && m_wakePinLowSince && m_nextStep - *m_wakePinLowSince >= wakePulseTime)
        m_mode = Mode::On;
    if (m_mode == Mode::Safe && safetyTrip(m_body.sense(), m_drive))
        setMode(Mode::Passive);
    const double seconds = toSeconds(stepInterval);
    const WheelSpeeds wheels = m_cleaner.isRunning() ? m_cleaner.steer(seconds, m_body) : m_drive.wheels(m_dialect);
    m_body.step(seconds, wheels, m_areBrushesOn || m_cleaner.isRunning());
}

Deadline RoombaSimulator::nextDeadline() const
{
    return earliest({m_nextStep, m_line.nextDeadline()});
}

// Wired as an FTDI cable is: setting RTS pulls the pin low.
void RoombaSimulator::setControlLines(Timestamp now, ControlLines lines)
{
    m_hasWakeLine = true;
    if (lines.requestToSend == false)
        m_wakePinLowSince.reset();
    else if (lines.requestToSend && !m_wakePinLowSince)
        m_wakePinLowSince = now;
}

Result<> RoombaSimulator::act(Timestamp /*now*/, const QStringList &words)
{
    enum Action { Lift, PutDown, PressPower };
    return parseChoice(words.join(u' '), Text::tr("action"), {u"lift"_s, u"put-down"_s, u"power"_s})
        .map([this](int action) {
            if (action == PressPower)
                setMode(m_mode == Mode::Sleep ? Mode::On : Mode::Sleep);
            else
                m_body.setLifted(action == Lift);
        });
}

} // namespace binnacle::roomba
