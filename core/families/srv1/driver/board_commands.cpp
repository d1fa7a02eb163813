#include "core/families/srv1/driver/commands.h"

namespace binnacle::srv1 {

namespace {

QString describePins(const Pins &pins)
{
    QStringList parts;
    for (int pin = 9; pin <= 13; ++pin)
        parts << u"E%1 %2"_s.arg(pin).arg(pins.levels->value >> (13 - pin) & 1);
    return parts.join(u", "_s);
}

Result<> readOrSetPins(CommandContext &context, const Command &command, Outbox & /*out*/)
{
    if (!command.arguments.isEmpty()) {
        const Result<std::vector<int>> bits = parseIntegers(command, 0, {u"OUTPUTS"_s, u"LEVELS"_s}, 0, 31);
        if (!bits)
            return errorOf(bits);
        context.requests.add({"dd" + hexField(bits->front(), 2)});
        context.requests.add({"dw" + hexField(bits->back(), 2)});
    }
    return context.ask("dr", [&context] { return describePins(context.state.robot.pins); });
}

Result<> readInfrared(CommandContext &context, const Command & /*command*/, Outbox & /*out*/)
{
    return context.ask("B", [&context] {
        const auto [front, left, back, right] = context.state.robot.infrared->value;
        return Text::tr("front %1, left %2, back %3, right %4").arg(front).arg(left).arg(back).arg(right);
    });
}

Result<> readVersion(CommandContext &context, const Command & /*command*/, Outbox & /*out*/)
{
    return context.ask("V", [&context] { return toQString(context.state.version); });
}

Result<> setQuality(CommandContext &context, const Command &command, Outbox & /*out*/)
{
    return parseInteger(command.argument(0), command.verb, 1, 8).and_then([&context](int level) {
        context.wantedQuality = level;
        return context.ask('q' + std::to_string(level));
    });
}

Result<> switchLasers(CommandContext &context, const Command &command, Outbox & /*out*/)
{
    return parseOnOff(command).and_then([&context](bool isOn) { return context.ask(isOn ? "l" : "L"); });
}

Result<> measureRange(CommandContext &context, const Command & /*command*/, Outbox & /*out*/)
{
    if (context.motionControl.motion() != Motion::None)
        return fail(Text::tr("Stop the robot first: it cannot be steered while it measures"));
    return context.ask("R", [&context] { return Text::tr("%1 cm").arg(context.state.robot.laserRangeCm.value_or(0)); });
}

Result<> readSonar(CommandContext &context, const Command & /*command*/, Outbox & /*out*/)
{
    return context.ask("p", [&context] {
        QStringList parts;
        for (const int echo : context.state.robot.sonar->value)
            parts << (echo == 0 ? Text::tr("not fitted") : Text::tr("%1 mm").arg(sonarToMm(echo)));
        return parts.join(u", "_s);
    });
}

Result<> askForIds(CommandContext &context, RobotId robot, const std::string &request)
{
    if (context.motionControl.motion() != Motion::None)
        return fail(Text::tr("Stop the robots first: a robot with a new id does not hear a stop sent to its old one"));
    const auto list = [&context](Outbox &out) {
        QStringList ids;
        for (const RobotId id : context.state.swarm)
            ids << toString(id);
        out.say(Text::tr("Robots: %1").arg(ids.join(u' ')));
        context.requests.addNext({"V"});
        return Result<>();
    };
    context.requests.add({.request = request, .then = list, .attempts = 1, .robot = robot});
    return {};
}

Result<> manageSwarm(CommandContext &context, const Command &command, Outbox &out)
{
    if (context.state.program.isRunning)
        return takesCommands(context.state);
    const Result<int> action =
        parseChoice(command.argument(0), command.verb, {u"assign"_s, u"renumber"_s, u"select"_s});
    if (!action)
        return errorOf(action);
    if (*action == 0)
        return askForIds(context, RobotId::None, "r");
    if (*action == 1) {
        return context.state.addressed == RobotId::None ? fail(Text::tr("No robot is in swarm mode"))
                                                        : askForIds(context, context.state.addressed, "R");
    }
    bool isHex = false;
    const int id = command.argument(1).toInt(&isHex, 16);
    if (!isHex || id < 0x01 || id > 0xFE)
        return misuse(Text::tr("An id is two hex digits from 01 to FE, not \"%1\"").arg(command.argument(1)));
    if (const Motion motion = context.motionControl.motion(); motion == Motion::Held || motion == Motion::Supervised)
        context.motionControl.stop(StopScope::Release, out);
    context.requests.add({.request = "V", .attempts = 1, .robot = RobotId(id)});
    return {};
}

} // namespace

std::vector<Handler> boardCommands()
{
    return {
        {{u"version"_s, {}, Text::tr("Ask for the firmware's version")}, readVersion},
        {{u"infrared"_s, {}, Text::tr("Read the four infrared echo counts")}, readInfrared, Feature::Infrared},
        {{u"pins"_s, u"[OUTPUTS LEVELS]"_s, Text::tr("Read the pins, or set them: 16 is E9, 8 is E10 ... 1 is E13")},
         readOrSetPins,
         Feature::Pins},
        {{u"swarm"_s, u"assign|renumber|select [ID]"_s,
          Text::tr("Put robots in swarm mode until they are power-cycled, give one a new id, or choose one")},
         manageSwarm,
         Feature::Swarm,
         true},
        {{u"quality"_s, u"1-8"_s, Text::tr("Blackfin: JPEG quality, 1 being the best")}, setQuality, Feature::Quality},
        {{u"lasers"_s, u"on|off"_s, Text::tr("Blackfin: switch the laser pointers")}, switchLasers, Feature::Lasers},
        {{u"range"_s, {}, Text::tr("Blackfin: measure ahead with the lasers")}, measureRange, Feature::Lasers},
        {{u"sonar"_s, {}, Text::tr("Blackfin: read the four sonars")}, readSonar, Feature::Sonar},
    };
}

} // namespace binnacle::srv1
