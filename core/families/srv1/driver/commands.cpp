#include "core/families/srv1/driver/commands.h"

namespace binnacle::srv1 {

Crew::Crew(const Srv1Tracker &robotTracker, Model expectedModel)
    : tracker(robotTracker)
    , state(robotTracker.state())
    , conversation(robotTracker, expectedModel)
    , pilot(robotTracker, conversation)
    , poller(state, conversation, pilot)
{
}

Result<> Crew::ask(const std::string &request, const std::function<QString()> &describe)
{
    conversation.add({request, [describe](Outbox &out) {
                          if (describe)
                              out.say(describe());
                          return Result<>();
                      }});
    return {};
}

void Crew::capture(SizeChoice choice, Step::Action then)
{
    constexpr int pictureAttempts = 6;
    conversation.addNext({.request = "I", .then = std::move(then), .attempts = pictureAttempts});
    if (state.robot.pictureSize != choice.size)
        conversation.addNext({{choice.letter}});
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
