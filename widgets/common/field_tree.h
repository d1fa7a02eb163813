#pragma once

#include "widgets/common/panel.h"
#include "widgets/common/tree_view.h"

class QLineEdit;

/// What the trees of live values have in common.
namespace binnacle {

/// Sends the field of a row to a plot on a double click or Enter.
void offerFieldsToPlots(TreeView &tree, Panel &panel);

QLineEdit *makeSearchField(const QString &placeholder);

} // namespace binnacle
