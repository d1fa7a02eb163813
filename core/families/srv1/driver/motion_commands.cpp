#include "core/families/srv1/driver/commands.h"

namespace binnacle::srv1 {

namespace {

Result<Tracks> parseTracks(const Command &command)
{
    return parseIntegers(command, 0, {u"LEFT"_s, u"RIGHT"_s}, -127, 127).map([](const std::vector<int> &speeds) {
        return Tracks{speeds[0], speeds[1]};
    });
}

Result<> driveTracks(CommandContext &context, const Command &command, Outbox &out)
{
    return parseTracks(command).map([&](Tracks tracks) { context.motionControl.hold(tracks, out); });
}

Result<> setFailsafe(CommandContext &context, const Command &command, Outbox & /*out*/)
{
    return parseOnOff(command).and_then([&context](bool isOn) {
        context.wantsFailsafe = isOn;
        return context.ask(request::failsafe(context.state.model, isOn));
    });
}

Result<> moveForTime(CommandContext &context, const Command &command, Outbox &out)
{
    const Result<Tracks> tracks = parseTracks(command);
    if (!tracks)
        return errorOf(tracks);
    return parseInteger(command.argument(2), u"MS"_s, 10, 2550).map([&](int milliseconds) {
        context.motionControl.perform(request::motors(*tracks, milliseconds * 1ms), out);
    });
}

Result<std::string> parseKey(const Command &command, const QStringList &others = {})
{
    const QStringList keys = u"1 2 3 4 5 6 7 8 9 0 ."_s.split(u' ') + others;
    return parseChoice(command.argument(0), command.verb, keys).map([&keys](int place) {
        return keys[place].toStdString();
    });
}

Result<> pressKeypad(CommandContext &context, const Command &command, Outbox &out)
{
    return parseKey(command).map([&](const std::string &key) { context.motionControl.perform(key, out); });
}

Result<> turnOnTheSpot(CommandContext &context, const Command &command, Outbox &out)
{
    return parseChoice(command.argument(0), command.verb, {u"left"_s, u"right"_s}).map([&](int side) {
        context.motionControl.perform(side == 0 ? "0" : ".", out);
    });
}

Result<> chooseSpeedRange(CommandContext &context, const Command &command, Outbox & /*out*/)
{
    return parseChoice(command.argument(0), command.verb, {u"low"_s, u"high"_s}).and_then([&context](int range) {
        context.wantsFastRange = range == 1;
        return context.ask(context.wantsFastRange ? "+" : "-");
    });
}

Result<> switchWander(CommandContext &context, const Command &command, Outbox &out)
{
    const Result<bool> isOn = command.verb == u"floor" ? Result<bool>(false) : parseOnOff(command);
    if (!isOn)
        return errorOf(isOn);
    // Whether `W` stops the motors, or `m` a robot that wanders, is not known.
    context.motionControl.forget(out);
    if (!*isOn) {
        context.requests.add({"W"});
        context.requests.add({request::motors({})});
    }
    if (*isOn || command.verb == u"floor") {
        context.requests.add({*isOn ? "w" : "m"});
        context.requests.add({request::vision('r', 0)});
    }
    return {};
}

Result<> followColor(CommandContext &context, const Command &command, Outbox &out)
{
    const Result<int> bin = parseBin(command);
    if (!bin)
        return errorOf(bin);
    if (!context.state.robot.bins[*bin].value_or(ColorBin()).isUsed())
        return fail(Text::tr("Bin %1 is empty: sample a colour first").arg(*bin));
    const QSize size = context.state.model == Model::Arm7 ? visionSize : sizesOf(Model::Blackfin).front().size;
    if (!context.poller.isQuickEnough(size))
        return fail(Text::tr("The link is too slow to follow: a picture would hold up a stop for over 500 ms"));
    out.note("watch " + std::to_string(*bin));
    context.motionControl.follow(*bin, out);
    return {};
}

Result<> commandAll(CommandContext &context, const Command &command, Outbox &out)
{
    if (context.state.program.isRunning)
        return takesCommands(context.state);
    if (context.state.addressed == RobotId::None)
        return fail(Text::tr("No robot is in swarm mode"));
    return parseKey(command, {u"wander"_s}).map([&](const std::string &key) {
        context.motionControl.forget(out);
        const std::string failsafe = request::failsafe(Model::Arm7, context.wantsFailsafe);
        for (const std::string &each :
             key == "wander" ? std::vector{failsafe, std::string("w")} : std::vector{failsafe, std::string("W"), key})
            context.requests.add({.request = each, .robot = RobotId::Everyone});
        // Nobody confirms a broadcast, so a stop is repeated to each robot.
        for (const RobotId robot : key == "5" ? context.state.swarm : std::set<RobotId>())
            context.requests.add({.request = key, .robot = robot});
    });
}

} // namespace

std::vector<Handler> motionCommands()
{
    return {
        {{u"drive"_s, u"LEFT RIGHT"_s, Text::tr("Run the tracks, each from -127 to 127"), Motion::Held}, driveTracks},
        {{u"move"_s, u"LEFT RIGHT MS"_s, Text::tr("Run the tracks for up to 2550 ms, timed by the robot"),
          Motion::Supervised},
         moveForTime},
        {{u"key"_s, u"KEY"_s, Text::tr("Move as a keypad points: 8 ahead, 5 stop, 0 and . turn"), Motion::Supervised},
         pressKeypad},
        {{u"turn"_s, u"left|right"_s, Text::tr("Turn on the spot by about 20 degrees"), Motion::Supervised},
         turnOnTheSpot},
        {{u"speed"_s, u"low|high"_s, Text::tr("The keypad's speed range; on a Blackfin, one step down or up")},
         chooseSpeedRange},
        {{u"follow"_s, u"BIN"_s, Text::tr("Steer toward a colour, and stop on losing it"), Motion::Supervised},
         followColor,
         Feature::Vision},
        {{u"wander"_s, u"on|off"_s, Text::tr("Sample the floor into bin 0, and drive where it is clear"),
          Motion::Autonomous},
         switchWander,
         Feature::Wander},
        {{u"floor"_s, {}, Text::tr("Stand still, and sample the floor into bin 0")}, switchWander, Feature::Wander},
        {{u"all"_s, u"KEY|wander"_s, Text::tr("Tell every robot of the swarm"), Motion::Autonomous},
         commandAll,
         Feature::Swarm,
         true},
        {{u"failsafe"_s, u"on|off"_s, Text::tr("Whether the robot stops when it no longer hears us")}, setFailsafe},
    };
}

} // namespace binnacle::srv1
