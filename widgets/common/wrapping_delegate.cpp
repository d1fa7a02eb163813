#include "widgets/common/wrapping_delegate.h"

#include <QHeaderView>
#include <QTreeView>

namespace binnacle {

WrappingDelegate::WrappingDelegate(QTreeView *view)
    : QStyledItemDelegate(view)
    , m_view(view)
{
    view->setItemDelegate(this);
    view->setWordWrap(true);
    view->setUniformRowHeights(false);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    connect(view->header(), &QHeaderView::sectionResized, view, &QTreeView::doItemsLayout, Qt::QueuedConnection);
}

QSize WrappingDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    constexpr int marginsWidth = 12;
    QSize size = QStyledItemDelegate::sizeHint(option, index);
    // A column that fits its contents needs no wrapping, and asking for its width would ask this function again.
    if (m_view->header()->sectionResizeMode(index.column()) == QHeaderView::ResizeToContents)
        return size;
    const QRect box(0, 0, std::max(m_view->columnWidth(index.column()) - marginsWidth, 1), 0);
    const int textHeight = option.fontMetrics.boundingRect(box, Qt::TextWordWrap, index.data().toString()).height();
    size.setHeight(textHeight + 4);
    return size;
}

} // namespace binnacle
