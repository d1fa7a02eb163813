#include "core/families/roomba/driver/commands.h"

#include "core/base/text.h"

namespace binnacle::roomba {

namespace {

Result<> checkHostDriven(const RoombaState &state, Mode mode)
{
    return isHostDriven(mode)
        ? Result<>()
        : fail(Text::tr("%1 Put it in Safe first, with the button or \"mode safe\".").arg(state.whyPassive()));
}

} // namespace

CommandContext::CommandContext(const RoombaTracker &robotTracker, const DriverSettings &settings)
    : tracker(robotTracker)
    , steps(tracker)
    , wakeLine(settings.wiring)
    , finder(tracker, steps, wakeLine, settings.bauds)
    , poller(tracker)
    , taskRunner(tracker, steps, finder)
    , tunePlayer(tracker, steps)
    , canChangeBaud(settings.canChangeBaud)
{
}

Result<> CommandContext::checkStaysHostDriven() const
{
    return checkHostDriven(state(), taskRunner.plannedMode());
}

std::vector<CommandSpec> commands()
{
    return joinCommandTables({motionCommands(), outputCommands(), linkCommands()});
}

Result<> whenAnswering(const RoombaTracker &tracker)
{
    if (!tracker.state().model || !tracker.state().isAnswering())
        return fail(Text::tr("The robot is not answering. Press its Clean button to wake it."));
    return {};
}

Result<> whenHostDriven(const RoombaTracker &tracker)
{
    return whenAnswering(tracker).and_then(
        [&tracker] { return checkHostDriven(tracker.state(), tracker.state().mode); });
}

Availability exceptOn(const std::vector<Model> &models, const QString &reason, const Availability &then)
{
    return [models, reason, then](const RoombaTracker &tracker) {
        const std::optional<Model> model = tracker.state().model;
        return model && std::ranges::count(models, *model) > 0 ? fail(reason) : then(tracker);
    };
}

Availability onlyOnOi(const Availability &then)
{
    return exceptOn({Model::Sci, Model::Create1}, Text::tr("Only the 500 series and later have this."), then);
}

QStringList demoNames()
{
    return u"cover cover-and-dock spot wall figure-eight wimp home tag pachelbel banjo"_s.split(u' ');
}

} // namespace binnacle::roomba
