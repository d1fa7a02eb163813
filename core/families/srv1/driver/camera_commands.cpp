#include "core/families/srv1/driver/commands.h"

namespace binnacle::srv1 {

namespace {

Result<> chooseSize(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    const std::span<const SizeChoice> sizes = sizesOf(context.state.model);
    QStringList names;
    for (const SizeChoice &choice : sizes)
        names << toString(choice.size);
    const Result<int> place = parseChoice(arguments.text(0).replace(u'×', u'x'), Text::tr("The size"), names);
    if (!place)
        return errorOf(place);
    if (sizes[*place].size.width() > 640 && !arguments.has(1)) {
        return fail(Text::tr("1280x1024 hangs a robot that has the OV7725 camera. If yours has another, use "
                             "\"size 1280x1024 force\"."));
    }
    out.note("size " + names[*place].toStdString());
    const std::optional<SizeChoice> allowed = context.poller.allowedSize(out.now());
    return allowed ? context.ask({allowed->letter}) : Result<>();
}

Result<> takeSnapshot(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    const bool isMoving = context.motionControl.motion() != Motion::None;
    const std::optional<SizeChoice> choice = context.poller.allowedSize(isMoving ? out.now() : Timestamp::max());
    if (!choice)
        return fail(Text::tr("The link is too slow for a picture while the robot moves"));
    context.capture(*choice, [&context, path = arguments.text(0)](Outbox &later) {
        later.saveFile(path, context.state.frame->jpeg);
        return Result<>();
    });
    return {};
}

Result<> switchVideo(CommandContext & /*context*/, const Arguments &arguments, Outbox &out)
{
    out.note(arguments.isOn(0) ? "video on" : "video off");
    return {};
}

} // namespace

std::vector<CommandSpec> cameraCommands()
{
    return srv1Commands({
        {u"size"_s,
         {Parameter::text(u"WxH"_s), Parameter::choice(u"FORCE"_s, {u"force"_s}).optional()},
         Text::tr("Choose the picture size"),
         chooseSize,
         whenListening},
        {u"snapshot"_s, Parameter::jpegOutputFile(), Text::tr("Take a picture and save it as a JPEG"), takeSnapshot,
         whenListening},
        {u"video"_s, {Parameter::onOff()}, Text::tr("Whether pictures are fetched"), switchVideo},
    });
}

} // namespace binnacle::srv1
