#pragma once

#include "core/families/helm/admiral/admiral_state.h"
#include "widgets/common/tree_widget.h"

namespace binnacle::helm {

TreeWidget *makePairTable();
/// Shows one row for each pair, in the admiral's order.
void showPairs(TreeWidget *table, const AdmiralState &admiral, Timestamp now);

} // namespace binnacle::helm
