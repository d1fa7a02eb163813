#pragma once

#include "core/log/mcap/decoder.h"
#include "core/log/source/log_file.h"

namespace binnacle::mcap {

bool isMcap(const LogFile &file);
/// Returns where the summary starts, if the file was closed and has one that passes its CRC.
std::optional<std::uint64_t> findSummary(const LogFile &file);

/// Reads the summary's copy of the declarations. The first ones have no CRC, or are lost with their chunk.
struct SummaryDeclarations final : Visitor {
    explicit SummaryDeclarations(const LogFile &file);

    void onSchema(const Schema &schema) override { schemas[schema.id] = schema; }
    void onChannel(const Channel &channel) override { channels[channel.id] = channel; }

    std::map<SchemaId, Schema> schemas;
    std::map<ChannelId, Channel> channels;
};

/// Walks a file's records in order. It needs no summary, and finds its way on after any damage.
class Scanner {
public:
    /// In a file that `isGrowing`, an unfinished record is the end for now, and no damage.
    explicit Scanner(const LogFile &file, std::uint64_t offset = 0, bool isGrowing = false);

    /// Visits one record, chunk or damaged stretch, and is false at the end of the data. Messages lie in `storage`.
    bool step(Visitor &visitor, Bytes &storage);
    void visitRest(Visitor &visitor);
    [[nodiscard]] std::uint64_t offset() const { return m_offset; }

private:
    /// Returns fewer bytes where the file ends. They are valid until the next call.
    ByteView peek(std::uint64_t offset, std::size_t count);
    /// Returns how long the body at `offset` must be, going by the lengths inside it. It returns nothing for an opcode
    /// that does not say.
    std::optional<std::uint64_t> lengthByFields(Opcode opcode, std::uint64_t offset);
    bool isBelievable(Opcode opcode, std::uint64_t length);
    bool isLandmark(std::uint64_t offset);
    std::optional<std::uint64_t> findLandmark(std::uint64_t from, std::uint64_t to);
    void skipDamage(Visitor &visitor);

    const LogFile &m_file;
    std::uint64_t m_fileSize;
    std::uint64_t m_offset;
    bool m_isGrowing;
    Bytes m_window;
    std::uint64_t m_windowStart = 0;
};

} // namespace binnacle::mcap
