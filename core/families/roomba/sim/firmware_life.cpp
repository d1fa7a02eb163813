#include "core/families/roomba/protocol/sensor_names.h"
#include "core/families/roomba/protocol/stream_reader.h"
#include "core/families/roomba/sim/firmware.h"

namespace binnacle::roomba {

namespace {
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

void Firmware::step(Timestamp now)
{
    runScript(now);
    const double seconds = toSeconds(updatePeriod);
    Body::Effort effort = run() ? m_cleaner.steer(seconds, m_body) : Body::Effort{m_outputs.wheels, m_outputs.brushes};
    effort.isAwake = m_mode != Mode::Sleep;
    effort.mayCharge = m_dialect == Dialect::Sci || !isHostDriven(m_mode);
    if (m_dialect == Dialect::Sci && isHostDriven(m_mode) && m_body.isOnCharger())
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
    const auto trip = safetyTrip(m_body.contacts(), m_outputs.wheels.tripAtCliff(m_dialect));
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
    line += m_dialect == Dialect::Oi ? QString::asprintf("tenths-deg-C %d  mAH %d  state 5  ",
                                                         10 * *values[PacketId::Temperature], *values[PacketId::Charge])
                                     : QString::asprintf("deg-C %d  ", *values[PacketId::Temperature]);
    m_transmitter.sendText(now, line.toStdString() + "\r\n");
}

void Firmware::printBanner(Timestamp now)
{
    if (!m_faults.printsBanner)
        return;
    m_transmitter.sendText(now,
                           m_dialect == Dialect::Create1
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
    m_transmitter.line().setBaud(defaultBaud(m_dialect));
}

void Firmware::startOldStream()
{
    m_mode = Mode::Passive;
    m_streamList = {PacketId::BumpsAndDrops, PacketId::Voltage, PacketId::InterfaceMode};
    m_isStreaming = m_dialect != Dialect::Sci;
}

void Firmware::pressPower(Timestamp now)
{
    if (m_mode == Mode::Sleep)
        wake(now);
    else if (m_dialect == Dialect::Sci)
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
    for (const Button &button : buttonsOf(m_dialect)) {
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

} // namespace binnacle::roomba
