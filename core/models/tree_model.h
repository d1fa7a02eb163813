#pragma once

#include "core/models/item_roles.h"
#include "core/series/field_reference.h"

#include <QAbstractItemModel>

#include <functional>
#include <memory>
#include <span>

namespace binnacle {

struct TreeRow {
    /// The key tells the row from its siblings, so that it keeps its selection and open state while its text changes.
    QString key;
    QStringList cells;
    /// The tool tip is plain text.
    QString toolTip;
    Tone tone = Tone::Normal;
    QVariant payload;
    /// These are the raw values and the tones of single cells, by column.
    QMap<int, double> numbers;
    QMap<int, Tone> cellTones;
    /// A row with a field can be dragged to a plot.
    std::optional<FieldReference> field;
    /// See `FilterRole` and `ChildNamesRole`.
    std::optional<QString> filterText;
    std::function<QStringList()> childNames;
    /// This is not called until the row is opened.
    std::function<std::vector<TreeRow>()> children;
};

/// Holds a table or tree that is handed its rows afresh as often as they change. It tells its views only the
/// difference.
class TreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit TreeModel(QStringList headings, QObject *parent = nullptr);
    ~TreeModel() override;

    void setRows(std::vector<TreeRow> rows);
    void alignRight(const QList<int> &columns) { m_rightAligned = columns; }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &child) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] bool hasChildren(const QModelIndex &parent = {}) const override;
    [[nodiscard]] bool canFetchMore(const QModelIndex &parent) const override;
    void fetchMore(const QModelIndex &parent) override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    [[nodiscard]] QStringList mimeTypes() const override { return {FieldReference::mimeType}; }
    [[nodiscard]] QMimeData *mimeData(const QModelIndexList &indexes) const override;

signals:
    /// `setRows()` has finished, so the rows may be fetched and opened.
    void rowsSet();

private:
    struct Node;

    [[nodiscard]] Node *nodeAt(const QModelIndex &index) const;
    [[nodiscard]] QModelIndex indexOf(const Node &node, int column = 0) const;
    void merge(Node &parent, std::vector<TreeRow> rows);
    void removeAbsent(Node &parent, const std::vector<TreeRow> &rows);
    void insert(Node &parent, std::size_t place, std::span<TreeRow> rows);

    QStringList m_headings;
    QList<int> m_rightAligned;
    std::unique_ptr<Node> m_root;
    bool m_isChanging = false;
};

} // namespace binnacle
