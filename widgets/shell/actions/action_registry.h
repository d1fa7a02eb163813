#pragma once

#include "core/base/result.h"

#include <QAction>
#include <QJsonObject>

#include <functional>

class QToolButton;

namespace binnacle {

/// Holds every action of the window, once, under a stable id. Menus, buttons and tooltips all come from here.
class ActionRegistry final : public QObject {
    Q_OBJECT

public:
    struct Spec {
        QString id;
        QString text;
        /// Several are separated by "; ".
        QString shortcut;
        QString iconName;
        /// An action whose text means little outside its menu names a group, such as "Panel".
        QString group;
    };

    /// Returns its text, without the marks that menus need.
    static QString plainTitleOf(const QAction &action);
    /// Returns the same after its group.
    static QString fullTitleOf(const QAction &action);

    /// The shortcuts work while `window` is active.
    explicit ActionRegistry(QWidget *window);

    QAction *add(const Spec &spec, const std::function<void()> &onTriggered);
    QAction *addToggle(const Spec &spec, const std::function<void(bool isOn)> &onTriggered);
    [[nodiscard]] QAction *action(const QString &id) const;
    [[nodiscard]] QList<QAction *> actions() const { return m_actions; }

    /// Returns a tool button that follows the action. It takes the focus only by Tab, so that a click leaves the keys
    /// alone.
    [[nodiscard]] QToolButton *makeButton(const QString &id, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) const;

    /// Refuses keys that stop or drive the robots, and those of another action.
    Result<> setShortcut(QAction &action, const QKeySequence &keys);
    /// Returns, by id, the shortcuts that are not as they were registered.
    [[nodiscard]] QJsonObject changedShortcuts() const;
    /// Every action that is not named gets its first shortcut back.
    void restoreShortcuts(const QJsonObject &changed);

private:
    QWidget *m_window;
    QList<QAction *> m_actions;
    QHash<const QAction *, QList<QKeySequence>> m_firstShortcuts;
};

} // namespace binnacle
