#include "widgets/shell/actions/action_list.h"

#include "core/base/text.h"
#include "widgets/common/field_tree.h"
#include "widgets/common/layouts.h"
#include "widgets/common/tree_widget.h"
#include "widgets/shell/actions/action_registry.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <ranges>

namespace binnacle {

ActionList::ActionList(QList<QAction *> actions)
    : m_actions(std::move(actions))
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
    return index.isValid() ? m_actions[index.data(PayloadRole).toInt()] : nullptr;
}

void ActionList::refresh()
{
    const QString typed = m_filter->text().simplified();
    const QStringList words = typed.split(u' ');
    std::multimap<int, TreeRow> rowsByRank;
    for (int place = 0; place < m_actions.size(); ++place) {
        const QAction &action = *m_actions[place];
        const QString title = ActionRegistry::fullTitleOf(action);
        const QString name = ActionRegistry::plainTitleOf(action);
        const auto isInTitle = [&title](const QString &word) { return title.contains(word, Qt::CaseInsensitive); };
        if (!std::ranges::all_of(words, isInTitle))
            continue;
        const int rank =
            int(name.compare(typed, Qt::CaseInsensitive) != 0) + int(!name.startsWith(typed, Qt::CaseInsensitive));
        rowsByRank.emplace(rank,
                           TreeRow{.key = QString::number(place),
                                   .cells = {title, action.shortcut().toString(QKeySequence::NativeText)},
                                   .toolTip = action.statusTip(),
                                   .payload = place});
    }
    std::vector<TreeRow> rows;
    std::ranges::copy(rowsByRank | std::views::values, std::back_inserter(rows));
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
