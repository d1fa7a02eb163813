#pragma once

#include "widgets/common/panel.h"
#include "widgets/common/tree_view.h"

class QLineEdit;

/// What the trees of live values have in common.
namespace binnacle {

/// Lets rows whose `dragData` is a `FieldReference` be dragged to a plot, or sent to one by a double click or Enter.
void offerFieldsToPlots(TreeView &tree, Panel &panel);

QLineEdit *makeFilterField(const QString &placeholder);

/// Whether `name` holds the filter's text, ignoring case. An empty filter matches all.
bool matchesFilter(std::string_view name, const QString &filter);

} // namespace binnacle
