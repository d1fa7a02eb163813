#include "widgets/shell/actions/action_list.h"

#include "core/base/text.h"
#include "widgets/common/field_tree.h"
#include "widgets/common/layouts.h"
#include "widgets/common/tree_widget.h"
#include "widgets/shell/actions/action_registry.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace binnacle {

ActionList::ActionList(const ActionRegistry &actions, Scope scope)
    : m_actions(actions)
    , m_scope(scope)
    , m_filter(makeSearchField(tr("Type what you want to do")))
    , m_list(new TreeWidget(tr("Actions"), {tr("Action"), tr("Shortcut")}, tr("No action matches.")))
{
    m_list->setRootIsDecorated(false);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->setColumnWidths({0, 18});
    m_filter->installEventFilter(this);
    setFocusProxy(m_filter);
    setLayout(makeColumn({m_filter, m_list}, {.margins = QMargins()}));

    const auto narrow = [this] {
        m_list->setRows({});
        refresh();
        m_list->setCurrentIndex(m_list->model()->index(0, 0));
    };
    connect(m_filter, &QLineEdit::textChanged, this, narrow);
    connect(m_filter, &QLineEdit::returnPressed, this, &ActionList::chosen);
    connect(m_list, &TreeWidget::activated, this, &ActionList::chosen);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &ActionList::currentChanged);
    narrow();
}

QAction *ActionList::current() const
{
    const QModelIndex index = m_list->currentIndex();
    return index.isValid() ? m_actions.action(index.data(PayloadRole).toString()) : nullptr;
}

void ActionList::refresh()
{
    const QString typed = m_filter->text().simplified();
    const QStringList words = typed.split(u' ');
    std::vector<TreeRow> rows;
    for (const QAction *action : m_actions.actions()) {
        const QString title = ActionRegistry::fullTitleOf(*action);
        const auto isInTitle = [&title](const QString &word) { return title.contains(word, Qt::CaseInsensitive); };
        if ((m_scope == Scope::All || action->isEnabled()) && std::ranges::all_of(words, isInTitle))
            rows.push_back({.key = action->objectName(),
                            .cells = {title, action->shortcut().toString(QKeySequence::NativeText)},
                            .payload = action->objectName()});
    }
    std::ranges::sort(rows, [&typed](const TreeRow &one, const TreeRow &other) {
        const auto rank = [&typed](const TreeRow &row) {
            return std::pair(!row.cells[0].startsWith(typed, Qt::CaseInsensitive), row.cells[0].toLower());
        };
        return rank(one) < rank(other);
    });
    m_list->setRows(std::move(rows));
}

bool ActionList::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    const bool movesInList =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    return movesInList && QCoreApplication::sendEvent(m_list, event);
}

} // namespace binnacle
