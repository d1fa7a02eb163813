#pragma once

#include "core/flight/onboard/block_walker.h"

#include <unordered_map>

namespace binnacle::dataflash {

/// Finds the records of a text log: a line each, with the name and then the values between commas.
class TextScanner {
public:
    static constexpr bool isText = true;
    /// No line is longer than this.
    static constexpr std::size_t lookAheadBytes = 8 << 10;

    /// Returns where the first FMT line begins, after any preamble.
    static std::optional<std::size_t> findFirstDefinition(std::string_view head);

    explicit TextScanner(std::string_view head);

    /// A topic's `minSize` is the number of its values.
    [[nodiscard]] onboard::Frame frameAt(ByteView rest, const onboard::FramingTable &table, bool isAfterJunk) const;

    /// These give lines the binary layout of their topics, so that one decoder serves both forms of the log.
    static void convert(LogBlock &block, const onboard::Contents &contents);
    static ByteView convert(ByteView line, const onboard::Topic &topic, Bytes &room);

    /// Lines go by name, so each name gets an id here. This returns nothing for a name that cannot be one.
    std::optional<std::uint16_t> idFor(const std::string &name, int id);

private:
    char m_lineEnd;
    /// The keys are names of up to eight characters.
    std::unordered_map<std::uint64_t, std::uint16_t> m_ids;
};

/// Returns a copy in UTF-8 of a file that an editor saved as UTF-16, or null for any other file.
Result<std::shared_ptr<LogFile>> recodeWideText(const LogFile &file);

} // namespace binnacle::dataflash
