#include "core/families/roomba/sim/firmware.h"

#include <algorithm>

namespace binnacle::roomba {

namespace {

constexpr Duration deafTime = 20ms;
constexpr Duration rebootTime = 2s;
constexpr std::size_t soundedLimit = 4000;
constexpr std::size_t scriptLimitBytes = 100;

int songSlots(Dialect dialect)
{
    return dialect == Dialect::Oi ? 4 : 16;
}

} // namespace

Firmware::Firmware(Dialect dialect, const Faults &faults, Body &body, Transmitter &transmitter, std::uint32_t seed)
    : m_dialect(dialect)
    , m_faults(faults)
    , m_body(body)
    , m_transmitter(transmitter)
    , m_cleaner(seed)
{
}

void Firmware::receive(Timestamp now, std::uint8_t byte)
{
    if (m_mode == Mode::Sleep || now < m_deafUntil || m_wait || !m_scriptLeft.empty())
        return;
    if (const std::optional<Bytes> command = m_splitter.push(byte, m_dialect))
        obey(now, *command);
}

void Firmware::obey(Timestamp now, ByteView command)
{
    const auto opcode = Opcode(command[0]);
    const std::optional<Mode> after = modeAfter(m_dialect, m_mode, opcode);
    if (!after)
        return;
    if (*after != m_mode && m_faults.hasDeafTime)
        m_deafUntil = now + deafTime;
    setMode(now, *after);
    m_outputs.follow(command, m_dialect);
    switch (opcode) {
    case Opcode::Reset: reset(now); break;
    case Opcode::Baud:
        if (command[1] < baudRates.size())
            m_transmitter.line().setBaud(baudRates[command[1]]);
        break;
    case Opcode::Spot: startRun(Cleaner::Run::Spot); break;
    case Opcode::Clean: startRun(Cleaner::Run::Clean); break;
    case Opcode::Max: command.size() > 1 ? startDemo(now, command[1]) : startRun(Cleaner::Run::Max); break;
    case Opcode::Dock:
        if (m_dialect != Dialect::Sci || run())
            startRun(Cleaner::Run::Dock);
        break;
    case Opcode::Drive:
    case Opcode::DriveDirect: {
        const PacketId first = opcode == Opcode::Drive ? PacketId::RequestedSpeed : PacketId::RequestedRightSpeed;
        m_echoes.set(first, readBigEndian<std::int16_t>(command, 1));
        m_echoes.set(first + 1, readBigEndian<std::int16_t>(command, 3));
        break;
    }
    case Opcode::StoreSong:
        if (command[1] < songSlots(m_dialect))
            m_songs[command[1]] = decodeSong(command);
        break;
    case Opcode::Play: play(now, command[1]); break;
    case Opcode::Sensors:
    case Opcode::QueryList: answer(now, knownIdsIn(command)); break;
    case Opcode::Stream:
        m_streamList = knownIdsIn(command);
        m_isStreaming = true;
        break;
    case Opcode::PauseStream: m_isStreaming = command[1] != 0; break;
    case Opcode::Script: m_script = toBytes(command.subspan(2, std::min(command.size() - 2, scriptLimitBytes))); break;
    case Opcode::RunScript: m_scriptLeft.assign(m_script.begin(), m_script.end()); break;
    case Opcode::ShowScript:
        m_isStreaming = false;
        m_transmitter.sendText(now, char(m_script.size()) + std::string(asText(m_script)));
        break;
    case Opcode::WaitTime:
    case Opcode::WaitDistance:
    case Opcode::WaitAngle:
    case Opcode::WaitEvent: beginWait(now, command); break;
    case Opcode::PressButtons: pressButtons(now, command[1]); break;
    case Opcode::SetClock: m_clockTickAt = now + 1min; break;
    default: break;
    }
    checkSafety(now);
}

void Firmware::setMode(Timestamp now, Mode mode)
{
    const Mode before = std::exchange(m_mode, mode);
    if (before == mode)
        return;
    m_activeAt = now;
    if (mode == Mode::Sleep || isHostDriven(mode))
        m_cleaner.stop();
    if (!isHostDriven(mode))
        m_outputs.handBack();
    if (mode < Mode::Passive) {
        m_streamList.clear();
        m_splitter = {};
        m_scriptLeft.clear();
        m_wait.reset();
    }
    if (mode == Mode::Sleep && m_faults.printsSleep)
        m_transmitter.sendText(now, "processor-sleep\r\n");
}

void Firmware::startRun(Cleaner::Run run)
{
    if (m_dialect == Dialect::Oi && m_cleaner.run())
        m_cleaner.stop();
    else
        m_cleaner.start(run);
}

// The demos that follow walls, hands or infrared run as the plain cover. The two tunes only set "playing".
void Firmware::startDemo(Timestamp now, int number)
{
    using Run = Cleaner::Run;
    constexpr std::array runs{Run::Max,         Run::Clean, Run::Spot, Run::Max,
                              Run::FigureEight, Run::Max,   Run::Dock, Run::Max};
    m_cleaner.stop();
    if (number < std::ssize(runs))
        m_cleaner.start(runs[number]);
    else if (number < 10)
        m_songUntil = now + 3s;
}

void Firmware::play(Timestamp now, int slot)
{
    const auto song = m_songs.find(slot);
    if (now < m_songUntil || song == m_songs.end())
        return;
    m_echoes.set(PacketId::SongNumber, slot);
    m_songUntil = now + durationOf(song->second);
    if (m_sounded.size() < soundedLimit)
        m_sounded.insert(m_sounded.end(), song->second.begin(), song->second.end());
}

void Firmware::reset(Timestamp now)
{
    m_cleaner.stop();
    m_songs.clear();
    m_echoes = {};
    m_body.resetEncoders();
    m_transmitter.line().setBaud(defaultBaud(m_dialect));
    m_deafUntil = now + rebootTime;
    printBanner(now);
}

PacketList Firmware::knownIdsIn(ByteView command) const
{
    PacketList ids = idsIn(command);
    std::erase_if(ids, [this](PacketId id) { return !hasPacket(m_dialect, id); });
    return ids;
}

SensorValues Firmware::read(Timestamp now, const PacketList &request)
{
    SensorValues values = m_body.sense();
    for (PacketId id = PacketId::SongNumber; id <= PacketId::RequestedLeftSpeed; id = id + 1)
        values.set(id, m_echoes[id]);
    values.set(PacketId::InterfaceMode, int(m_mode) - int(Mode::On) + (m_faults.hasModeOffset ? 1 : 0));
    values.set(PacketId::SongPlaying, now < m_songUntil ? 1 : 0);
    values.set(PacketId::StreamedCount, int(m_streamList.size()));
    if (now < m_buttonsUntil)
        values.set(PacketId::Buttons, m_buttons);
    if (now < m_remoteUntil)
        values.set(PacketId::Infrared, m_remoteCode);
    for (const PacketId id : packetsIn(request))
        m_body.clearCounter(id);
    return values;
}

void Firmware::answer(Timestamp now, const PacketList &request)
{
    if (request.empty())
        return;
    const SensorValues values = read(now, request);
    Bytes reply;
    for (const PacketId id : request)
        append(reply, encodeReply(id, values));
    m_transmitter.sendValues(now + replyDelay(now, request.front()), request, reply);
}

// One SCI robot was measured: the more rarely a group is asked for, the later its reply starts.
Duration Firmware::replyDelay(Timestamp now, PacketId request)
{
    if (m_dialect != Dialect::Sci)
        return updatePeriod / 2;
    const double intervalS = std::clamp(toSeconds(now - std::exchange(m_askedAt[request], now)), 0.1, 1.0);
    const bool readsMotion = request == PacketId::Chassis || request == PacketId::AllBasic;
    const std::array at10And2And1Hz = readsMotion ? std::array{2.5, 6.0, 15.0} : std::array{1.0, 5.0, 13.0};
    const double delayMs = intervalS < 0.5 ? std::lerp(at10And2And1Hz[0], at10And2And1Hz[1], (intervalS - 0.1) / 0.4)
                                           : std::lerp(at10And2And1Hz[1], at10And2And1Hz[2], (intervalS - 0.5) / 0.5);
    return fromSeconds(delayMs / 1000);
}

} // namespace binnacle::roomba
