#pragma once

#include "core/families/helm/admiral/admiral_state.h"

class QTableWidget;

namespace binnacle::helm {

QTableWidget *makePairTable();
/// One row for each of the desk's pairs, in their order.
void showPairs(QTableWidget *table, const AdmiralState &admiral, Timestamp now);

} // namespace binnacle::helm
