#pragma once

#include "core/device/api/family.h"
#include "core/families/mavlink/protocol/message.h"

/// A field's values as people want to read them.
namespace binnacle::mavlink {

/// Scaled to the plain unit: millivolts become volts, and degE7 degrees.
FieldUnit unitOf(const FieldDefinition &field, std::size_t element = 0);

/// As on the wire, following the field's `print_format`.
QString rawText(const Message &message, const FieldDefinition &field, std::size_t element = 0);
/// In real units, or by the enum's names, or "not sent".
QString readableText(const Message &message, const FieldDefinition &field, std::size_t element = 0);

/// The message's name and its fields that are not zero, on one line.
QString messageSummary(const Message &message);

struct Flag {
    QString name;
    QString description;
    std::uint64_t mask = 0;
};
/// The flags that a bitmask field has names for, then any other bits that are set in `bits`.
std::vector<Flag> flagsOf(const FieldDefinition &field, std::uint64_t bits);
/// The bits of one element, cut to the width of its type.
std::uint64_t bitsOf(const Message &message, const FieldDefinition &field, std::size_t element = 0);

} // namespace binnacle::mavlink
