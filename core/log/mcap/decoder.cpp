#include "core/log/mcap/decoder.h"

#include "core/base/text.h"
#include "core/log/mcap/compression.h"
#include "core/log/mcap/fields.h"

namespace binnacle::mcap {

QString Damage::describe() const
{
    switch (cause) {
    case Cause::CutOff:
        return Text::tr("The file was cut off, and its last %1 bytes were ignored", nullptr, pluralCount(sizeBytes))
            .arg(sizeBytes);
    case Cause::TooLarge:
        return Text::tr("A chunk or record is over the limit of %1 MiB, and was ignored").arg(recordLimitBytes >> 20);
    case Cause::Corrupt: break;
    }
    return Text::tr("%1 bytes are damaged, and were ignored", nullptr, pluralCount(sizeBytes)).arg(sizeBytes);
}

// Braces evaluate their elements in order, which is the order of the fields.
bool decodeRecord(Opcode opcode, ByteView body, Visitor &visitor)
{
    FieldReader in(body);
    const auto deliver = [&]<typename T>(void (Visitor::*take)(const T &), const T &record) {
        if (in.isGood())
            (visitor.*take)(record);
        return in.isGood();
    };
    switch (opcode) {
    case Opcode::Message:
        return deliver(&Visitor::onMessage,
                       Message{in.value<ChannelId>(), in.value<std::uint32_t>(), in.time(), in.time(), in.rest()});
    case Opcode::Schema:
        return deliver(&Visitor::onSchema, Schema{in.value<SchemaId>(), in.text(), in.text(), in.text()});
    case Opcode::Channel:
        return deliver(&Visitor::onChannel,
                       Channel{in.value<ChannelId>(), in.value<SchemaId>(), in.text(), in.text(), in.textMap()});
    case Opcode::Metadata: return deliver(&Visitor::onMetadata, Metadata{in.text(), in.textMap()});
    case Opcode::Attachment: {
        const Attachment attachment{in.time(), in.time(), in.text(), in.text(), in.longBytes()};
        const ByteView covered = body.first(body.size() - in.rest().size());
        const auto crc = in.value<std::uint32_t>();
        return (crc == 0 || crc == checksum(covered)) && deliver(&Visitor::onAttachment, attachment);
    }
    case Opcode::Statistics: {
        constexpr std::size_t otherCountsBytes = 18;
        const bool hasMessages = in.value<std::uint64_t>() > 0;
        in.take(otherCountsBytes);
        const std::array extent{in.time(), in.time()};
        if (hasMessages && in.isGood())
            visitor.onExtent(extent[0], extent[1]);
        return in.isGood();
    }
    default: return opcode != Opcode::Invalid;
    }
}

std::optional<Damage::Cause> decodeChunk(ByteView body, Bytes &storage, Visitor &visitor)
{
    FieldReader in(body);
    const std::array extent{in.time(), in.time()};
    const auto plainBytes = in.value<std::uint64_t>();
    const auto crc = in.value<std::uint32_t>();
    const std::string method = in.text();
    const ByteView packed = in.longBytes();
    if (!in.isGood())
        return Damage::Cause::Corrupt;
    if (plainBytes > recordLimitBytes)
        return Damage::Cause::TooLarge;
    visitor.onExtent(extent[0], extent[1]);
    if (!visitor.wantsMessages())
        return std::nullopt;

    storage.resize(plainBytes);
    if (!decompress(method, packed, storage) || (crc != 0 && crc != checksum(storage)))
        return Damage::Cause::Corrupt;
    for (FieldReader records(storage); !records.rest().empty();) {
        const auto opcode = records.value<Opcode>();
        const ByteView inner = records.longBytes();
        if (!records.isGood() || !decodeRecord(opcode, inner, visitor))
            return Damage::Cause::Corrupt;
    }
    return std::nullopt;
}

} // namespace binnacle::mcap
