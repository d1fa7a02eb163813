#include "core/families/roomba/driver/driver.h"
#include "core/base/text.h"
#include "core/families/roomba/driver/commands.h"
#include "core/families/roomba/driver/output_commands.h"
#include "core/families/roomba/tracker/notes.h"
#include "core/world/paced_line.h"
#include <algorithm>

namespace binnacle::roomba {

namespace {
constexpr Duration keepAwakePeriod = 1min;
constexpr Duration steeringPeriod = 5ms;
constexpr Duration idlePeriod = 25ms;

constexpr int goMmPerS = 250;
constexpr int turnMmPerS = 130;
constexpr int undockMm = 300;
constexpr Duration baudChangePause = 100ms;
} // namespace

RoombaDriver::RoombaDriver(const RoombaTracker &tracker, const DriverSettings &settings)
    : m_tracker(tracker)
    , m_steps(tracker)
    , m_wakeLine(settings.wiring)
    , m_finder(tracker, m_steps, m_wakeLine, settings.bauds)
    , m_poller(tracker)
    , m_taskRunner(tracker, m_steps, m_finder)
    , m_tunePlayer(tracker, m_steps)
    , m_keepsAwake(settings.keepsAwake)
    , m_canChangeBaud(settings.canChangeBaud)
{
}

void RoombaDriver::start(Outbox &out)
{
    m_taskRunner.cancel();
    m_tunePlayer.cancel(out);
    m_steps.clear();
    m_finder.restart(out);
    m_wakeLine.rest(out);
}

void RoombaDriver::update(Outbox &out)
{
    m_now = out.now();
    m_wakeLine.update(out);
    m_steps.run(out);
    if (m_isShuttingDown)
        return;
    // Whether or not the robot did trip, after Start it is in the mode that we show, and it stands still.
    if (m_tracker.hasUnconfirmedTrip() && m_steps.isIdle(m_now))
        m_steps.push({.bytes = encode(Opcode::Start), .pause = modeChangePause});
    m_taskRunner.update(out);
    m_tunePlayer.update(out);
    m_steps.run(out);

    const auto isLineFree = [this] { return m_steps.isIdle(m_now) && !m_tracker.isAwaitingReply(); };
    if (isLineFree() && !m_finder.hasFound()) {
        m_finder.update(out);
        m_poller.restart(m_now);
    }
    if (isLineFree() && m_finder.hasFound()) {
        m_poller.update(out);
        keepAwake(out);
    }
}

void RoombaDriver::keepAwake(Outbox &out)
{
    if (m_keepsAwake && state().model == Model::Oi && state().mode == Mode::Passive
        && m_now >= m_wakeLine.lastPulseAt() + keepAwakePeriod)
        m_wakeLine.pulse(out);
}

std::optional<Timestamp> RoombaDriver::nextDeadline() const
{
    Timestamp next = m_now + (m_taskRunner.hasMove() ? steeringPeriod : idlePeriod);
    for (const Timestamp time : {m_steps.pausedUntil(), m_poller.dueAt(), m_finder.waitsUntil(),
                                 m_tunePlayer.silentAt(), m_wakeLine.nextDeadline().value_or(next)}) {
        if (time > m_now)
            next = std::min(next, time);
    }
    return next;
}

Result<> RoombaDriver::stop(StopScope scope, Outbox &out)
{
    m_now = out.now();
    if (scope == StopScope::Release) {
        m_steps.halt(out, false);
        if (m_taskRunner.hasMove())
            m_taskRunner.cancel();
        return {};
    }
    // A search may have left the port at a rate that the robot does not hear.
    if (!state().isAnswering())
        m_finder.restart(out);
    m_steps.halt(out, true);
    m_taskRunner.cancel();
    m_tunePlayer.cancel(out);
    m_isShuttingDown = scope == StopScope::Shutdown;
    if (!m_isShuttingDown) {
        const std::optional<StopLimitation> limitation = stopLimitation();
        if (!limitation) {
            endActivity();
            return {};
        }
        // Start is harmless at any rate, and it stops the wheels of a robot that does hear us.
        m_steps.pushModeChange(Opcode::Start);
        return fail(limitation->reason);
    }
    m_wakeLine.rest(out);
    if (state().isStreaming)
        m_steps.push({encode(Opcode::PauseStream, {0})});
    if (!state().isParked)
        m_steps.pushModeChange(Opcode::Start);
    return {};
}

std::optional<StopLimitation> RoombaDriver::stopLimitation() const
{
    if (state().hasEverAnswered)
        return std::nullopt;
    return StopLimitation{Text::tr("the robot has not answered, so its baud rate is not known")};
}

// As on leaving, a cleaning run goes on, and Start returns the robot to Passive, where its motors stop and it charges.
StopSequence RoombaDriver::emergencyStop() const
{
    const Outputs &outputs = state().outputs;
    if (!outputs.wheels.areTurning() && !outputs.brushes.areRunning())
        return {};
    Bytes bytes = m_steps.padding();
    if (state().hasAnsweredAtThisBaud())
        append(bytes, Drive().encode());
    if (state().isStreaming)
        append(bytes, encode(Opcode::PauseStream, {0}));
    append(bytes, encode(Opcode::Start));
    return {{bytes}};
}

void RoombaDriver::endActivity()
{
    if (state().isAnswering() && isHostDriven(state().mode) && !state().isModeInDoubt) {
        m_steps.push({Brushes().encode(state().assumedModel())});
        return;
    }
    // Safe would only trip there, and raise an alert.
    if (state().isAnswering() && state().sensors.isOnCharger() && state().activity == Activity::None)
        return;
    // It may be cleaning, even if only because someone pressed its button, and then it ignores Drive.
    m_steps.pushPathTo(Mode::Safe);
    m_steps.push({Drive().encode()});
    m_steps.pushModeChange(Opcode::Start);
}

bool RoombaDriver::isBusy() const
{
    // After a change of rate the robot either answers or goes stale, and only then can the next command be judged.
    const bool isRateUnconfirmed = state().isAnswering() && !state().hasAnsweredAtThisBaud();
    return isRateUnconfirmed || m_steps.isBusy(m_now) || m_taskRunner.isBusy() || m_tunePlayer.isBusy();
}

Motion RoombaDriver::motion() const
{
    if (m_taskRunner.hasMove())
        return Motion::Supervised;
    if (m_steps.plannedWheels().areTurning())
        return Motion::Held;
    return state().activity != Activity::None || state().outputs.brushes.areRunning() ? Motion::Autonomous
                                                                                      : Motion::None;
}

Result<> RoombaDriver::execute(const Command &command, Outbox &out)
{
    using Handler = Result<> (RoombaDriver::*)(const Command &, Outbox &);
    static constexpr auto handlers = std::to_array<std::pair<QStringView, Handler>>({
        {u"mode", &RoombaDriver::changeMode},
        {u"power", &RoombaDriver::changeMode},
        {u"drive", &RoombaDriver::drive},
        {u"wheels", &RoombaDriver::drive},
        {u"go", &RoombaDriver::move},
        {u"turn", &RoombaDriver::move},
        {u"undock", &RoombaDriver::undock},
        {u"clean", &RoombaDriver::startActivity},
        {u"spot", &RoombaDriver::startActivity},
        {u"max", &RoombaDriver::startActivity},
        {u"dock", &RoombaDriver::startActivity},
        {u"demo", &RoombaDriver::startActivity},
        {u"play", &RoombaDriver::play},
        {u"play-file", &RoombaDriver::play},
        {u"quiet", &RoombaDriver::play},
        {u"poll", &RoombaDriver::changePolling},
        {u"baud", &RoombaDriver::changeBaud},
        {u"model", &RoombaDriver::changeModel},
        {u"calibrate", &RoombaDriver::adjustOdometry},
        {u"reset-pose", &RoombaDriver::adjustOdometry},
    });
    m_now = out.now();
    if (const QString obstacle = obstacleTo(command.verb, state(), m_taskRunner.plannedMode()); !obstacle.isEmpty())
        return fail(obstacle);
    const auto *entry = std::ranges::find_if(handlers, [&](const auto &each) { return each.first == command.verb; });
    return (this->*(entry == handlers.end() ? &RoombaDriver::setOutput : entry->second))(command, out);
}

Result<> RoombaDriver::changeMode(const Command &command, Outbox &out)
{
    const Result<int> place =
        command.verb == u"power" ? int(Mode::Sleep) : parseChoice(command.argument(0), Text::tr("mode"), modeNames());
    if (!place)
        return errorOf(place);
    auto goal = Mode(*place);
    if (goal < Mode::Passive && state().knownMode() == goal)
        return {};
    if (goal == Mode::Sleep && state().knownMode() != Mode::On) {
        if (const QString obstacle = obstacleTo(u"power", state(), state().mode); !obstacle.isEmpty())
            return fail(obstacle);
    }
    // Only an answer shows that a robot has woken, and it answers only after Start.
    if (goal == Mode::On && !state().isAnswering())
        goal = Mode::Passive;
    if (goal == Mode::On && state().model != Model::Oi)
        return fail(Text::tr("The robot is awake already. It is On only between waking and Passive."));
    m_taskRunner.start({goal}, out);
    return {};
}

Result<> RoombaDriver::drive(const Command &command, Outbox &out)
{
    if (!state().hasAnsweredAtThisBaud())
        return fail(Text::tr("The robot has not yet answered at this baud rate."));
    return encodeCommand(command, state().assumedModel(), m_now).map([&](const Bytes &bytes) {
        if (m_taskRunner.hasMove()) {
            m_taskRunner.cancel();
            out.say(Text::tr("Driving by hand took over."));
        }
        m_steps.pushDrive(bytes);
    });
}

Result<> RoombaDriver::move(const Command &command, Outbox &out)
{
    const bool isTurn = command.verb == u"turn";
    const double limit = isTurn ? 3600 : 20'000;
    const Result<double> amount = parseNumber(command.argument(0), isTurn ? u"DEGREES"_s : u"MM"_s, -limit, limit);
    if (!amount)
        return errorOf(amount);
    const int usualSpeed = isTurn ? turnMmPerS : goMmPerS;
    const Result<int> speed = command.arguments.size() < 2
        ? usualSpeed
        : parseInteger(command.argument(1), u"MM_PER_S"_s, 30, topSpeedMmPerS);
    return speed.map([&](int mmPerS) {
        m_taskRunner.start({Move(isTurn ? Move::Kind::Spin : Move::Kind::Straight, *amount, mmPerS)}, out);
    });
}

// Safe does not hold on a charger.
Result<> RoombaDriver::undock(const Command & /*command*/, Outbox &out)
{
    m_taskRunner.start({Mode::Full, Move(Move::Kind::Straight, -undockMm, goMmPerS / 2.0), Mode::Safe}, out);
    return {};
}

// Going through Safe ends any run under way, which on OI these opcodes would otherwise pause.
Result<> RoombaDriver::startActivity(const Command &command, Outbox & /*out*/)
{
    static const QMap<QString, Opcode> opcodes{
        {u"clean"_s, Opcode::Clean}, {u"spot"_s, Opcode::Spot}, {u"dock"_s, Opcode::Dock}};
    Bytes order = encode(opcodes.value(command.verb, Opcode::Max));
    if (command.verb == u"demo") {
        const Result<int> number = parseChoice(command.argument(0), u"NAME"_s, demoNames());
        if (!number)
            return errorOf(number);
        order.push_back(std::uint8_t(*number));
    }
    const bool isSci = state().model == Model::Sci;
    if (isSci && state().sensors.isOnCharger())
        return fail(
            Text::tr("An SCI robot takes this only in Safe, which does not hold on a charger. Press its button."));
    m_taskRunner.cancel();
    m_steps.pushPathTo(Mode::Safe);
    // On SCI, Dock only marks a cleaning run as one that ends at the dock.
    if (isSci && command.verb == u"dock")
        m_steps.pushModeChange(Opcode::Clean);
    m_steps.push({order, modeChangePause});
    return {};
}

Result<> RoombaDriver::setOutput(const Command &command, Outbox & /*out*/)
{
    return encodeCommand(command, state().assumedModel(), m_now).map([this](const Bytes &bytes) {
        m_steps.push({bytes});
    });
}

Result<> RoombaDriver::play(const Command &command, Outbox &out)
{
    if (command.verb == u"quiet") {
        m_tunePlayer.cancel(out);
        return {};
    }
    return (command.verb == u"play" ? Tune::fromRtttl(command.arguments.join(u' ')) : Tune::fromFile(*command.file))
        .map([&](const Tune &tune) {
            m_tunePlayer.play(tune);
            if (command.file)
                out.say(tune.summary());
        });
}

Result<> RoombaDriver::changePolling(const Command &command, Outbox &out)
{
    return state().polling.changedBy(command.arguments).map([&](const Polling &polling) {
        out.note(Note::join(note::poll, polling.toWords().join(u' ')));
        m_poller.restart(m_now);
    });
}

Result<> RoombaDriver::changeBaud(const Command &command, Outbox &out)
{
    QStringList choices;
    for (const int rate : baudRates)
        choices << QString::number(rate);
    const Result<int> code = parseChoice(command.argument(0), u"RATE"_s, choices);
    if (!code)
        return errorOf(code);
    const int baud = baudRates[*code];
    if (!m_canChangeBaud)
        return fail(Text::tr("The rate of a network bridge cannot be changed from here."));
    if (state().model == Model::Create1 && baud > defaultBaud(Model::Create1))
        return fail(Text::tr("At this rate a Create 1 needs pauses between bytes, which a serial port cannot keep."));
    // The robot is out of reach while the rate changes.
    if (m_taskRunner.hasMove())
        m_taskRunner.cancel();
    m_steps.halt(out, false);
    if (state().isStreaming)
        m_steps.push({encode(Opcode::PauseStream, {0}), modeChangePause});
    m_steps.push(
        {encode(Opcode::Baud, {std::uint8_t(*code)}), baudChangePause + wireTime(7, state().lineBaud()), true});
    m_steps.push({.baud = baud});
    m_finder.preferBaud(baud);
    return {};
}

Result<> RoombaDriver::changeModel(const Command &command, Outbox &out)
{
    return parseChoice(command.argument(0), u"model"_s, modelNames()).map([&](int place) {
        m_taskRunner.cancel();
        m_steps.halt(out, false);
        if (state().isStreaming)
            out.send(encode(Opcode::PauseStream, {0}));
        out.note(Note::join(note::model, nameOf(Model(place))));
        m_steps.pushPathTo(Mode::Passive);
        m_finder.restart(out);
    });
}

Result<> RoombaDriver::adjustOdometry(const Command &command, Outbox &out)
{
    for (const QString &word : command.arguments) {
        if (const auto factor = parseNumber(word, Text::tr("a factor"), Calibration::lowest, Calibration::highest);
            !factor)
            return errorOf(factor);
    }
    out.note(
        Note::join(command.verb == u"calibrate" ? note::calibrate : note::resetPose, command.arguments.join(u' ')));
    return {};
}

} // namespace binnacle::roomba
