#pragma once

#include <QDialog>

class QKeySequenceEdit;

namespace binnacle {

class ActionList;
class ActionRegistry;
class Banner;

class ShortcutDialog final : public QDialog {
    Q_OBJECT

public:
    ShortcutDialog(ActionRegistry &actions, QWidget *parent);

private:
    void assign(const QKeySequence &keys);
    void showCurrent();

    ActionRegistry &m_actions;
    ActionList *m_list;
    QKeySequenceEdit *m_keys;
    Banner *m_error;
};

} // namespace binnacle
