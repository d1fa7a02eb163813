#include "core/families/roomba/sim/firmware.h"

#include "core/families/roomba/protocol/sensor_names.h"
#include "core/families/roomba/protocol/stream_reader.h"

#include <algorithm>

namespace binnacle::roomba {

namespace {

constexpr Duration deafTime = 20ms;
constexpr Duration rebootTime = 2s;
constexpr std::size_t soundedLimit = 4000;
constexpr std::size_t scriptLimitBytes = 100;

int songSlots(Model model)
{
    return model == Model::Oi ? 4 : 16;
}

constexpr Duration buttonPressTime = Duration(1s) / 6;
constexpr Duration remotePressTime = 450ms;
constexpr int minutesPerDay = 24 * 60;

/// Writes a charging state that no document lists into a stream frame, and keeps its checksum right.
void spoilChargingState(Bytes &frame, const PacketList &streamList)
{
    constexpr std::uint8_t impossibleState = 99;
    std::size_t offset = 2;
    for (const PacketId id : streamList) {
        ++offset;
        for (const PacketId single : packetsIn({id})) {
            if (single == PacketId::ChargingState)
                frame.back() += std::exchange(frame[offset], impossibleState) - impossibleState;
            offset += replySize(single);
        }
    }
}
} // namespace

Firmware::Firmware(Model model, const Faults &faults, Body &body, Transmitter &transmitter, std::uint32_t seed)
    : m_model(model)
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
    if (const std::optional<Bytes> command = m_splitter.push(byte, m_model))
        obey(now, *command);
}

void Firmware::obey(Timestamp now, ByteView command)
{
    const auto opcode = Opcode(command[0]);
    const std::optional<Mode> after = modeAfter(m_model, m_mode, opcode);
    if (!after)
        return;
    if (*after != m_mode && m_faults.hasDeafTime)
        m_deafUntil = now + deafTime;
    setMode(now, *after);
    m_outputs.follow(command, m_model);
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
        if (m_model != Model::Sci || run())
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
        if (command[1] < songSlots(m_model))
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
    if (m_model == Model::Oi && m_cleaner.run())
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
    m_transmitter.line().setBaud(defaultBaud(m_model));
    m_deafUntil = now + rebootTime;
    printBanner(now);
}

PacketList Firmware::knownIdsIn(ByteView command) const
{
    PacketList ids = idsIn(command);
    std::erase_if(ids, [this](PacketId id) { return !hasPacket(m_model, id); });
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
    if (m_model != Model::Sci)
        return updatePeriod / 2;
    const double intervalS = std::clamp(toSeconds(now - std::exchange(m_askedAt[request], now)), 0.1, 1.0);
    const bool readsMotion = request == PacketId::Chassis || request == PacketId::AllBasic;
    const std::array at10And2And1Hz = readsMotion ? std::array{2.5, 6.0, 15.0} : std::array{1.0, 5.0, 13.0};
    const double delayMs = intervalS < 0.5 ? std::lerp(at10And2And1Hz[0], at10And2And1Hz[1], (intervalS - 0.1) / 0.4)
                                           : std::lerp(at10And2And1Hz[1], at10And2And1Hz[2], (intervalS - 0.5) / 0.5);
    return fromSeconds(delayMs / 1000);
}

void Firmware::step(Timestamp now)
{
    runScript(now);
    const double seconds = toSeconds(updatePeriod);
    Body::Effort effort = run() ? m_cleaner.steer(seconds, m_body) : Body::Effort{m_outputs.wheels, m_outputs.brushes};
    effort.isAwake = m_mode != Mode::Sleep;
    effort.mayCharge = m_model == Model::Sci || !isHostDriven(m_mode);
    if (m_model == Model::Sci && isHostDriven(m_mode) && m_body.isOnCharger())
        effort.wheels = {};
    m_body.step(seconds, effort);
    checkSafety(now);
    watchClock(now);
    printStatus(now);

    if (run() || m_mode != Mode::Passive || m_body.isOnCharger())
        m_activeAt = now;
    const bool hasIdled = m_faults.sleepAfterS > 0 && toSeconds(now - m_activeAt) >= m_faults.sleepAfterS;
    if (m_body.batteryShare() == 0 && !m_body.isOnCharger())
        fallAsleep(now);
    else if (hasIdled)
        setMode(now, Mode::Sleep);

    // A frame that does not fit the update period holds up the next.
    if (m_isStreaming && !m_streamList.empty() && m_transmitter.line().isIdle()) {
        const ChecksumRule rule = m_faults.hasOldChecksum ? ChecksumRule::WithoutHeader : ChecksumRule::WithHeader;
        Bytes frame = encodeFrame(m_streamList, read(now, m_streamList), rule);
        if (m_faults.hasImpossibleField)
            spoilChargingState(frame, m_streamList);
        m_transmitter.sendValues(now, m_streamList, std::move(frame));
    }
}

