#pragma once

#include "core/base/bytes.h"
#include "core/base/time.h"

#include <map>
#include <string>

/// This is the MCAP container, as specified at https://mcap.dev/spec. It knows nothing of robots.
namespace binnacle::mcap {

constexpr std::string_view magic{"\x89MCAP0\r\n"};
/// The prefix is an opcode and the length of the body.
constexpr std::size_t prefixBytes = 9;
/// The limit holds for one record, and for the content of one chunk.
constexpr std::uint64_t recordLimitBytes = 64 << 20;

enum class Opcode : std::uint8_t {
    Invalid,
    Header,
    Footer,
    Schema,
    Channel,
    Message,
    Chunk,
    MessageIndex,
    ChunkIndex,
    Attachment,
    AttachmentIndex,
    Statistics,
    Metadata,
    MetadataIndex,
    SummaryOffset,
    DataEnd,
};

enum class SchemaId : std::uint16_t { None = 0 };
enum class ChannelId : std::uint16_t {};

using Time = std::chrono::duration<std::uint64_t, std::nano>;
using TextMap = std::map<std::string, std::string>;

constexpr Time toFileTime(Timestamp time)
{
    return Time(std::uint64_t(std::max<std::int64_t>(toUnixMicroseconds(time), 0)) * 1000);
}

constexpr Timestamp toTimestamp(Time time)
{
    return fromUnixMicroseconds(std::int64_t(time.count() / 1000));
}

struct Schema {
    SchemaId id = SchemaId::None;
    std::string name;
    std::string encoding;
    std::string data;
};

struct Channel {
    ChannelId id{};
    SchemaId schema = SchemaId::None;
    std::string topic;
    std::string encoding;
    TextMap metadata;
};

struct Message {
    ChannelId channel{};
    std::uint32_t sequence = 0;
    Time logTime{};
    Time publishTime{};
    ByteView data;
};

struct Attachment {
    Time logTime{};
    Time createTime{};
    std::string name;
    std::string mediaType;
    ByteView data;
};

struct Metadata {
    std::string name;
    TextMap values;
};

} // namespace binnacle::mcap
