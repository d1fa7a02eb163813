#include "widgets/srv1/state_of.h"

#include "widgets/common/controls.h"

#include <QWidget>

namespace binnacle::srv1 {

QString obstacleTo(const Session *session, std::optional<Feature> feature)
{
    if (!session)
        return Text::tr("No SRV-1 is connected");
    const State &state = stateOf(*session);
    if (const Result<> offered = feature ? offers(state, *feature) : Result<>(); !offered)
        return offered.error().message;
    if (!session->isLive())
        return Text::tr("This is the past: nothing can be sent");
    if (!session->tracker().isLinkOpen())
        return Text::tr("The link is not open");
    const Result<> listening = takesCommands(state);
    return listening ? QString() : listening.error().message;
}

void setObstacle(QWidget *control, const QString &reason)
{
    if (control->accessibleDescription() == reason)
        return;
    if (control->accessibleDescription().isEmpty())
        control->setProperty("usualToolTip", control->toolTip());
    control->setAccessibleDescription(reason);
    control->setToolTip(control->property("usualToolTip").toString() + plainToolTip(reason));
    control->setEnabled(reason.isEmpty());
}

} // namespace binnacle::srv1
