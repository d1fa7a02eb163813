#pragma once

#include "core/base/bytes.h"
#include "core/base/result.h"
#include "core/families/mavlink/dialect/definitions.h"

namespace binnacle::mavlink {

/// Represents one XML file as it stands, before its includes are followed or its enums merged.
struct DialectFile {
    struct Include {
        QString path;
        int line = 0;
    };

    struct Enum {
        EnumDefinition definition;
        /// This says for each entry whether it has a value. One without takes the highest so far plus one, which may
        /// come from another file.
        std::vector<bool> hasValue;
    };

    /// An error names the file, the line and the cause.
    static Result<DialectFile> parse(const QString &name, ByteView content);

    QString name;
    std::optional<int> version;
    std::optional<int> dialectNumber;
    std::vector<Include> includes;
    std::vector<Enum> enums;
    std::vector<MessageDefinition> messages;
};

/// Accepts decimal, 0x, 0b or 2**n.
std::optional<std::uint64_t> parseEnumValue(const QString &text);

} // namespace binnacle::mavlink
