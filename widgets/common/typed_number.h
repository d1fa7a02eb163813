#pragma once

#include "core/base/result.h"

#include <optional>

namespace binnacle {

/// Returns a number typed in the window: with the locale's decimal mark, or with a point. Blank text is no number.
/// Group separators are not taken, since "1.500" would be a thousand times too large for half of all users.
Result<std::optional<double>> parseTypedNumber(const QString &text);
/// Returns what `parseTypedNumber()` reads back.
QString formatForTyping(std::optional<double> number);

} // namespace binnacle
