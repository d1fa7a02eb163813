#include "core/families/srv1/driver/commands.h"

namespace binnacle::srv1 {

namespace {

Result<> driveTracks(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    context.motionControl.hold({arguments.integer(0), arguments.integer(1)}, out);
    return {};
}

Result<> setFailsafe(CommandContext &context, const Arguments &arguments, Outbox & /*out*/)
{
    context.wantsFailsafe = arguments.isOn(0);
    return context.ask(request::failsafe(context.state.model, context.wantsFailsafe));
}

Result<> moveForTime(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    const Tracks tracks{arguments.integer(0), arguments.integer(1)};
    context.motionControl.perform(request::motors(tracks, arguments.integer(2) * 1ms), out);
    return {};
}

Result<> pressKeypad(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    context.motionControl.perform(arguments.text(0).trimmed().toStdString(), out);
    return {};
}

Result<> turnOnTheSpot(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    context.motionControl.perform(arguments.integer(0) == 0 ? "0" : ".", out);
    return {};
}

Result<> chooseSpeedRange(CommandContext &context, const Arguments &arguments, Outbox & /*out*/)
{
    context.wantsFastRange = arguments.integer(0) == 1;
    return context.ask(context.wantsFastRange ? "+" : "-");
}

// It is not known whether `W` stops the motors, or whether `m` stops a robot that wanders.
void stopWandering(CommandContext &context, Outbox &out)
{
    context.motionControl.forget(out);
    context.requests.add({"W"});
    context.requests.add({request::motors({})});
}

Result<> switchWander(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    if (!arguments.isOn(0)) {
        stopWandering(context, out);
        return {};
    }
    context.motionControl.forget(out);
    context.requests.add({"w"});
    context.requests.add({request::vision('r', 0)});
    return {};
}

Result<> sampleFloor(CommandContext &context, const Arguments & /*arguments*/, Outbox &out)
{
    stopWandering(context, out);
    context.requests.add({"m"});
    context.requests.add({request::vision('r', 0)});
    return {};
}

Result<> followColor(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    const int bin = arguments.integer(0);
    if (!context.state.robot.bins[bin].value_or(ColorBin()).isUsed())
        return fail(Text::tr("Bin %1 is empty: sample a colour first").arg(bin));
    const QSize size = context.state.model == Model::Arm7 ? visionSize : sizesOf(Model::Blackfin).front().size;
    if (!context.poller.isQuickEnough(size))
        return fail(Text::tr("The link is too slow to follow: a picture would hold up a stop for over 500 ms"));
    out.note("watch " + std::to_string(bin));
    context.motionControl.follow(bin, out);
    return {};
}

Result<> commandAll(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    const std::string key = arguments.text(0).trimmed().toLower().toStdString();
    context.motionControl.forget(out);
    const std::string failsafe = request::failsafe(Model::Arm7, context.wantsFailsafe);
    for (const std::string &each :
         key == "wander" ? std::vector{failsafe, std::string("w")} : std::vector{failsafe, std::string("W"), key})
        context.requests.add({.request = each, .robot = RobotId::Everyone});
    // Nobody confirms a broadcast, so a stop is repeated to each robot.
    for (const RobotId robot : key == "5" ? context.state.swarm : std::set<RobotId>())
        context.requests.add({.request = key, .robot = robot});
    return {};
}

Result<> whenInSwarmMode(const Srv1Tracker &tracker)
{
    return whenSwarmIsOffered(tracker).and_then([&tracker] {
        return tracker.state().addressed == RobotId::None ? fail(Text::tr("No robot is in swarm mode")) : Result<>();
    });
}

} // namespace

std::vector<CommandSpec> motionCommands()
{
    const Parameter left = Parameter::integer(u"LEFT"_s, -127, 127);
    const Parameter right = Parameter::integer(u"RIGHT"_s, -127, 127);
    const Parameter key = Parameter::choice(u"KEY"_s, u"1 2 3 4 5 6 7 8 9 0 ."_s.split(u' '));
    const auto wander = whenOffered(Feature::Wander);
    return srv1Commands({
        {u"drive"_s,
         {left, right},
         Text::tr("Run the tracks, each from -127 to 127"),
         driveTracks,
         whenListening,
         Motion::Held},
        {u"move"_s,
         {left, right, Parameter::integer(u"MS"_s, 10, 2550)},
         Text::tr("Run the tracks for up to 2550 ms, timed by the robot"),
         moveForTime,
         whenListening,
         Motion::Supervised},
        {u"key"_s,
         {key},
         Text::tr("Move as a keypad points: 8 ahead, 5 stop, 0 and . turn"),
         pressKeypad,
         whenListening,
         Motion::Supervised},
        {u"turn"_s,
         {Parameter::choice(u"SIDE"_s, {u"left"_s, u"right"_s})},
         Text::tr("Turn on the spot by about 20 degrees"),
         turnOnTheSpot,
         whenListening,
         Motion::Supervised},
        {u"speed"_s,
         {Parameter::choice(u"RANGE"_s, {u"low"_s, u"high"_s})},
         Text::tr("The keypad's speed range; on a Blackfin, one step down or up"),
         chooseSpeedRange,
         whenListening},
        {u"follow"_s,
         {binParameter()},
         Text::tr("Steer toward a colour, and stop on losing it"),
         followColor,
         whenOffered(Feature::Vision),
         Motion::Supervised},
        {u"wander"_s,
         {Parameter::onOff()},
         Text::tr("Sample the floor into bin 0, and drive where it is clear"),
         switchWander,
         wander,
         Motion::Autonomous},
        {u"floor"_s, {}, Text::tr("Stand still, and sample the floor into bin 0"), sampleFloor, wander},
        {u"all"_s,
         {key.orWord(u"wander"_s, -1)},
         Text::tr("Tell every robot of the swarm"),
         commandAll,
         whenInSwarmMode,
         Motion::Autonomous},
        {u"failsafe"_s,
         {Parameter::onOff()},
         Text::tr("Whether the robot stops when it no longer hears us"),
         setFailsafe,
         whenListening},
    });
}

} // namespace binnacle::srv1
