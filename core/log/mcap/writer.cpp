#include "core/log/mcap/writer.h"

#include "core/log/mcap/compression.h"
#include "core/log/mcap/fields.h"

#include <utility>

namespace binnacle::mcap {

using std::uint64_t;

void Writer::Extent::include(Time time)
{
    earliest = std::min(earliest, time);
    latest = std::max(latest, time);
}

Writer::Writer()
    : m_output(toBytes(asBytes(magic)))
{
    appendRecord(m_output, Opcode::Header, std::string_view(), std::string_view("binnacle " BINNACLE_VERSION));
}

template <typename... Fields>
void Writer::addToSummary(Opcode opcode, const Fields &...fields)
{
    Group &group = m_summary[opcode];
    Bytes record;
    appendRecord(record, opcode, fields...);
    group.records.add(record);
    ++group.count;
}

void Writer::add(const Schema &schema)
{
    if (!m_schemas.insert(schema.id).second)
        return;
    appendRecord(m_output, Opcode::Schema, schema.id, schema.name, schema.encoding, schema.data);
    addToSummary(Opcode::Schema, schema.id, schema.name, schema.encoding, schema.data);
}

void Writer::add(const Channel &channel)
{
    if (!m_messageCounts.try_emplace(channel.id).second)
        return;
    const auto &[id, schema, topic, encoding, metadata] = channel;
    appendRecord(m_output, Opcode::Channel, id, schema, topic, encoding, metadata);
    addToSummary(Opcode::Channel, id, schema, topic, encoding, metadata);
}

void Writer::add(const Message &message)
{
    Bytes &index = m_chunkIndexes[message.channel];
    appendLittleEndian(index, std::array<uint64_t, 2>{message.logTime.count(), m_chunk.size()});
    appendRecord(m_chunk, Opcode::Message, message.channel, message.sequence, message.logTime, message.publishTime,
                 message.data);
    m_chunkExtent.include(message.logTime);
    m_extent.include(message.logTime);
    ++m_messageCounts[message.channel];
    ++m_messageCount;
    if (m_chunk.size() >= chunkLimitBytes)
        closeChunk();
}

void Writer::add(const Attachment &attachment)
{
    const auto &[logTime, createTime, name, mediaType, data] = attachment;
    Bytes body;
    appendRecord(body, Opcode::Attachment, logTime, createTime, name, mediaType, uint64_t(data.size()), data);
    const ByteView fields = ByteView(body).subspan(prefixBytes);
    const uint64_t start = offset();
    appendRecord(m_output, Opcode::Attachment, fields, checksum(fields));
    addToSummary(Opcode::AttachmentIndex, start, offset() - start, logTime, createTime, uint64_t(data.size()), name,
                 mediaType);
}

void Writer::add(const Metadata &metadata)
{
    const uint64_t start = offset();
    appendRecord(m_output, Opcode::Metadata, metadata.name, metadata.values);
    addToSummary(Opcode::MetadataIndex, start, offset() - start, metadata.name);
}

void Writer::closeChunk()
{
    if (m_chunk.empty())
        return;
    constexpr std::string_view method = "zstd";
    const Bytes packed = compressWithZstd(m_chunk);
    const auto [earliest, latest] = std::exchange(m_chunkExtent, {});
    const uint64_t start = offset();
    appendRecord(m_output, Opcode::Chunk, earliest, latest, uint64_t(m_chunk.size()), checksum(m_chunk), method,
                 uint64_t(packed.size()), packed);
    const uint64_t end = offset();
    Bytes indexOffsets;
    for (const auto &[channel, entries] : std::exchange(m_chunkIndexes, {})) {
        appendField(indexOffsets, channel);
        appendField(indexOffsets, offset());
        appendRecord(m_output, Opcode::MessageIndex, channel, asText(entries));
    }
    addToSummary(Opcode::ChunkIndex, earliest, latest, start, end - start, asText(indexOffsets), offset() - end, method,
                 uint64_t(packed.size()), uint64_t(m_chunk.size()));
    m_chunk.clear();
}

void Writer::addStatistics()
{
    const auto countOf = [this](Opcode opcode) { return m_summary[opcode].count; };
    Bytes counts;
    for (const auto &[channel, count] : m_messageCounts) {
        appendField(counts, channel);
        appendField(counts, count);
    }
    addToSummary(Opcode::Statistics, m_messageCount, std::uint16_t(countOf(Opcode::Schema)), countOf(Opcode::Channel),
                 countOf(Opcode::AttachmentIndex), countOf(Opcode::MetadataIndex), countOf(Opcode::ChunkIndex),
                 std::min(m_extent.earliest, m_extent.latest), m_extent.latest, asText(counts));
}

void Writer::finish()
{
    using enum Opcode;
    closeChunk();
    addStatistics();
    appendRecord(m_output, DataEnd, checksum(m_output, m_takenCrc));

    const std::size_t summaryPlace = m_output.size();
    const uint64_t summaryStart = offset();
    Bytes groupOffsets;
    for (const Opcode opcode :
         {Opcode::Schema, Opcode::Channel, Statistics, ChunkIndex, AttachmentIndex, MetadataIndex}) {
        // Every group is optional, and a reader can rebuild it from the file.
        const Bytes records = m_summary[opcode].records.take().value_or(Bytes());
        if (!records.empty())
            appendRecord(groupOffsets, SummaryOffset, opcode, offset(), uint64_t(records.size()));
        append(m_output, records);
    }
    const uint64_t groupOffsetsStart = offset();
    append(m_output, groupOffsets);

    // The footer's CRC covers the footer's own other fields.
    appendRecord(m_output, Footer, summaryStart, groupOffsetsStart, std::uint32_t());
    m_output.resize(m_output.size() - sizeof(std::uint32_t));
    appendField(m_output, checksum(ByteView(m_output).subspan(summaryPlace)));
    append(m_output, asBytes(magic));
}

Bytes Writer::takeOutput()
{
    m_takenBytes += m_output.size();
    m_takenCrc = checksum(m_output, m_takenCrc);
    return std::exchange(m_output, {});
}

} // namespace binnacle::mcap
