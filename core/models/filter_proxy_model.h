#pragma once

#include <QSortFilterProxyModel>

namespace binnacle {

/// Sorts by `SortRole`, and keeps the rows that hold all the filter's words, with what lies above and below them.
class FilterProxyModel final : public QSortFilterProxyModel {
    Q_OBJECT

public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    void setFilterText(const QString &text);
    void setShowsRoutine(bool showsRoutine);

    /// The base class would fetch the children in order to answer.
    [[nodiscard]] bool hasChildren(const QModelIndex &parent = {}) const override;

protected:
    [[nodiscard]] bool filterAcceptsRow(int sourceRow, const QModelIndex &sourceParent) const override;
    [[nodiscard]] bool lessThan(const QModelIndex &left, const QModelIndex &right) const override;

private:
    QStringList m_words;
    bool m_showsRoutine = false;
};

} // namespace binnacle
