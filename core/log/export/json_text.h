#pragma once

#include "core/base/record.h"

/// These functions write JSON straight into a string. Qt's writer is too slow for whole logs, sorts keys, and rounds
/// 64-bit integers.
namespace binnacle::json {

void appendString(std::string &out, std::string_view utf8);
/// Appends the shortest digits that read back as the same number. A non-finite one is NaN, Infinity or -Infinity,
/// unquoted.
void appendDigits(std::string &out, const Number &number);
/// A non-finite number becomes a string.
void appendValue(std::string &out, const Value &value);

/// Appends one line of the record format that scripts read. Without `hasClock`, `time_us` is null.
void appendRecordLine(std::string &out, const Record &record, std::string_view device, bool hasClock = true);

} // namespace binnacle::json
