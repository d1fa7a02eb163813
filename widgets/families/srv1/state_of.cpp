#include "widgets/families/srv1/state_of.h"

namespace binnacle::srv1 {

QString obstacleTo(const Session *session, std::optional<Feature> feature)
{
    if (!session)
        return Text::tr("No SRV-1 is connected");
    const State &state = stateOf(*session);
    if (const Result<> offered = feature ? offers(state, *feature) : Result<>(); !offered)
        return offered.error().message;
    if (!session->isLive())
        return Text::tr("A replay cannot send commands.");
    if (!session->tracker().isLinkOpen())
        return Text::tr("The link is not open");
    const Result<> listening = takesCommands(state);
    return listening ? QString() : listening.error().message;
}

} // namespace binnacle::srv1
