#pragma once

#include "core/families/mavlink/dialect/dialect_xml.h"

#include <QStringList>

#include <map>
#include <memory>
#include <set>

namespace binnacle::mavlink {

/// Represents every message and enum in use: the user's files, and beneath them the built-in everyday set.
class Dialect {
public:
    /// `files` is in include order. A message of theirs replaces a built-in one of the same id or name.
    static Result<std::shared_ptr<const Dialect>> compile(std::vector<DialectFile> files, bool withBuiltIn = true);
    static std::shared_ptr<const Dialect> builtIn();

    Dialect() = default;
    Dialect(const Dialect &) = delete;
    Dialect &operator=(const Dialect &) = delete;

    [[nodiscard]] const MessageDefinition *find(std::uint32_t id) const
    {
        return id < m_byLowId.size() ? m_byLowId[id] : findHighId(id);
    }
    [[nodiscard]] const MessageDefinition *find(std::string_view name) const;

    [[nodiscard]] const std::map<std::uint32_t, MessageDefinition> &messages() const { return m_messages; }
    [[nodiscard]] const std::map<QString, EnumDefinition> &enums() const { return m_enums; }
    /// Returns a line for each of the user's files, with its version and dialect number.
    [[nodiscard]] QStringList fileSummaries() const { return m_fileSummaries; }

private:
    /// Holds what compiling looks up in an enum, which may have any number of entries and be added to any number of
    /// times.
    struct EnumIndex {
        std::map<QString, std::uint64_t> valuesByName;
        std::set<std::uint64_t> values;
    };
    using EnumIndexes = std::map<QString, EnumIndex>;

    [[nodiscard]] const MessageDefinition *findHighId(std::uint32_t id) const;
    Result<> addMessage(MessageDefinition message, bool yields);
    void addEnum(DialectFile::Enum added, bool yields, EnumIndexes &indexes);
    void resolve(EnumIndexes &indexes);

    std::map<std::uint32_t, MessageDefinition> m_messages;
    std::map<std::string_view, const MessageDefinition *> m_byName;
    std::vector<const MessageDefinition *> m_byLowId;
    std::map<QString, EnumDefinition> m_enums;
    QStringList m_fileSummaries;
};

} // namespace binnacle::mavlink
