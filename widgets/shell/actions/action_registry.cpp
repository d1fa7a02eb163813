#include "widgets/shell/actions/action_registry.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QToolButton>

namespace binnacle {

namespace {

bool isKeptForRobots(QKeyCombination keys)
{
    constexpr std::array plainKeys{Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter, Qt::Key_Up, Qt::Key_Down, Qt::Key_Left,
                                   Qt::Key_Right, Qt::Key_W,      Qt::Key_A,     Qt::Key_S,  Qt::Key_D};
    const bool isPlain = !(keys.keyboardModifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
    return keys.key() == Qt::Key_F12 || (isPlain && std::ranges::count(plainKeys, keys.key()) > 0);
}

} // namespace

QString ActionRegistry::plainTitleOf(const QAction &action)
{
    return action.text().section(u'\t', 0, 0).remove(u'&').remove(u'…');
}

QString ActionRegistry::fullTitleOf(const QAction &action)
{
    const QString group = action.property("group").toString();
    return group.isEmpty() ? plainTitleOf(action) : group + u": "_s + plainTitleOf(action);
}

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
        const QString name = plainTitleOf(*action);
        action->setToolTip(keys.isEmpty() ? name : u"%1 (%2)"_s.arg(name, keys));
    });
    action->setProperty("group", spec.group);
    if (!spec.shortcut.isEmpty())
        action->setShortcuts(QKeySequence::listFromString(spec.shortcut));
    m_firstShortcuts[action] = action->shortcuts();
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

Result<> ActionRegistry::setShortcut(QAction &action, const QKeySequence &keys)
{
    const QString name = keys.toString(QKeySequence::NativeText);
    if (!keys.isEmpty() && isKeptForRobots(keys[0]) && !m_firstShortcuts[&action].contains(keys))
        return misuse(tr("%1 is kept for stopping and driving. Choose other keys.").arg(name));
    for (const QAction *other : std::as_const(m_actions)) {
        if (other != &action && other->shortcuts().contains(keys))
            return misuse(tr("%1 belongs to \"%2\". Change that one first.").arg(name, fullTitleOf(*other)));
    }
    action.setShortcut(keys);
    return {};
}

QJsonObject ActionRegistry::changedShortcuts() const
{
    QJsonObject changed;
    for (const QAction *action : m_actions) {
        if (action->shortcuts() != m_firstShortcuts[action])
            changed[action->objectName()] = action->shortcut().toString();
    }
    return changed;
}

void ActionRegistry::restoreShortcuts(const QJsonObject &changed)
{
    // All are freed first, since two may have been exchanged.
    for (QAction *action : std::as_const(m_actions))
        action->setShortcuts(changed.contains(action->objectName()) ? QList<QKeySequence>() : m_firstShortcuts[action]);
    for (const QString &id : changed.keys()) {
        if (QAction *known = action(id))
            std::ignore = setShortcut(*known, QKeySequence(changed[id].toString()));
    }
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
