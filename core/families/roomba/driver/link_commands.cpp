#include "core/base/text.h"
#include "core/base/wire_time.h"
#include "core/families/roomba/driver/commands.h"
#include "core/families/roomba/tracker/notes.h"

namespace binnacle::roomba {

namespace {

constexpr Duration baudChangePause = 100ms;

Result<> changePolling(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    return context.state().polling.changedBy(arguments.words()).map([&](const Polling &polling) {
        out.note(Note::join(note::poll, polling.toWords().join(u' ')));
        context.poller.restart(out.now());
    });
}

Result<> changeBaud(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    const RoombaState &state = context.state();
    const int code = arguments.integer(0);
    const int baud = baudRates[code];
    if (!context.canChangeBaud)
        return fail(Text::tr("The rate of a network bridge cannot be changed from here."));
    if (state.model == Model::Create1 && baud > defaultBaud(Model::Create1))
        return fail(Text::tr("At this rate a Create 1 needs pauses between bytes, which a serial port cannot keep."));
    // The robot is out of reach while the rate changes.
    if (context.taskRunner.hasMove())
        context.taskRunner.cancel();
    context.steps.halt(out, false);
    if (state.isStreaming)
        context.steps.push({encode(Opcode::PauseStream, {0}), modeChangePause});
    context.steps.push(
        {encode(Opcode::Baud, {std::uint8_t(code)}), baudChangePause + wireTime(7, state.lineBaud()), true});
    context.steps.push({.baud = baud});
    context.finder.preferBaud(baud);
    return {};
}

Result<> changeModel(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    context.taskRunner.cancel();
    context.steps.halt(out, false);
    if (context.state().isStreaming)
        out.send(encode(Opcode::PauseStream, {0}));
    out.note(Note::join(note::model, nameOf(arguments.choice<Model>(0))));
    context.steps.pushPathTo(Mode::Passive);
    context.finder.restart(out);
    return {};
}

auto noteArguments(std::string_view name)
{
    return [name](CommandContext & /*context*/, const Arguments &arguments, Outbox &out) {
        out.note(Note::join(name, arguments.words().join(u' ')));
        return Result<>();
    };
}

} // namespace

std::vector<CommandSpec> linkCommands()
{
    QStringList rates;
    for (const int rate : baudRates)
        rates << QString::number(rate);
    const auto hertz = [](const QString &name) {
        return Parameter::number(name, Polling::slowestHz, Polling::fastestHz);
    };
    const auto factor = [](const QString &name) {
        return Parameter::number(name, Calibration::lowest, Calibration::highest);
    };
    return roombaCommands({
        {u"poll"_s,
         {Parameter::choice(u"STYLE"_s, Polling::styleNames()), hertz(u"EXTERNAL_HZ"_s).optional(),
          hertz(u"CHASSIS_HZ"_s).withPrevious(), hertz(u"INTERNAL_HZ"_s).withPrevious()},
         Text::tr("Choose how the sensors are read"),
         changePolling},
        {u"baud"_s,
         {Parameter::choice(u"RATE"_s, rates)},
         Text::tr("Change the baud rate of the robot and the port"),
         changeBaud,
         whenAnswering},
        {u"model"_s,
         {Parameter::choice(u"MODEL"_s, modelNames())},
         Text::tr("Override the detected model"),
         changeModel},
        {u"calibrate"_s,
         {factor(u"DISTANCE"_s), factor(u"TURN"_s)},
         Text::tr("Multiply the odometry's distances and turns by these factors"),
         noteArguments(note::calibrate)},
        {u"reset-pose"_s,
         {},
         Text::tr("Start the odometry afresh where the robot stands"),
         noteArguments(note::resetPose)},
    });
}

} // namespace binnacle::roomba
