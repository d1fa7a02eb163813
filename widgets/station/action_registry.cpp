#include "widgets/station/action_registry.h"

#include "core/base/text.h"
#include "widgets/common/theme.h"

#include <QToolButton>

namespace binnacle {

ActionRegistry::ActionRegistry(QWidget *window)
    : QObject(window)
    , m_window(window)
{
}

QAction *ActionRegistry::add(const Spec &spec, const std::function<void()> &onTriggered)
{
    auto *action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    if (!spec.iconName.isEmpty())
        action->setIcon(theme::icon(spec.iconName));
    connect(action, &QAction::changed, action, [action] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        const QString name = action->text().remove(u'&').remove(u'…');
        action->setToolTip(keys.isEmpty() ? name : u"%1 (%2)"_s.arg(name, keys));
    });
    action->setShortcut(QKeySequence(spec.shortcut));
    connect(action, &QAction::triggered, this, onTriggered);
    m_window->addAction(action);
    m_actions << action;
    return action;
}

QAction *ActionRegistry::addToggle(const Spec &spec, const std::function<void(bool)> &onTriggered)
{
    QAction *toggle = add(spec, [this, id = spec.id, onTriggered] { onTriggered(action(id)->isChecked()); });
    toggle->setCheckable(true);
    return toggle;
}

QAction *ActionRegistry::action(const QString &id) const
{
    return findChild<QAction *>(id, Qt::FindDirectChildrenOnly);
}

QToolButton *ActionRegistry::makeButton(const QString &id, Qt::ToolButtonStyle style) const
{
    auto *button = new QToolButton;
    button->setDefaultAction(action(id));
    button->setToolButtonStyle(style);
    button->setAccessibleName(action(id)->iconText());
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace binnacle
