#pragma once

#include <QStyledItemDelegate>

class QListView;

namespace binnacle {

/// Draws an item of a `ReviewModel` as a heading over a paragraph that wraps.
class ReviewItemDelegate final : public QStyledItemDelegate {
    Q_OBJECT

public:
    explicit ReviewItemDelegate(QListView *view);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    /// Returns the boxes of the heading and of the text, for an item whose top left is at the origin.
    [[nodiscard]] std::pair<QRect, QRect> boxesOf(const QStyleOptionViewItem &option, const QModelIndex &index) const;

    const QListView *m_view;
};

} // namespace binnacle
