#pragma once

#include "core/families/srv1/program/program.h"

namespace binnacle::srv1 {

/// Returns how a keyword or a built-in is written and what it does, in one line. Any other word gives nothing.
QString helpForWord(const QString &word, Language language);

} // namespace binnacle::srv1
