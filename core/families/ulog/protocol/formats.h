#pragma once

#include "core/base/result.h"
#include "core/flight/onboard/topic.h"

#include <map>

namespace binnacle::ulog {

/// Represents a declaration such as "float[4] q".
struct Declaration {
    static std::optional<Declaration> parse(std::string_view text);

    /// Returns nothing for a type that is another format.
    [[nodiscard]] std::optional<onboard::ColumnType> basicType() const;

    std::string_view type;
    /// It is 0 for a single value.
    std::size_t arrayLength = 0;
    std::string_view name;
    /// It is an array of no elements.
    bool isEmpty = false;
};

/// Holds a log's formats, which may use each other in any order.
class Formats {
public:
    static constexpr int nestingLimit = 16;
    static constexpr std::size_t columnLimit = 4096;

    struct Layout {
        std::vector<onboard::Column> columns;
        /// A record may leave off the padding at its end.
        std::size_t minSize = 0;
        std::size_t maxSize = 0;
    };

    /// `text` is like "name:uint64_t timestamp;float x;".
    void add(std::string_view text);
    /// This changes whenever a format is replaced by a different one.
    [[nodiscard]] int revision() const { return m_revision; }
    /// Nested fields get names like "esc[0].esc_rpm". An error is a clause that says what is wrong.
    [[nodiscard]] Result<Layout> layoutOf(std::string_view name);

private:
    Result<> flatten(std::string_view name, const std::string &prefix, int depth, Layout &layout);
    Result<> addField(const Declaration &field, const std::string &prefix, int depth, Layout &layout);

    std::map<std::string, std::string, std::less<>> m_fieldLists;
    int m_revision = 0;
    /// Nested arrays multiply, so the work for a whole log is bounded.
    std::int64_t m_fieldsLeft = 500'000;
};

} // namespace binnacle::ulog
