#pragma once

#include <QStyledItemDelegate>

class QTreeView;

namespace binnacle {

/// Makes a tree's rows as high as their wrapped texts need, which `QTreeView::setWordWrap()` alone does not.
class WrappingDelegate final : public QStyledItemDelegate {
public:
    /// It becomes the view's delegate and child.
    explicit WrappingDelegate(QTreeView *view);

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    QTreeView *m_view;
};

} // namespace binnacle
