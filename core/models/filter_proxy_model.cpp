#include "core/models/filter_proxy_model.h"

#include "core/models/item_roles.h"

#include <cmath>

namespace binnacle {

void FilterProxyModel::setFilterText(const QString &text)
{
    m_words = text.simplified().split(u' ', Qt::SkipEmptyParts);
    invalidateRowsFilter();
}

void FilterProxyModel::setShowsRoutine(bool showsRoutine)
{
    m_showsRoutine = showsRoutine;
    invalidateRowsFilter();
}

bool FilterProxyModel::hasChildren(const QModelIndex &parent) const
{
    return parent.isValid() ? sourceModel()->hasChildren(mapToSource(parent)) : rowCount() > 0;
}

bool FilterProxyModel::filterAcceptsRow(int sourceRow, const QModelIndex &sourceParent) const
{
    const QModelIndex row = sourceModel()->index(sourceRow, 0, sourceParent);
    if (m_words.isEmpty())
        return m_showsRoutine || !row.data(IsRoutineRole).toBool();
    if (!row.data(FilterRole).isValid())
        return true;
    QString text = row.data(ChildNamesRole).toString();
    for (QModelIndex each = row; each.isValid(); each = each.parent())
        text += u' ' + each.data(FilterRole).toString();
    return std::ranges::all_of(m_words,
                               [&text](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

// Numbers come before text, and so before what stands in for a number that is not known.
bool FilterProxyModel::lessThan(const QModelIndex &left, const QModelIndex &right) const
{
    const auto numberAt = [](const QModelIndex &cell) {
        const QVariant value = cell.data(SortRole);
        return value.isValid() && !std::isnan(value.toDouble()) ? std::optional(value.toDouble()) : std::nullopt;
    };
    const std::optional<double> one = numberAt(left);
    const std::optional<double> other = numberAt(right);
    if (one || other)
        return one && (!other || *one < *other);
    return left.data().toString().compare(right.data().toString(), Qt::CaseInsensitive) < 0;
}

} // namespace binnacle
