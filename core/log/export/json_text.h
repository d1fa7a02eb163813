#pragma once

#include "core/base/record.h"

/// JSON written straight into a string. Qt's is too slow for whole logs, sorts keys, and rounds 64-bit integers.
namespace binnacle::json {

void appendString(std::string &out, std::string_view utf8);
/// The shortest digits that read back as the same number; a non-finite one as NaN, Infinity or -Infinity, unquoted.
void appendDigits(std::string &out, const Number &number);
/// A non-finite number becomes a string.
void appendValue(std::string &out, const Value &value);

/// One line of the record format that scripts read. Without `hasClock`, `time_us` is null.
void appendRecordLine(std::string &out, const Record &record, std::string_view device, bool hasClock = true);

} // namespace binnacle::json
