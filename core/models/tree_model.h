#pragma once

#include <QAbstractItemModel>

#include <functional>
#include <memory>
#include <span>

namespace binnacle {

struct TreeRow {
    enum class Tone { Normal, Muted, Good, Warning, Fault };

    /// Tells it from its siblings, so that it keeps its place, selection and open state while its text changes.
    QString key;
    QStringList cells;
    /// Plain text.
    QString toolTip;
    Tone tone = Tone::Normal;
    /// Whatever the view's owner needs when the row is chosen.
    QVariant payload;
    /// If not empty, the row can be dragged, and this is what it carries.
    QByteArray dragData;
    /// Not called until the row is opened.
    std::function<std::vector<TreeRow>()> children;
};

/// A table or tree that is handed its rows afresh as often as they change, and tells its views only the difference.
class TreeModel final : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Role { ToneRole = Qt::UserRole, PayloadRole, DragDataRole, PlainToolTipRole };

    explicit TreeModel(QStringList headings, QObject *parent = nullptr);
    ~TreeModel() override;

    void setRows(std::vector<TreeRow> rows);
    void setDragFormat(const QString &mimeType) { m_dragFormat = mimeType; }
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
    [[nodiscard]] QStringList mimeTypes() const override { return {m_dragFormat}; }
    [[nodiscard]] QMimeData *mimeData(const QModelIndexList &indexes) const override;

private:
    struct Node;

    [[nodiscard]] Node *nodeAt(const QModelIndex &index) const;
    [[nodiscard]] QModelIndex indexOf(const Node &node, int column = 0) const;
    void merge(Node &parent, std::vector<TreeRow> rows);
    void removeAbsent(Node &parent, const std::vector<TreeRow> &rows);
    void insert(Node &parent, std::size_t place, std::span<TreeRow> rows);

    QStringList m_headings;
    QList<int> m_rightAligned;
    QString m_dragFormat;
    std::unique_ptr<Node> m_root;
    bool m_isChanging = false;
};

} // namespace binnacle
