#include "widgets/shell/actions/shortcut_dialog.h"

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"
#include "widgets/shell/actions/action_list.h"
#include "widgets/shell/actions/action_registry.h"

#include <QDialogButtonBox>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QPushButton>

namespace binnacle {

ShortcutDialog::ShortcutDialog(ActionRegistry &actions, QWidget *parent)
    : QDialog(parent)
    , m_actions(actions)
    , m_list(new ActionList(actions.actions()))
    , m_keys(new QKeySequenceEdit)
    , m_error(new Banner)
{
    setWindowTitle(tr("Keyboard shortcuts"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(560, 500);
    describe(m_keys, tr("Shortcut"), tr("Click here, then press the keys for the chosen action"));
    QPushButton *remove = makeButton(tr("None"), tr("Leave the chosen action without a shortcut"));
    auto *row = makeRow({makeLabel(tr("Shortcut")), {m_keys, 1}, remove});
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    setLayout(makeColumn({{m_list, 1}, row, m_error, buttons}));
    // Enter in the filter goes to the key field, and must not press a button as well.
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);

    connect(m_list, &ActionList::currentChanged, this, &ShortcutDialog::showCurrent);
    connect(m_list, &ActionList::chosen, m_keys, qOverload<>(&QWidget::setFocus));
    connect(m_keys, &QKeySequenceEdit::keySequenceChanged, this, [this](const QKeySequence &keys) {
        if (!keys.isEmpty())
            assign(keys[0]);
    });
    connect(remove, &QPushButton::clicked, this, [this] { assign({}); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        m_actions.restoreShortcuts({});
        m_list->refresh();
        showCurrent();
    });
    showCurrent();
}

void ShortcutDialog::assign(const QKeySequence &keys)
{
    QAction *action = m_list->current();
    if (!action)
        return;
    const Result<> assigned = m_actions.setShortcut(*action, keys);
    m_list->refresh();
    showCurrent();
    if (!assigned)
        m_error->setMessage(assigned.error().message, theme::Role::Fault);
}

void ShortcutDialog::showCurrent()
{
    const QSignalBlocker quiet(m_keys);
    m_keys->setKeySequence(m_list->current() ? m_list->current()->shortcut() : QKeySequence());
    m_error->setMessage({});
}

} // namespace binnacle
