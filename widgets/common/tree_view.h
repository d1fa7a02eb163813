#pragma once

#include "core/models/filter_proxy_model.h"
#include "core/models/tree_model.h"

#include <QTreeView>

class QLineEdit;

namespace binnacle {

/// Shows a table or a tree through a proxy that sorts and filters. Ctrl+C copies the chosen rows.
class TreeView : public QTreeView {
    Q_OBJECT

public:
    /// `emptyText` tells the user what to do while the model has no rows.
    TreeView(const QString &accessibleName, QAbstractItemModel *source, QString emptyText);

    /// Makes each row as high as its wrapped texts need, which `setWordWrap()` alone does not.
    void wrapStretchedColumns();
    void setEmptyText(const QString &text);
    /// The widths are in characters. The column that is given 0 takes the rest.
    void setColumnWidths(const QList<int> &characters);
    /// Opens each row down to a depth when it first appears, or deeper while a filter is set. The top level is 0.
    void openNewRowsTo(int depth, int depthWhileFiltered);
    /// A view that is scrolled to its end then stays there as rows are added.
    void setFollowsEnd(bool followsEnd) { m_followsEnd = followsEnd; }

    /// Makes a text field that filters this view. A chosen row that it hides is chosen again when it comes back.
    [[nodiscard]] QLineEdit *makeFilterField(const QString &placeholder);
    void setShowsRoutine(bool showsRoutine);

    /// Returns the chosen rows, or else all that are open, with tabs between their cells.
    [[nodiscard]] QString chosenText() const;

protected:
    [[nodiscard]] int sizeHintForColumn(int column) const override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    [[nodiscard]] int headingWidth(int column) const;
    void refilter(const std::function<void()> &change);
    void noteNewRows(const QModelIndex &parent, int first, int last);
    void openNewRows();
    void openToDepth(const QModelIndex &parent);
    [[nodiscard]] int openDepth() const { return m_isFiltered ? m_filteredOpenDepth : m_openDepth; }

    FilterProxyModel *m_proxy;
    QString m_emptyText;
    int m_openDepth = -1;
    int m_filteredOpenDepth = -1;
    QList<QPersistentModelIndex> m_rowsToOpen;
    /// These are rows of the source model.
    QList<QPersistentModelIndex> m_hiddenSelection;
    bool m_isFiltered = false;
    bool m_followsEnd = false;
    bool m_wasAtEnd = true;
};

} // namespace binnacle
