#pragma once

#include "core/families/helm/admiral/admiral_state.h"
#include "widgets/common/tree_widget.h"

namespace binnacle::helm {

TreeWidget *makePairTable();
/// One row for each of the desk's pairs, in their order.
void showPairs(TreeWidget *table, const AdmiralState &admiral, Timestamp now);

} // namespace binnacle::helm
