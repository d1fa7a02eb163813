#pragma once

#include "widgets/common/tree_view.h"

namespace binnacle {

/// Combines a `TreeView` with a `TreeModel` of its own, for a short list that its panel fills directly.
class TreeWidget final : public TreeView {
public:
    TreeWidget(const QString &accessibleName, const QStringList &headings, QString emptyText)
        : TreeWidget(accessibleName, new TreeModel(headings), std::move(emptyText))
    {
    }

    [[nodiscard]] TreeModel &rows() const { return *m_model; }
    void setRows(std::vector<TreeRow> rows) { m_model->setRows(std::move(rows)); }

private:
    TreeWidget(const QString &accessibleName, TreeModel *source, QString emptyText)
        : TreeView(accessibleName, source, std::move(emptyText))
        , m_model(source)
    {
        m_model->setParent(this);
    }

    TreeModel *m_model;
};

} // namespace binnacle
