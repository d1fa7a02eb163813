#include "core/srv1/driver/commands.h"

namespace binnacle::srv1 {

namespace {

Result<Tracks> parseTracks(const Command &command)
{
    return parseIntegers(command, 0, {u"LEFT"_s, u"RIGHT"_s}, -127, 127).map([](const std::vector<int> &speeds) {
        return Tracks{speeds[0], speeds[1]};
    });
}

Result<> driveTracks(Crew &crew, const Command &command, Outbox &out)
{
    return parseTracks(command).map([&](Tracks tracks) { crew.pilot.hold(tracks, out); });
}

Result<> setFailsafe(Crew &crew, const Command &command, Outbox & /*out*/)
{
    return parseOnOff(command).and_then([&crew](bool isOn) {
        crew.wantsFailsafe = isOn;
        return crew.ask(request::failsafe(crew.state.model, isOn));
    });
}

} // namespace

std::vector<Handler> motionCommands()
{
    return {
        {{u"drive"_s, u"LEFT RIGHT"_s, Text::tr("Run the tracks, each from -127 to 127"), Motion::Held}, driveTracks},
        {{u"failsafe"_s, u"on|off"_s, Text::tr("Whether the robot stops when it no longer hears us")}, setFailsafe},
    };
}

} // namespace binnacle::srv1
