#include "widgets/shell/actions/command_palette.h"

#include "core/base/text.h"
#include "widgets/shell/actions/action_list.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>

namespace binnacle {

void showCommandPalette(const ActionRegistry &actions, QWidget *window)
{
    auto *dialog = new QDialog(window);
    dialog->setWindowTitle(Text::tr("Find an action"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(520, 380);
    auto *list = new ActionList(actions, ActionList::Scope::Usable);
    (new QVBoxLayout(dialog))->addWidget(list);
    QObject::connect(list, &ActionList::chosen, dialog, [dialog, list] {
        if (QAction *action = list->current()) {
            dialog->close();
            action->trigger();
        }
    });
    dialog->show();
    list->setFocus();
}

} // namespace binnacle
