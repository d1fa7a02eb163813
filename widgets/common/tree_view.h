#pragma once

#include "core/models/tree_model.h"

#include <QTreeView>

namespace binnacle {

/// Shows a `TreeModel` of its own. Ctrl+C copies the chosen rows, and while empty it says what to do.
class TreeView final : public QTreeView {
    Q_OBJECT

public:
    TreeView(const QString &accessibleName, const QStringList &headings, QString emptyText);

    [[nodiscard]] TreeModel &rows() const { return *m_model; }
    /// In characters, for each column; the one given as 0 takes the rest.
    void setColumnWidths(const QList<int> &characters);
    /// Opens each row down to this depth when it first appears; 0 is the top level.
    void openNewRowsTo(int depth) { m_openDepth = depth; }
    /// As `TreeModel::setRows()`. With `followsEnd`, a view that was scrolled to its end stays there.
    void setRows(std::vector<TreeRow> rows, bool followsEnd = false);
    /// The chosen rows, or else all that are open, with tabs between their cells.
    [[nodiscard]] QString chosenText() const;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    void openNewRows();

    TreeModel *m_model;
    QString m_emptyText;
    int m_openDepth = -1;
    QList<QPersistentModelIndex> m_rowsToOpen;
};

} // namespace binnacle
