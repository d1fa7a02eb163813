#include "widgets/common/tree_view.h"

#include "core/base/text.h"
#include "core/log/export/csv_text.h"
#include "widgets/common/controls.h"
#include "widgets/common/field_tree.h"
#include "widgets/common/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace binnacle {

namespace {

class ToneDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        constexpr int marginsWidth = 12;
        const auto *view = static_cast<const QTreeView *>(parent());
        int textHeight = option.fontMetrics.height();
        // A column that fits its contents needs no wrapping, and asking for its width would ask this function again.
        if (!view->uniformRowHeights() && view->header()->sectionResizeMode(index.column()) == QHeaderView::Stretch) {
            const QRect box(0, 0, std::max(view->columnWidth(index.column()) - marginsWidth, 1), 0);
            textHeight = option.fontMetrics.boundingRect(box, Qt::TextWordWrap, index.data().toString()).height();
        }
        return {QStyledItemDelegate::sizeHint(option, index).width(), textHeight + 4};
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        using enum theme::Role;
        constexpr std::array roles{Text, Muted, Good, Warning, Fault, Accent};
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setColor(QPalette::Text, theme::color(roles[index.data(ToneRole).toInt()]));
    }
};

int depthOf(const QModelIndex &index)
{
    return index.isValid() ? 1 + depthOf(index.parent()) : -1;
}

} // namespace

TreeView::TreeView(const QString &accessibleName, QAbstractItemModel *source, QString emptyText)
    : m_proxy(new FilterProxyModel(this))
    , m_emptyText(std::move(emptyText))
{
    setAccessibleName(accessibleName);
    m_proxy->setSourceModel(source);
    setModel(m_proxy);
    setItemDelegate(new ToneDelegate(this));
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragOnly);
    setIndentation(12);
    setMinimumHeight(60);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(30);
    header()->setSortIndicatorClearable(true);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    connect(m_proxy, &QAbstractItemModel::rowsAboutToBeInserted, this,
            [this] { m_wasAtEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum(); });
    connect(m_proxy, &QAbstractItemModel::rowsInserted, this, &TreeView::noteNewRows);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection &selected) {
        if (!selected.isEmpty())
            m_hiddenSelection.clear();
    });
    connect(header(), &QHeaderView::sortIndicatorChanged, this, [this] { scrollTo(currentIndex()); });
    if (const auto *tree = qobject_cast<TreeModel *>(source))
        connect(tree, &TreeModel::rowsSet, this, &TreeView::openNewRows);
    else
        setRootIsDecorated(false);
}

void TreeView::setColumnWidths(const QList<int> &characters)
{
    for (int column = 0; column < characters.size(); ++column) {
        if (characters[column] == 0)
            header()->setSectionResizeMode(column, QHeaderView::Stretch);
        else
            setColumnWidth(
                column,
                std::max(characters[column] * fontMetrics().horizontalAdvance(u'0') + 10, headingWidth(column)));
    }
}

// Qt's own hint is too wide if the view can be sorted, and cuts the first letter if it cannot.
int TreeView::headingWidth(int column) const
{
    // The style sheet gives each side a padding of 6, and Qt takes the sort arrow's 8 from every heading.
    constexpr int marginsWidth = 2 * 6 + 8;
    const QString heading = model()->headerData(column, Qt::Horizontal).toString();
    return header()->fontMetrics().horizontalAdvance(heading) + marginsWidth;
}

int TreeView::sizeHintForColumn(int column) const
{
    // Numbers that fill their columns would otherwise run together.
    constexpr int gapWidth = 4;
    return std::max(QTreeView::sizeHintForColumn(column) + gapWidth, headingWidth(column));
}

void TreeView::wrapStretchedColumns()
{
    setWordWrap(true);
    setUniformRowHeights(false);
    setVerticalScrollMode(ScrollPerPixel);
    connect(header(), &QHeaderView::sectionResized, this, &QTreeView::doItemsLayout, Qt::QueuedConnection);
}

void TreeView::setEmptyText(const QString &text)
{
    if (std::exchange(m_emptyText, text) != text)
        viewport()->update();
}

void TreeView::openNewRowsTo(int depth, int depthWhileFiltered)
{
    m_openDepth = depth;
    m_filteredOpenDepth = depthWhileFiltered;
}

