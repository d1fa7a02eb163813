#pragma once

#include <QWidget>

class QLineEdit;

namespace binnacle {

class ActionRegistry;
class TreeWidget;

/// Shows the actions with their shortcuts, under a field that narrows them down as one types.
class ActionList final : public QWidget {
    Q_OBJECT

public:
    enum class Scope { Usable, All };

    ActionList(const ActionRegistry &actions, Scope scope);

    /// Returns null if nothing matches.
    [[nodiscard]] QAction *current() const;
    void refresh();

signals:
    void currentChanged();
    /// The user has pressed Enter or double-clicked.
    void chosen();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    const ActionRegistry &m_actions;
    Scope m_scope;
    QLineEdit *m_filter;
    TreeWidget *m_list;
};

} // namespace binnacle
