#pragma once

#include "widgets/common/panel.h"
#include "widgets/common/tree_view.h"

class QLineEdit;

/// The trees of live values share these functions.
namespace binnacle {

/// Sends the field of a row to a plot on a double click or Enter.
void offerFieldsToPlots(TreeView &tree, Panel &panel);
/// Does the same, and fills the panel with the tree under a filter.
void layOutFieldTree(TreeView &tree, Panel &panel);

QLineEdit *makeSearchField(const QString &placeholder);

} // namespace binnacle
