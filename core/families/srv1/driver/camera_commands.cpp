#include "core/families/srv1/driver/commands.h"

namespace binnacle::srv1 {

namespace {

Result<> chooseSize(CommandContext &context, const Command &command, Outbox &out)
{
    const std::span<const SizeChoice> sizes = sizesOf(context.state.model);
    QStringList names;
    for (const SizeChoice &choice : sizes)
        names << toString(choice.size);
    const Result<int> place = parseChoice(command.argument(0).replace(u'×', u'x'), Text::tr("The size"), names);
    if (!place)
        return errorOf(place);
    if (sizes[*place].size.width() > 640 && command.argument(1) != u"force") {
        return fail(Text::tr("1280x1024 hangs a robot that has the OV7725 camera. If yours has another, use "
                             "\"size 1280x1024 force\"."));
    }
    out.note("size " + names[*place].toStdString());
    const std::optional<SizeChoice> allowed = context.poller.allowedSize(out.now());
    return allowed ? context.ask({allowed->letter}) : Result<>();
}

Result<> takeSnapshot(CommandContext &context, const Command &command, Outbox &out)
{
    const bool isMoving = context.motionControl.motion() != Motion::None;
    const std::optional<SizeChoice> choice = context.poller.allowedSize(isMoving ? out.now() : Timestamp::max());
    if (!choice)
        return fail(Text::tr("The link is too slow for a picture while the robot moves"));
    context.capture(*choice, [&context, path = command.argument(0)](Outbox &later) {
        later.saveFile(path, context.state.frame->jpeg);
        return Result<>();
    });
    return {};
}

Result<> switchVideo(CommandContext & /*context*/, const Command &command, Outbox &out)
{
    return parseOnOff(command).map([&out](bool isOn) { out.note(isOn ? "video on" : "video off"); });
}

} // namespace

std::vector<Handler> cameraCommands()
{
    return {
        {{u"size"_s, u"WxH [force]"_s, Text::tr("Choose the picture size")}, chooseSize},
        {{.verb = u"snapshot"_s,
          .arguments = u"FILE [--force]"_s,
          .help = Text::tr("Take a picture and save it as a JPEG"),
          .isSameKindOfFile = [](const QByteArray &firstBytes) { return firstBytes.startsWith("\xFF\xD8\xFF"); }},
         takeSnapshot},
        {{u"video"_s, u"on|off"_s, Text::tr("Whether pictures are fetched")}, switchVideo, {}, true},
    };
}

} // namespace binnacle::srv1
