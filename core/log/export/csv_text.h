#pragma once

#include "core/base/record.h"

namespace binnacle::csv {

/// Returns whether a spreadsheet would run this cell as a formula.
bool looksLikeFormula(QStringView text);
/// Quotes text that needs it, and puts an apostrophe before text that a spreadsheet would run as a formula.
void appendText(std::string &out, std::string_view utf8);
/// An array becomes one cell for each element.
void appendValue(std::string &out, const Value &value);

} // namespace binnacle::csv
