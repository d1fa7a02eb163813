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

Result<> readOrSetPins(CommandContext &context, const Arguments &arguments, Outbox & /*out*/)
{
    if (arguments.has(0)) {
        context.requests.add({"dd" + hexField(arguments.integer(0), 2)});
        context.requests.add({"dw" + hexField(arguments.integer(1), 2)});
    }
    return context.ask("dr", [&context] { return describePins(context.state.robot.pins); });
}

Result<> readInfrared(CommandContext &context, const Arguments & /*arguments*/, Outbox & /*out*/)
{
    return context.ask("B", [&context] {
        const auto [front, left, back, right] = context.state.robot.infrared->value;
        return Text::tr("front %1, left %2, back %3, right %4").arg(front).arg(left).arg(back).arg(right);
    });
}

Result<> readVersion(CommandContext &context, const Arguments & /*arguments*/, Outbox & /*out*/)
{
    return context.ask("V", [&context] { return toQString(context.state.version); });
}

Result<> setQuality(CommandContext &context, const Arguments &arguments, Outbox & /*out*/)
{
    context.wantedQuality = arguments.integer(0);
    return context.ask('q' + std::to_string(*context.wantedQuality));
}

Result<> switchLasers(CommandContext &context, const Arguments &arguments, Outbox & /*out*/)
{
    return context.ask(arguments.isOn(0) ? "l" : "L");
}

Result<> measureRange(CommandContext &context, const Arguments & /*arguments*/, Outbox & /*out*/)
{
    if (context.motionControl.motion() != Motion::None)
        return fail(Text::tr("Stop the robot first: it cannot be steered while it measures"));
    return context.ask("R", [&context] { return Text::tr("%1 cm").arg(context.state.robot.laserRangeCm.value_or(0)); });
}

Result<> readSonar(CommandContext &context, const Arguments & /*arguments*/, Outbox & /*out*/)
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

Result<> manageSwarm(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    enum class Action { Assign, Renumber, Select };
    if (arguments.choice<Action>(0) == Action::Assign)
        return askForIds(context, RobotId::None, "r");
    if (arguments.choice<Action>(0) == Action::Renumber) {
        return context.state.addressed == RobotId::None ? fail(Text::tr("No robot is in swarm mode"))
                                                        : askForIds(context, context.state.addressed, "R");
    }
    bool isHex = false;
    const int id = arguments.text(1).toInt(&isHex, 16);
    if (!isHex || id < 0x01 || id > 0xFE)
        return misuse(Text::tr("An id is two hex digits from 01 to FE, not \"%1\"").arg(arguments.text(1)));
    if (const Motion motion = context.motionControl.motion(); motion == Motion::Held || motion == Motion::Supervised)
        context.motionControl.stop(StopScope::Release, out);
    context.requests.add({.request = "V", .attempts = 1, .robot = RobotId(id)});
    return {};
}

} // namespace

std::vector<CommandSpec> boardCommands()
{
    return srv1Commands({
        {u"version"_s, {}, Text::tr("Ask for the firmware's version"), readVersion, whenListening},
        {u"infrared"_s,
         {},
         Text::tr("Read the four infrared echo counts"),
         readInfrared,
         whenOffered(Feature::Infrared)},
        {u"pins"_s,
         {Parameter::integer(u"OUTPUTS"_s, 0, 31).optional(), Parameter::integer(u"LEVELS"_s, 0, 31).withPrevious()},
         Text::tr("Read the pins, or set them: 16 is E9, 8 is E10 ... 1 is E13"),
         readOrSetPins,
         whenOffered(Feature::Pins)},
        {u"swarm"_s,
         {Parameter::choice(u"ACTION"_s, {u"assign"_s, u"renumber"_s, u"select"_s}),
          Parameter::text(u"ID"_s).optional()},
         Text::tr("Put robots in swarm mode until they are power-cycled, give one a new id, or choose one"),
         manageSwarm,
         whenSwarmIsOffered},
        {u"quality"_s,
         {Parameter::integer(u"LEVEL"_s, 1, 8)},
         Text::tr("Blackfin: JPEG quality, 1 being the best"),
         setQuality,
         whenOffered(Feature::Quality)},
        {u"lasers"_s,
         {Parameter::onOff()},
         Text::tr("Blackfin: switch the laser pointers"),
         switchLasers,
         whenOffered(Feature::Lasers)},
        {u"range"_s,
         {},
         Text::tr("Blackfin: measure ahead with the lasers"),
         measureRange,
         whenOffered(Feature::Lasers)},
        {u"sonar"_s, {}, Text::tr("Blackfin: read the four sonars"), readSonar, whenOffered(Feature::Sonar)},
    });
}

} // namespace binnacle::srv1
