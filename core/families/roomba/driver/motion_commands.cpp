#include "core/base/text.h"
#include "core/families/roomba/driver/commands.h"

namespace binnacle::roomba {

namespace {

constexpr int goMmPerS = 250;
constexpr int turnMmPerS = 130;
constexpr int undockMm = 300;

Result<> whenAbleToSleep(const RoombaTracker &tracker)
{
    if (tracker.state().model == Model::Create1)
        return fail(Text::tr("A Create 1 has no command for sleep. Press its Power button."));
    return whenAnswering(tracker);
}

Result<> whenDocked(const RoombaTracker &tracker)
{
    const SensorValues &sensors = tracker.state().sensors;
    return whenAnswering(tracker).and_then([&sensors] {
        const bool isDocked = sensors.isSet(Flag::OnDock) && !sensors.isSet(Flag::OnChargerJack);
        return isDocked ? Result<>() : fail(Text::tr("The robot is not on its dock."));
    });
}

/// Without an argument, it puts the robot to sleep.
Result<> changeMode(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    const RoombaState &state = context.state();
    Mode goal = arguments.has(0) ? arguments.choice<Mode>(0) : Mode::Sleep;
    if (goal < Mode::Passive && state.knownMode() == goal)
        return {};
    if (Result<> able = whenAbleToSleep(context.tracker); goal == Mode::Sleep && state.knownMode() != Mode::On && !able)
        return able;
    // Only an answer shows that a robot has woken, and it answers only after Start.
    if (goal == Mode::On && !state.isAnswering())
        goal = Mode::Passive;
    if (goal == Mode::On && state.model != Model::Oi)
        return fail(Text::tr("The robot is awake already. It is On only between waking and Passive."));
    context.taskRunner.start({goal}, out);
    return {};
}

Result<> driveByHand(CommandContext &context, const Bytes &bytes, Outbox &out)
{
    if (!context.state().hasAnsweredAtThisBaud())
        return fail(Text::tr("The robot has not yet answered at this baud rate."));
    return context.checkStaysHostDriven().map([&] {
        if (context.taskRunner.hasMove()) {
            context.taskRunner.cancel();
            out.say(Text::tr("Driving by hand took over."));
        }
        context.steps.pushDrive(bytes);
    });
}

Result<> driveAlongArc(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    const int radiusMm = arguments.integer(1);
    return driveByHand(context, Drive{arguments.integer(0), radiusMm == 0 ? Drive::straight : radiusMm}.encode(), out);
}

Result<> driveWheels(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    const WheelSpeeds wheels{arguments.number(0), arguments.number(1)};
    const Model model = context.state().assumedModel();
    return driveByHand(context, model == Model::Sci ? Drive::fromWheels(wheels, model).encode() : wheels.encode(), out);
}

auto moveBy(Move::Kind kind, int usualMmPerS)
{
    return [kind, usualMmPerS](CommandContext &context, const Arguments &arguments, Outbox &out) {
        return context.checkStaysHostDriven().map([&] {
            context.taskRunner.start({Move(kind, arguments.number(0), arguments.integer(1, usualMmPerS))}, out);
        });
    };
}

// Safe does not hold on a charger.
Result<> undock(CommandContext &context, const Arguments & /*arguments*/, Outbox &out)
{
    context.taskRunner.start({Mode::Full, Move(Move::Kind::Straight, -undockMm, goMmPerS / 2.0), Mode::Safe}, out);
    return {};
}

// Going through Safe ends any run under way, which on OI these opcodes would otherwise pause.
auto startActivity(Opcode opcode)
{
    return [opcode](CommandContext &context, const Arguments &arguments, Outbox & /*out*/) -> Result<> {
        const bool isSci = context.state().model == Model::Sci;
        if (isSci && context.state().sensors.isOnCharger())
            return fail(
                Text::tr("An SCI robot takes this only in Safe, which does not hold on a charger. Press its button."));
        Bytes order = encode(opcode);
        // A Create 1 takes the number of a demo after the opcode that means Max to the others.
        if (arguments.has(0))
            order.push_back(std::uint8_t(arguments.integer(0)));
        context.taskRunner.cancel();
        context.steps.pushPathTo(Mode::Safe);
        // On SCI, Dock only marks a cleaning run as one that ends at the dock.
        if (isSci && opcode == Opcode::Dock)
            context.steps.pushModeChange(Opcode::Clean);
        context.steps.push({order, modeChangePause});
        return {};
    };
}

} // namespace

std::vector<CommandSpec> motionCommands()
{
    using enum Motion;
    const auto speed = [](const QString &name) { return Parameter::integer(name, -topSpeedMmPerS, topSpeedMmPerS); };
    const Parameter moveSpeed = Parameter::integer(u"MM_PER_S"_s, 30, topSpeedMmPerS).optional();
    return roombaCommands({
        {u"mode"_s,
         {Parameter::choice(u"MODE"_s, modeNames())},
         Text::tr("Change the mode, waking the robot if need be"),
         changeMode},
        {u"drive"_s,
         {speed(u"MM_PER_S"_s), Parameter::integer(u"RADIUS_MM"_s, -widestRadiusMm, widestRadiusMm).optional()},
         Text::tr("Drive in Safe or Full. A positive radius turns left; 1 and -1 spin"),
         driveAlongArc,
         whenHostDriven,
         Held},
        {u"wheels"_s,
         {speed(u"LEFT"_s), speed(u"RIGHT"_s)},
         Text::tr("Drive each wheel at its own speed, in mm/s"),
         driveWheels,
         whenHostDriven,
         Held},
        {u"go"_s,
         {Parameter::number(u"MM"_s, -20'000, 20'000), moveSpeed},
         Text::tr("Drive so far, and stop at a bump"),
         moveBy(Move::Kind::Straight, goMmPerS),
         whenHostDriven,
         Supervised},
        {u"turn"_s,
         {Parameter::number(u"DEGREES"_s, -3600, 3600), moveSpeed},
         Text::tr("Turn on the spot; positive is left"),
         moveBy(Move::Kind::Spin, turnMmPerS),
         whenHostDriven,
         Supervised},
        {u"undock"_s,
         {},
         Text::tr("Back off the dock in Full, then go to Safe"),
         undock,
         exceptOn({Model::Sci},
                  Text::tr("An SCI robot does not drive while it is on its charger. Take it off by hand."), whenDocked),
         Supervised},
        {u"clean"_s, {}, Text::tr("Start a cleaning run"), startActivity(Opcode::Clean), whenAnswering, Autonomous},
        {u"spot"_s,
         {},
         Text::tr("Clean around where the robot stands"),
         startActivity(Opcode::Spot),
         whenAnswering,
         Autonomous},
        {u"max"_s,
         {},
         Text::tr("Clean until the battery is low"),
         startActivity(Opcode::Max),
         exceptOn({Model::Create1}, Text::tr("A Create 1 has no Max run.")),
         Autonomous},
        {u"dock"_s, {}, Text::tr("Go to the dock"), startActivity(Opcode::Dock), whenAnswering, Autonomous},
        {u"demo"_s,
         {Parameter::choice(u"NAME"_s, demoNames())},
         Text::tr("Run one of a Create 1's demos"),
         startActivity(Opcode::Max),
         exceptOn({Model::Sci, Model::Oi}, Text::tr("Only a Create 1 has demos.")),
         Autonomous},
        {u"power"_s, {}, Text::tr("Switch the robot off"), changeMode, whenAbleToSleep},
    });
}

} // namespace binnacle::roomba
