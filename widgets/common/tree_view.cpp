#include "widgets/common/tree_view.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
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
        return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 4};
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        using enum theme::Role;
        constexpr std::array roles{Text, Muted, Good, Warning, Fault};
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setColor(QPalette::Text, theme::color(roles[index.data(TreeModel::ToneRole).toInt()]));
    }
};

int depthOf(const QModelIndex &index)
{
    return index.isValid() ? 1 + depthOf(index.parent()) : -1;
}

} // namespace

TreeView::TreeView(const QString &accessibleName, const QStringList &headings, QString emptyText)
    : m_model(new TreeModel(headings, this))
    , m_emptyText(std::move(emptyText))
{
    setAccessibleName(accessibleName);
    setModel(m_model);
    setItemDelegate(new ToneDelegate(this));
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragOnly);
    setIndentation(12);
    setMinimumHeight(60);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(30);
    connect(m_model, &TreeModel::rowsInserted, this, [this](const QModelIndex &parent, int first, int last) {
        for (int row = first; row <= last && depthOf(parent) < m_openDepth; ++row)
            m_rowsToOpen << m_model->index(row, 0, parent);
    });
}

void TreeView::setColumnWidths(const QList<int> &characters)
{
    for (int column = 0; column < characters.size(); ++column) {
        if (characters[column] == 0)
            header()->setSectionResizeMode(column, QHeaderView::Stretch);
        else
            setColumnWidth(column,
                           std::max(characters[column] * fontMetrics().horizontalAdvance(u'0') + 10,
                                    header()->sectionSizeHint(column)));
    }
}

void TreeView::setRows(std::vector<TreeRow> rows, bool followsEnd)
{
    const bool isAtEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    m_model->setRows(std::move(rows));
    openNewRows();
    if (followsEnd && isAtEnd)
        scrollToBottom();
}

void TreeView::openNewRows()
{
    while (!m_rowsToOpen.isEmpty()) {
        const QModelIndex index = m_rowsToOpen.takeFirst();
        m_model->fetchMore(index);
        expand(index);
    }
}

QString TreeView::chosenText() const
{
    QString text;
    for (QModelIndex row = m_model->index(0, 0); row.isValid(); row = indexBelow(row)) {
        if (selectionModel()->hasSelection() && !selectionModel()->isSelected(row))
            continue;
        QStringList cells;
        for (int column = 0; column < m_model->columnCount(); ++column) {
            // It may be pasted into a spreadsheet, which would run a robot's "=..." as a formula.
            const QString cell = row.siblingAtColumn(column).data().toString();
            const bool isNumber = cell.size() > 1 && cell[1].isDigit() && !cell.contains(u'(') && !cell.contains(u'!');
            const bool looksLikeFormula = u"=+-@"_s.contains(cell.trimmed().left(1)) && !cell.trimmed().isEmpty();
            cells << (looksLikeFormula && (!isNumber || cell[0] != u'-') ? u'\'' + cell : cell);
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
    if (m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::color(theme::Role::Muted));
    painter.drawText(viewport()->rect().adjusted(12, 4, -12, -4), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

bool TreeView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QTreeView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QModelIndex index = indexAt(help->pos());
    const QString text = index.data().toString() + u'\n' + index.data(TreeModel::PlainToolTipRole).toString();
    QToolTip::showText(help->globalPos(), plainToolTip(text.trimmed()), this);
    return true;
}

} // namespace binnacle
