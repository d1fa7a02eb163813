#pragma once

#include "core/models/item_roles.h"

#include <QAbstractTableModel>

#include <deque>

namespace binnacle {

/// Holds the rows of a flat table as values of their own type. A subclass says what their cells show.
template <typename Row>
class TableModel : public QAbstractTableModel {
public:
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const final
    {
        return parent.isValid() ? 0 : int(m_rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const final
    {
        return parent.isValid() ? 0 : int(m_headings.size());
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const final
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
    }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const final
    {
        return index.isValid() ? cellData(m_rows[index.row()], index.column(), role) : QVariant();
    }

    [[nodiscard]] const std::deque<Row> &rows() const { return m_rows; }

protected:
    TableModel(QStringList headings, QObject *parent)
        : QAbstractTableModel(parent)
        , m_headings(std::move(headings))
    {
    }

    [[nodiscard]] virtual QVariant cellData(const Row &row, int column, int role) const = 0;

    template <typename Iterator>
    void append(const Iterator &first, const Iterator &end)
    {
        if (first == end)
            return;
        beginInsertRows({}, rowCount(), rowCount() + int(end - first) - 1);
        m_rows.insert(m_rows.end(), first, end);
        endInsertRows();
    }

    void insert(int place, const Row &row)
    {
        beginInsertRows({}, place, place);
        m_rows.insert(m_rows.begin() + place, row);
        endInsertRows();
    }

    void remove(int first, int end)
    {
        if (first >= end)
            return;
        beginRemoveRows({}, first, end - 1);
        m_rows.erase(m_rows.begin() + first, m_rows.begin() + end);
        endRemoveRows();
    }

    void emitColumnChanged(int column)
    {
        if (rowCount() > 0)
            emit dataChanged(index(0, column), index(rowCount() - 1, column));
    }

private:
    QStringList m_headings;
    std::deque<Row> m_rows;
};

} // namespace binnacle
