#pragma once

#include "core/families/mavlink/dialect/dialect.h"
#include "core/models/tree_model.h"

namespace binnacle::mavlink {

/// Returns the messages and enums whose name or id, or whose fields' or entries' names, hold `filter`. The cells are
/// name; id, type or value; place on the wire; unit or enum. Each tooltip is a description.
std::vector<TreeRow> dialectRows(const std::shared_ptr<const Dialect> &dialect, const QString &filter);

} // namespace binnacle::mavlink