QLineEdit *TreeView::makeFilterField(const QString &placeholder)
{
    QLineEdit *field = makeSearchField(placeholder);
    connect(field, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_isFiltered = !text.trimmed().isEmpty();
        refilter([&] { m_proxy->setFilterText(text); });
    });
    return field;
}

void TreeView::setShowsRoutine(bool showsRoutine)
{
    refilter([&] { m_proxy->setShowsRoutine(showsRoutine); });
}

void TreeView::refilter(const std::function<void()> &change)
{
    QList<QPersistentModelIndex> chosen = m_hiddenSelection;
    for (const QModelIndex &row : selectionModel()->selectedRows())
        chosen << m_proxy->mapToSource(row);
    // Qt would otherwise choose the neighbour of a row that goes.
    selectionModel()->clear();
    change();
    openToDepth({});
    m_rowsToOpen.clear();
    QList<QPersistentModelIndex> hidden;
    for (const QPersistentModelIndex &row : std::as_const(chosen)) {
        const QModelIndex shown = m_proxy->mapFromSource(row);
        bool isReachable = shown.isValid();
        for (QModelIndex above = row.parent(); above.isValid(); above = above.parent())
            isReachable = isReachable && m_proxy->mapFromSource(above).isValid();
        if (isReachable)
            selectionModel()->setCurrentIndex(shown, QItemSelectionModel::Select | QItemSelectionModel::Rows);
        else
            hidden << row;
    }
    m_hiddenSelection = hidden;
    if (currentIndex().isValid())
        scrollTo(currentIndex());
    else if (m_followsEnd)
        scrollToBottom();
}

void TreeView::noteNewRows(const QModelIndex &parent, int first, int last)
{
    for (int row = first; row <= last && depthOf(parent) < openDepth(); ++row)
        m_rowsToOpen << m_proxy->index(row, 0, parent);
    if (m_followsEnd && m_wasAtEnd && m_proxy->sortColumn() < 0 && !selectionModel()->hasSelection())
        scrollToBottom();
}

void TreeView::openNewRows()
{
    while (!m_rowsToOpen.isEmpty()) {
        const QModelIndex index = m_rowsToOpen.takeFirst();
        m_proxy->fetchMore(index);
        expand(index);
        // The proxy tells nobody of rows below one that it has not looked into yet.
        if (depthOf(index) < openDepth())
            openToDepth(index);
    }
}

void TreeView::openToDepth(const QModelIndex &parent)
{
    const bool opens = depthOf(parent) < openDepth();
    for (int row = 0; rootIsDecorated() && row < m_proxy->rowCount(parent); ++row) {
        const QModelIndex index = m_proxy->index(row, 0, parent);
        if (opens)
            m_proxy->fetchMore(index);
        setExpanded(index, opens);
        if (opens)
            openToDepth(index);
    }
}

QString TreeView::chosenText() const
{
    QString text;
    for (QModelIndex row = m_proxy->index(0, 0); row.isValid(); row = indexBelow(row)) {
        if (selectionModel()->hasSelection() && !selectionModel()->isSelected(row))
            continue;
        QStringList cells;
        for (int column = 0; column < m_proxy->columnCount(); ++column) {
            // It may be pasted into a spreadsheet, which would run a robot's "=..." as a formula.
            const QString cell = row.siblingAtColumn(column).data().toString();
            const bool isNumber = cell.size() > 1 && cell[1].isDigit() && !cell.contains(u'(') && !cell.contains(u'!');
            cells << (csv::looksLikeFormula(cell) && (!isNumber || cell[0] != u'-') ? u'\'' + cell : cell);
        }
        text += cells.join(u'\t').trimmed() + u'\n';
    }
    return text;
}

void TreeView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        QGuiApplication::clipboard()->setText(chosenText());
    else
        QTreeView::keyPressEvent(event);
}

void TreeView::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (m_proxy->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::color(theme::Role::Muted));
    painter.drawText(viewport()->rect().adjusted(12, 4, -12, -4), Qt::AlignCenter | Qt::TextWordWrap,
                     m_isFiltered && m_proxy->sourceModel()->rowCount() > 0 ? tr("Nothing matches the filter.")
                                                                            : m_emptyText);
}

bool TreeView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QTreeView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QModelIndex index = indexAt(help->pos());
    const QString text = index.data().toString() + u'\n' + index.data(PlainToolTipRole).toString();
    QToolTip::showText(help->globalPos(), plainToolTip(text.trimmed()), this);
    return true;
}

} // namespace binnacle
