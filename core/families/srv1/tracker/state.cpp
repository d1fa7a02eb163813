#include "core/families/srv1/tracker/state.h"

#include "core/base/text.h"

namespace binnacle::srv1 {

namespace {

bool isEarlyBlackfin(const State &state)
{
    const int height = state.frame ? state.frame->size.height() : 0;
    return state.model == Model::Blackfin && (height == 128 || height == 256 || height == 512);
}

Result<> onlyOn(Model model, const State &state, const QString &reason)
{
    return state.model == model ? Result<>() : fail(reason);
}

} // namespace

Result<> offers(const State &state, Feature feature)
{
    if (state.model == Model::Unknown)
        return fail(Text::tr("The robot has not answered yet"));
    if (isEarlyBlackfin(state))
        return fail(Text::tr("Blackfin firmware from before September 2008 can only be driven and watched"));
    switch (feature) {
    case Feature::ColumnScans: return onlyOn(Model::Arm7, state, Text::tr("A Blackfin has no colour column commands"));
    case Feature::Infrared: return onlyOn(Model::Arm7, state, Text::tr("A Blackfin has no infrared sensors"));
    case Feature::Pins: return onlyOn(Model::Arm7, state, Text::tr("A Blackfin has no pins E9 to E13"));
    case Feature::Wander: return onlyOn(Model::Arm7, state, Text::tr("A Blackfin has no wander mode"));
    case Feature::Swarm: return onlyOn(Model::Arm7, state, Text::tr("A Blackfin has no swarm mode"));
    case Feature::Quality: return onlyOn(Model::Blackfin, state, Text::tr("An ARM7 has no picture settings but size"));
    case Feature::Lasers: return onlyOn(Model::Blackfin, state, Text::tr("An ARM7 has no lasers"));
    case Feature::Sonar: return onlyOn(Model::Blackfin, state, Text::tr("An ARM7 has no sonar"));
    case Feature::Vision:
    case Feature::Programs: break;
    }
    return {};
}

Result<> takesCommands(const State &state)
{
    if (state.program.isRunning)
        return fail(Text::tr("A stored program is running. If it does not end, power-cycle the robot."));
    if (state.model == Model::Unknown)
        return fail(Text::tr("The robot has not answered yet"));
    if (state.isCrowded)
        return fail(Text::tr("Several robots answer. Give them ids in the Swarm panel, or with \"swarm assign\"."));
    if (state.addressed == RobotId::Everyone)
        return fail(Text::tr("The robots are in swarm mode. Choose one with \"swarm select ID\"."));
    return {};
}

const QStringList &columnKindNames()
{
    static const QStringList names{u"vs"_s, u"vf"_s, u"vn"_s, u"scan"_s};
    return names;
}

} // namespace binnacle::srv1
