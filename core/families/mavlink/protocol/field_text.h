#pragma once

#include "core/device/api/family.h"
#include "core/families/mavlink/protocol/message.h"

/// These functions write a field's values as people want to read them.
namespace binnacle::mavlink {

/// The unit is scaled to the plain one: millivolts become volts, and degE7 degrees.
FieldUnit unitOf(const FieldDefinition &field, std::size_t element = 0);

/// Writes the value as it is on the wire, following the field's `print_format`.
QString rawText(const Message &message, const FieldDefinition &field, std::size_t element = 0);
/// Writes the value in real units, or by the enum's names, or as "not sent".
QString readableText(const Message &message, const FieldDefinition &field, std::size_t element = 0);

/// Returns the message's name and its fields that are not zero, on one line.
QString messageSummary(const Message &message);

struct Flag {
    QString name;
    QString description;
    std::uint64_t mask = 0;
};
/// Returns the flags that a bitmask field has names for, then any other bits that are set in `bits`.
std::vector<Flag> flagsOf(const FieldDefinition &field, std::uint64_t bits);
/// Returns the bits of one element, cut to the width of its type.
std::uint64_t bitsOf(const Message &message, const FieldDefinition &field, std::size_t element = 0);

} // namespace binnacle::mavlink
