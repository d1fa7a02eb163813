#pragma once

#include <QWidget>

class QLineEdit;

namespace binnacle {

class TreeWidget;

/// Shows the actions with their shortcuts, under a field that narrows them down as one types.
class ActionList final : public QWidget {
    Q_OBJECT

public:
    /// Among matches that are as good, an action that is earlier in the list comes first.
    explicit ActionList(QList<QAction *> actions);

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
    QList<QAction *> m_actions;
    QLineEdit *m_filter;
    TreeWidget *m_list;
};

} // namespace binnacle
