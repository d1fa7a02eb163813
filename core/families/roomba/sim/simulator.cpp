#include "core/families/roomba/sim/simulator.h"

#include "core/base/text.h"
#include "core/families/roomba/protocol/sensor_names.h"
#include "core/families/roomba/tracker/notes.h"

namespace binnacle::roomba {

namespace {
constexpr Duration wakePulseTime = 500ms;
// A host's wake pulse looks like this silence from the far end of a link that has no modem lines.
constexpr Duration wakingSilence = 1500ms;
constexpr Duration truthPeriod = 90ms;
} // namespace

QStringList RoombaSimulator::placeNames()
{
    return {u"start"_s, u"wall"_s, u"stairs"_s, u"virtual-wall"_s, u"dirt"_s, u"dock"_s};
}

QStringList RoombaSimulator::jamNames()
{
    return {u"none"_s, u"side-brush"_s, u"vacuum"_s, u"main-brush"_s, u"right-wheel"_s, u"left-wheel"_s};
}

RoombaSimulator::RoombaSimulator(Model model, const Faults &faults, const SimulatorSettings &settings)
    : m_model(model)
    , m_faults(faults)
    , m_body(model, m_faults, settings.seed)
    , m_transmitter(m_faults, settings.seed + 1)
    , m_firmware(model, m_faults, m_body, m_transmitter, settings.seed + 2)
    , m_nextStep(settings.startTime + updatePeriod)
{
    if (!settings.isReady)
        return;
    m_firmware.printBanner(settings.startTime);
    m_firmware.wake(settings.startTime);
    if (faults.hasOldStream)
        m_firmware.startOldStream();
}

bool RoombaSimulator::doRatesDiffer() const
{
    const int baud = m_transmitter.line().baud();
    // A pseudo-terminal cannot show that the host has followed to one of these.
    const bool isUntold = !m_hasModemLines && (baud == 14400 || baud == 28800 || baud == 38400);
    return m_hostBaud && m_hostBaud != baud && !isUntold;
}

void RoombaSimulator::receive(Timestamp now, ByteView bytes, PeerId /*peer*/)
{
    const bool standsInForPulse = !m_hasModemLines && now - std::exchange(m_lastHeardAt, now) >= wakingSilence;
    if (standsInForPulse && m_faults.wiring != Faults::Wiring::None)
        m_firmware.wake(now);
    if (doRatesDiffer() && m_faults.misreadsWrongBaud) {
        for (const std::uint8_t byte : world::misread(bytes, *m_hostBaud, m_transmitter.line().baud()))
            m_firmware.receive(now, byte);
        return;
    }
    for (const std::uint8_t byte : bytes) {
        if (!doRatesDiffer())
            m_firmware.receive(now, byte);
    }
}

void RoombaSimulator::advance(Timestamp now, SimulatorOutput &out)
{
    for (; m_nextStep <= now; m_nextStep += updatePeriod) {
        deliver(m_nextStep, out);
        if (isDue(m_wakeAt, m_nextStep)) {
            m_wakeAt.reset();
            m_firmware.wake(m_nextStep);
        }
        m_firmware.step(m_nextStep);
    }
    deliver(now, out);
    tellTruth(now, out);
}

void RoombaSimulator::deliver(Timestamp now, SimulatorOutput &out)
{
    Bytes arrived = m_transmitter.line().read(now);
    if (doRatesDiffer()) {
        for (std::uint8_t &byte : arrived)
            byte = std::uint8_t(byte * 37) | 0x80;
    }
    if (!arrived.empty())
        m_delayed.emplace_back(now + fromSeconds(m_faults.delayMs / 1000), std::move(arrived));
    for (; !m_delayed.empty() && m_delayed.front().first <= now; m_delayed.pop_front())
        out.send(m_delayed.front().second);
}

void RoombaSimulator::tellTruth(Timestamp now, SimulatorOutput &out)
{
    // Whoever listens sets the modem lines when the link opens, and would miss what came before.
    if (now < m_nextTruth || !m_hasModemLines)
        return;
    m_nextTruth = now + truthPeriod;
    const world::Pose &pose = m_body.pose();
    const std::string truth = Note::join(note::truth,
                                         QString::asprintf("%.3f %.3f %.3f %d %d", pose.position.x, pose.position.y,
                                                           pose.headingRad, m_body.isLifted(), m_body.isPluggedIn()));
    if (std::exchange(m_lastTruth, truth) != truth)
        out.note(truth);
}

std::optional<Timestamp> RoombaSimulator::nextDeadline() const
{
    const std::optional<Timestamp> arrival = m_delayed.empty() ? std::optional<Timestamp>() : m_delayed.front().first;
    return earliest({m_nextStep, m_transmitter.line().nextDeadline(), arrival});
}

void RoombaSimulator::setControlLines(Timestamp now, ControlLines lines)
{
    using Wiring = Faults::Wiring;
    m_hasModemLines = true;
    const Wiring wiring = m_faults.wiring;
    const std::optional<bool> isSet =
        wiring == Wiring::RtsSet || wiring == Wiring::RtsCleared ? lines.requestToSend : lines.dataTerminalReady;
    if (!isSet || wiring == Wiring::None)
        return;
    const bool isLow = *isSet == (wiring == Wiring::RtsSet || wiring == Wiring::DtrSet);
    if (std::exchange(m_isWakePinLow, isLow) != isLow)
        m_wakeAt = isLow ? std::optional<Timestamp>(now + wakePulseTime) : std::nullopt;
}

Result<> RoombaSimulator::act(Timestamp now, const QStringList &words)
{
    enum Action { Lift, PutDown, PlugIn, Unplug, Press, Remote, Place, Jam, Fault };
    const Result<int> action = parseChoice(words.value(0), Text::tr("action"),
                                           u"lift put-down plug-in unplug press remote place jam fault"_s.split(u' '));
    if (!action)
        return errorOf(action);
    const QString what = words.mid(1).join(u' ');
    m_nextTruth = now;
    switch (Action(*action)) {
    case Lift:
    case PutDown: m_body.setLifted(*action == Lift); break;
    case PlugIn:
    case Unplug: m_body.setPluggedIn(*action == PlugIn); break;
    case Press: return press(now, what);
    case Remote:
        return parseChoice(what, u"KEY"_s, remoteKeyNames()).map([&](int key) {
            m_firmware.receiveRemote(now, firstRemoteCode + key);
        });
    case Place: return words.size() == 4 ? placeAt(words.mid(1)) : place(what);
    case Jam:
        return parseChoice(what, u"MOTOR"_s, jamNames()).map([this](int motor) {
            m_body.setJam(motor == 0 ? std::nullopt : std::optional(Flag::OvercurrentSideBrush + (motor - 1)));
        });
    case Fault: return changeFaults(what);
    }
    return {};
}

Result<> RoombaSimulator::press(Timestamp now, const QString &name)
{
    const std::span<const Button> buttons = buttonsOf(m_model);
    QStringList names;
    for (const Button &button : buttons)
        names << toQString(button.label).toLower();
    if (!names.contains(u"power"_s))
        names << u"power"_s;
    return parseChoice(name, u"BUTTON"_s, names).map([&](int button) {
        if (names[button] == u"power")
            m_firmware.pressPower(now);
        else
            m_firmware.pressButtons(now, buttons[button].mask);
    });
}

// Each but the first and the last is a short drive from the thing that it names, and facing it.
Result<> RoombaSimulator::place(const QString &name)
{
    constexpr double left = std::numbers::pi / 2;
    const std::array<world::Pose, 6> poses{
        {{}, {{0.5, 0}, 0}, {{0, -0.5}, -left}, {{-1.9, 1.9}, left}, {{0.4, 0.9}, left}, Room::standard().dock}};
    return parseChoice(name, u"PLACE"_s, placeNames()).map([&](int index) { m_body.place(poses[index]); });
}

Result<> RoombaSimulator::placeAt(const QStringList &words)
{
    const Result<std::vector<double>> parsed = parseNumbers(words, Text::tr("A position or heading"), -360, 360);
    if (!parsed)
        return errorOf(parsed);
    const std::vector<double> &numbers = *parsed;
    if (!Room::standard().isFree({numbers[0], numbers[1]}))
        return fail(Text::tr("There is no room for the robot there"));
    m_body.place({{numbers[0], numbers[1]}, world::toRadians(numbers[2])});
    return {};
}

Result<> RoombaSimulator::changeFaults(const QString &text)
{
    const Options options = Options::parse(text, u',');
    return options.allowOnly(Faults::names(), Text::tr("fault")).and_then([&] { return m_faults.apply(options); });
}

} // namespace binnacle::roomba
