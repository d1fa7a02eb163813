#pragma once

#include "core/flight/onboard/topic.h"

namespace binnacle::dataflash {

/// Returns the columns that a FMT record describes, or nothing if it has a character that we do not know. A text log's
/// values are printed already scaled, and its modes by name.
std::optional<std::vector<onboard::Column>> columnsOf(std::string_view topic, std::string_view format,
                                                      const QString &names, bool isText);

/// Returns how a column is shown. `label` and `multiplier` come from the log's UNIT and MULT records.
FieldUnit unitOf(char formatCharacter, const QString &label, double multiplier);

} // namespace binnacle::dataflash
