#pragma once

#include "core/log/mcap/records.h"
#include "core/platform/spool.h"

#include <set>

namespace binnacle::mcap {

/// Makes the bytes of an indexed MCAP file with zstd chunks and every CRC. Schemas and channels stay outside the
/// chunks, so that a damaged chunk orphans no later message.
class Writer {
public:
    static constexpr std::size_t chunkLimitBytes = 512 << 10;

    Writer();

    /// An id that has been added before is passed over.
    void add(const Schema &schema);
    void add(const Channel &channel);
    void add(const Message &message);
    void add(const Attachment &attachment);
    void add(const Metadata &metadata);

    /// Until then, the messages of the open chunk are not in the output.
    void closeChunk();
    void finish();
    /// Returns what has been made since the last call.
    [[nodiscard]] Bytes takeOutput();

    [[nodiscard]] bool hasSchema(SchemaId id) const { return m_schemas.contains(id); }
    [[nodiscard]] bool hasChannel(ChannelId id) const { return m_messageCounts.contains(id); }
    [[nodiscard]] std::uint64_t messageCount() const { return m_messageCount; }

private:
    struct Extent {
        void include(Time time);

        Time earliest = Time::max();
        Time latest{};
    };

    /// Holds the summary records of one opcode.
    struct Group {
        Spool records;
        std::uint32_t count = 0;
    };

    [[nodiscard]] std::uint64_t offset() const { return m_takenBytes + m_output.size(); }
    template <typename... Fields>
    void addToSummary(Opcode opcode, const Fields &...fields);
    void addStatistics();

    Bytes m_output;
    std::uint64_t m_takenBytes = 0;
    std::uint32_t m_takenCrc = 0;

    Bytes m_chunk;
    Extent m_chunkExtent;
    std::map<ChannelId, Bytes> m_chunkIndexes;

    std::map<Opcode, Group> m_summary;
    std::set<SchemaId> m_schemas;
    std::map<ChannelId, std::uint64_t> m_messageCounts;
    std::uint64_t m_messageCount = 0;
    Extent m_extent;
};

} // namespace binnacle::mcap
