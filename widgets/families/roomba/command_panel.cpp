#include "widgets/families/roomba/command_panel.h"

#include "core/families/roomba/driver/commands.h"
#include "core/families/roomba/tracker/tracker.h"
#include "widgets/common/controls.h"
#include "widgets/common/disabled_reason.h"

#include <QLabel>
#include <QPushButton>

namespace binnacle::roomba {

const RoombaState &stateOf(const Session &session)
{
    return session.tracker<RoombaTracker>().state();
}

QPushButton *CommandPanel::makeCommandButton(const Command &command, const QString &label, const QString &toolTip)
{
    QPushButton *button = makeButton(label, toolTip);
    connect(button, &QPushButton::clicked, this, [this, command] { submit(command); });
    return needing(command.verb, button);
}

QString CommandPanel::obstacle(const QString &verb) const
{
    if (!session())
        return tr("No Roomba is connected.");
    if (!session()->isLive())
        return tr("A replay cannot send commands.");
    if (!canCommand())
        return tr("The link is not open.");
    if (verb == u"sim" && !session()->isSimulated())
        return tr("This is only for the built-in simulator.");
    return obstacleTo(verb, state(), state().mode);
}

void CommandPanel::refresh()
{
    for (const auto &[verb, control] : m_controls)
        setDisabledReason(control, obstacle(verb));
}

QLabel *makeHint()
{
    QLabel *label = makeCaption();
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

} // namespace binnacle::roomba
