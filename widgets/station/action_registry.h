#pragma once

#include <QAction>

#include <functional>

class QToolButton;

namespace binnacle {

/// Every action of the window, once, under a stable id. Menus, buttons and tooltips all come from here.
class ActionRegistry final : public QObject {
    Q_OBJECT

public:
    struct Spec {
        QString id;
        QString text;
        QString shortcut;
        QString iconName;
    };

    /// The shortcuts work while `window` is active.
    explicit ActionRegistry(QWidget *window);

    QAction *add(const Spec &spec, const std::function<void()> &onTriggered);
    QAction *addToggle(const Spec &spec, const std::function<void(bool isOn)> &onTriggered);
    [[nodiscard]] QAction *action(const QString &id) const;
    [[nodiscard]] QList<QAction *> actions() const { return m_actions; }

    /// A tool button that follows the action. It takes the focus only by Tab, so that a click leaves the keys alone.
    [[nodiscard]] QToolButton *makeButton(const QString &id, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) const;

private:
    QWidget *m_window;
    QList<QAction *> m_actions;
};

} // namespace binnacle
