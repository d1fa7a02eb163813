#include "widgets/shell/actions/command_palette.h"

#include "widgets/common/layouts.h"
#include "widgets/shell/actions/action_list.h"

#include <QAction>
#include <QBoxLayout>

namespace binnacle {

CommandPalette::CommandPalette(QList<QAction *> actions, QWidget *window)
    : QDialog(window)
{
    setWindowTitle(tr("Find an action"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(640, 400);
    for (QAction *action : std::as_const(actions)) {
        if (!action->parent())
            action->setParent(this);
    }
    actions.removeIf([](const QAction *action) { return !action->isEnabled(); });
    auto *list = new ActionList(actions);
    setLayout(makeColumn({list}));
    connect(list, &ActionList::chosen, this, [this, list] {
        if (QAction *action = list->current()) {
            close();
            action->trigger();
        }
    });
    list->setFocus();
}

} // namespace binnacle
