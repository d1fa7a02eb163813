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

std::vector<CommandSpec> commands()
{
    return joinCommandTables({motionCommands(), cameraCommands(), binCommands(), boardCommands(), programCommands()});
}

Result<> whenListening(const Srv1Tracker &tracker)
{
    return takesCommands(tracker.state());
}

std::function<Result<>(const Srv1Tracker &)> whenOffered(Feature feature)
{
    return [feature](const Srv1Tracker &tracker) {
        return offers(tracker.state(), feature).and_then([&tracker] { return whenListening(tracker); });
    };
}

Result<> whenSwarmIsOffered(const Srv1Tracker &tracker)
{
    return tracker.state().program.isRunning ? whenListening(tracker) : offers(tracker.state(), Feature::Swarm);
}

Parameter binParameter()
{
    return Parameter::integer(u"BIN"_s, 0, binCount - 1);
}

} // namespace binnacle::srv1
