#include "core/models/tree_model.h"

#include <QHash>
#include <QMimeData>
#include <QScopedValueRollback>

namespace binnacle {

struct TreeModel::Node {
    void renumberChildren()
    {
        for (std::size_t i = 0; i < children.size(); ++i)
            children[i]->place = int(i);
    }

    TreeRow row;
    Node *parent = nullptr;
    int place = 0;
    bool isFetched = false;
    std::vector<std::unique_ptr<Node>> children;
};

TreeModel::TreeModel(QStringList headings, QObject *parent)
    : QAbstractItemModel(parent)
    , m_headings(std::move(headings))
    , m_root(std::make_unique<Node>())
{
}

TreeModel::~TreeModel() = default;

void TreeModel::setRows(std::vector<TreeRow> rows)
{
    Q_ASSERT(!m_isChanging);
    m_isChanging = true;
    merge(*m_root, std::move(rows));
    m_isChanging = false;
    emit rowsSet();
}

void TreeModel::merge(Node &parent, std::vector<TreeRow> rows)
{
    removeAbsent(parent, rows);
    for (std::size_t i = 0; i < rows.size();) {
        std::size_t end = i;
        while (end < rows.size() && (i == parent.children.size() || rows[end].key != parent.children[i]->row.key))
            ++end;
        if (end > i) {
            insert(parent, i, std::span(rows).subspan(i, end - i));
            i = end;
            continue;
        }
        Node &node = *parent.children[i];
        const bool looksDifferent =
            node.row.cells != rows[i].cells || node.row.tone != rows[i].tone || node.row.cellTones != rows[i].cellTones;
        node.row = std::move(rows[i++]);
        if (looksDifferent)
            emit dataChanged(indexOf(node), indexOf(node, columnCount() - 1));
        if (node.isFetched)
            merge(node, node.row.children ? node.row.children() : std::vector<TreeRow>());
    }
}

// What is left stands in the same order as in `rows`; a row that has moved is removed, and inserted again later.
void TreeModel::removeAbsent(Node &parent, const std::vector<TreeRow> &rows)
{
    QHash<QString, std::size_t> places;
    for (std::size_t i = rows.size(); i-- > 0;)
        places[rows[i].key] = i + 1;
    std::vector<bool> stays;
    std::size_t lastPlace = 0;
    for (const std::unique_ptr<Node> &child : parent.children) {
        const std::size_t place = places.value(child->row.key);
        stays.push_back(place > lastPlace);
        lastPlace = std::max(lastPlace, place);
    }
    for (int last = int(stays.size()) - 1; last >= 0; --last) {
        if (stays[last])
            continue;
        int first = last;
        while (first > 0 && !stays[first - 1])
            --first;
        beginRemoveRows(indexOf(parent), first, last);
        parent.children.erase(parent.children.begin() + first, parent.children.begin() + last + 1);
        parent.renumberChildren();
        endRemoveRows();
        last = first;
    }
}

void TreeModel::insert(Node &parent, std::size_t place, std::span<TreeRow> rows)
{
    std::vector<std::unique_ptr<Node>> nodes;
    for (TreeRow &row : rows)
        nodes.push_back(std::make_unique<Node>(Node{std::move(row), &parent}));
    beginInsertRows(indexOf(parent), int(place), int(place + rows.size()) - 1);
    parent.children.insert(parent.children.begin() + std::ptrdiff_t(place), std::move_iterator(nodes.begin()),
                           std::move_iterator(nodes.end()));
    parent.renumberChildren();
    endInsertRows();
}

TreeModel::Node *TreeModel::nodeAt(const QModelIndex &index) const
{
    return index.isValid() ? static_cast<Node *>(index.internalPointer()) : m_root.get();
}

QModelIndex TreeModel::indexOf(const Node &node, int column) const
{
    return node.parent ? createIndex(node.place, column, &node) : QModelIndex();
}

QModelIndex TreeModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? indexOf(*nodeAt(parent)->children[row], column) : QModelIndex();
}

QModelIndex TreeModel::parent(const QModelIndex &child) const
{
    return child.isValid() ? indexOf(*nodeAt(child)->parent) : QModelIndex();
}

int TreeModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : int(nodeAt(parent)->children.size());
}

int TreeModel::columnCount(const QModelIndex & /*parent*/) const
{
    return int(m_headings.size());
}

bool TreeModel::hasChildren(const QModelIndex &parent) const
{
    const Node &node = *nodeAt(parent);
    return rowCount(parent) > 0 || (parent.column() == 0 && node.row.children && !node.isFetched);
}

bool TreeModel::canFetchMore(const QModelIndex &parent) const
{
    return !m_isChanging && rowCount(parent) == 0 && hasChildren(parent);
}

void TreeModel::fetchMore(const QModelIndex &parent)
{
    if (!canFetchMore(parent))
        return;
    const QScopedValueRollback changing(m_isChanging, true);
    Node &node = *nodeAt(parent);
    node.isFetched = true;
    merge(node, node.row.children());
}

QVariant TreeModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const TreeRow &row = nodeAt(index)->row;
    switch (role) {
    case Qt::DisplayRole: return row.cells.value(index.column());
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    case SortRole: return row.numbers.contains(index.column()) ? QVariant(row.numbers[index.column()]) : QVariant();
    case FilterRole: return row.filterText ? QVariant(*row.filterText) : QVariant();
    case ChildNamesRole: return row.childNames ? row.childNames().join(u' ') : QString();
    case ToneRole: return int(row.cellTones.value(index.column(), row.tone));
    case PayloadRole: return row.payload;
    case FieldRole: return row.field ? QVariant::fromValue(*row.field) : QVariant();
    case PlainToolTipRole: return row.toolTip;
    default: return {};
    }
}

QVariant TreeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return m_headings.value(section);
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | (m_rightAligned.contains(section) ? Qt::AlignRight : Qt::AlignLeft));
    return {};
}

Qt::ItemFlags TreeModel::flags(const QModelIndex &index) const
{
    return QAbstractItemModel::flags(index) | (nodeAt(index)->row.field ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

QMimeData *TreeModel::mimeData(const QModelIndexList &indexes) const
{
    QByteArrayList lines;
    for (const QModelIndex &index : indexes) {
        if (const std::optional<FieldReference> &field = nodeAt(index)->row.field; field && index.column() == 0)
            lines << field->toLine();
    }
    auto *mime = new QMimeData;
    mime->setData(FieldReference::mimeType, lines.join('\n'));
    return mime;
}

} // namespace binnacle
