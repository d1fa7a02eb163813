#include "core/families/srv1/driver/commands.h"

namespace binnacle::srv1 {

CommandContext::CommandContext(const Srv1Tracker &robotTracker, Model expectedModel)
    : tracker(robotTracker)
    , state(robotTracker.state())
    , requests(robotTracker, expectedModel)
    , motionControl(robotTracker, requests)
    , poller(state, requests, motionControl)
{
}

Result<> CommandContext::ask(const std::string &request, const std::function<QString()> &describe)
{
    requests.add({request, [describe](Outbox &out) {
                      if (describe)
                          out.say(describe());
                      return Result<>();
                  }});
    return {};
}

void CommandContext::capture(SizeChoice choice, Step::Action then)
{
    constexpr int pictureAttempts = 6;
    requests.addNext({.request = "I", .then = std::move(then), .attempts = pictureAttempts});
    if (state.robot.pictureSize != choice.size)
        requests.addNext({{choice.letter}});
}

std::vector<Handler> allHandlers()
{
    std::vector<Handler> handlers;
    for (const auto group : {motionCommands, cameraCommands, binCommands, boardCommands, programCommands})
        std::ranges::move(group(), std::back_inserter(handlers));
    return handlers;
}

Result<bool> parseOnOff(const Command &command)
{
    return parseSwitch(command.argument(0), command.verb);
}

Result<int> parseBin(const Command &command)
{
    return parseInteger(command.argument(0), u"BIN"_s, 0, binCount - 1);
}

Result<std::vector<int>> parseIntegers(const Command &command, int first, const QStringList &names, int lowest,
                                       int highest)
{
    std::vector<int> values;
    for (const QString &name : names) {
        const Result<int> value = parseInteger(command.argument(first + int(values.size())), name, lowest, highest);
        if (!value)
            return errorOf(value);
        values.push_back(*value);
    }
    return values;
}

} // namespace binnacle::srv1