void Firmware::checkSafety(Timestamp now)
{
    if (m_mode != Mode::Safe)
        return;
    const auto trip = safetyTrip(m_body.contacts(), m_outputs.wheels.tripAtCliff(m_model));
    if (trip && !(trip == SafetyTrip::Charger && m_faults.staysSafeOnDock))
        setMode(now, Mode::Passive);
}

void Firmware::watchClock(Timestamp now)
{
    if (!m_outputs.clock || now < m_clockTickAt)
        return;
    m_clockTickAt += 1min;
    WeekTime &clock = *m_outputs.clock;
    clock.minuteOfDay = (clock.minuteOfDay + 1) % minutesPerDay;
    clock.day = (clock.day + (clock.minuteOfDay == 0 ? 1 : 0)) % daysPerWeek;
    if (m_outputs.schedule.value_or(Schedule()).starts[clock.day] == clock.minuteOfDay && !isHostDriven(m_mode)) {
        wake(now);
        m_cleaner.start(Cleaner::Run::Clean);
    }
}

void Firmware::printStatus(Timestamp now)
{
    if (m_faults.flashTextPeriodS > 0 && m_mode != Mode::Sleep && (!m_flashTextAt || isDue(m_flashTextAt, now))) {
        if (std::exchange(m_flashTextAt, now + fromSeconds(m_faults.flashTextPeriodS)))
            m_transmitter.sendText(now, "    Flash CRC successful: 0x0 (0x0)\n\r");
    }
    if (!m_body.isOnCharger() || isHostDriven(m_mode)) {
        m_chargingSince.reset();
        return;
    }
    m_chargingSince = m_chargingSince.value_or(now);
    if (!m_faults.printsCharging || now < m_chargingTextAt)
        return;
    m_chargingTextAt = now + 1s;
    const SensorValues values = m_body.sense();
    const auto seconds = int(toSeconds(now - *m_chargingSince));
    QString line = QString::asprintf("bat:   min %d  sec %d  mV %d  mA %d  ", seconds / 60, seconds % 60,
                                     *values[PacketId::Voltage], *values[PacketId::Current]);
    line += m_model == Model::Oi ? QString::asprintf("tenths-deg-C %d  mAH %d  state 5  ",
                                                     10 * *values[PacketId::Temperature], *values[PacketId::Charge])
                                 : QString::asprintf("deg-C %d  ", *values[PacketId::Temperature]);
    m_transmitter.sendText(now, line.toStdString() + "\r\n");
}

void Firmware::printBanner(Timestamp now)
{
    if (!m_faults.printsBanner)
        return;
    m_transmitter.sendText(now,
                           m_model == Model::Create1
                               ? "bl-start\r\nRDK by iRobot!\r\n"
                               : "bl-start\r\nRoomba by iRobot!\r\nr3_robot/tags/release-3.8.2:0 SIMULATED\r\n");
}

void Firmware::wake(Timestamp now)
{
    m_activeAt = now;
    if (m_mode != Mode::Sleep)
        return;
    setMode(now, Mode::On);
    if (m_faults.printsSleep)
        m_transmitter.sendText(now, "key-wakeup\r\n");
}

void Firmware::fallAsleep(Timestamp now)
{
    setMode(now, Mode::Sleep);
    m_transmitter.line().setBaud(defaultBaud(m_model));
}

void Firmware::startOldStream()
{
    m_mode = Mode::Passive;
    m_streamList = {PacketId::BumpsAndDrops, PacketId::Voltage, PacketId::InterfaceMode};
    m_isStreaming = m_model != Model::Sci;
}

void Firmware::pressPower(Timestamp now)
{
    if (m_mode == Mode::Sleep)
        wake(now);
    else if (m_model == Model::Sci)
        isHostDriven(m_mode) ? pressButtons(now, 8) : setMode(now, Mode::Sleep);
    else
        fallAsleep(now);
}

void Firmware::pressButtons(Timestamp now, std::uint8_t mask)
{
    using Run = Cleaner::Run;
    const std::map<std::string_view, Run> runs{
        {"Clean", Run::Clean}, {"Play", Run::Clean}, {"Spot", Run::Spot}, {"Max", Run::Max}, {"Dock", Run::Dock}};
    m_buttons = mask;
    m_buttonsUntil = now + buttonPressTime;
    m_activeAt = now;
    for (const Button &button : buttonsOf(m_model)) {
        if (!(mask & button.mask) || isHostDriven(m_mode) || !runs.contains(button.label))
            continue;
        if (m_mode == Mode::Sleep && button.label == "Clean")
            wake(now);
        else if (m_mode != Mode::Sleep)
            run() ? m_cleaner.stop() : m_cleaner.start(runs.at(button.label));
    }
}

void Firmware::receiveRemote(Timestamp now, int code)
{
    m_remoteCode = code;
    m_remoteUntil = now + remotePressTime;
}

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
        const std::optional<Bytes> command = splitter.push(m_scriptLeft.front(), m_model);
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
