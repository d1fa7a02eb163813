#include "core/families/ulog/protocol/scanner.h"

namespace binnacle::ulog {

namespace {

using onboard::Frame;

bool isWords(ByteView bytes)
{
    return std::ranges::all_of(bytes, [](std::uint8_t byte) { return byte >= ' ' && byte <= '~'; });
}

/// A key is its length, and then a type and a name.
bool hasKeyAt(ByteView body, std::size_t place, std::size_t size)
{
    if (body.size() <= place || place + 1 + body[place] > size)
        return false;
    const ByteView key = body.subspan(place + 1, std::min<std::size_t>(body[place], body.size() - place - 1));
    return isWords(key) && (key.size() < body[place] || std::ranges::count(key, ' ') > 0);
}

/// `body` is as much of the message as there is, and `size` is what it claims.
bool looksLike(char type, ByteView body, std::size_t size)
{
    const bool hasLevel = !body.empty() && body[0] >= '0' && body[0] <= '7';
    switch (type) {
    case 'B': return size >= 40 && size < 256;
    case 'F': return size >= 3 && isWords(body.first(std::min<std::size_t>(body.size(), 8)));
    case 'I':
    case 'P': return hasKeyAt(body, 0, size);
    case 'M':
    case 'Q': return hasKeyAt(body, 1, size);
    case 'A': return size > 3 && size < 256 && body.size() > 3 && isWords(body.subspan(3));
    case 'L': return size >= 9 && size < 4096 && hasLevel;
    case 'C': return size >= 11 && size < 4096 && hasLevel;
    case 'S': return size == 8 && asText(body) == "\x2F\x73\x13\x20\x25\x0C\xBB\x12";
    case 'O':
    case 'R': return size == 2;
    default: return false;
    }
}

Frame otherFrame(ByteView message)
{
    const auto size = std::uint32_t(message.size());
    switch (message[2]) {
    case 'L': return {Frame::Kind::Record, false, size, 3, {TextTopic}, readLittleEndian<std::uint64_t>(message, 4)};
    case 'C':
        return {Frame::Kind::Record, false, size, 3, {TaggedTextTopic}, readLittleEndian<std::uint64_t>(message, 6)};
    case 'O': return {Frame::Kind::Record, false, size, 3, {DropoutTopic}};
    default: return {Frame::Kind::Record, true, size, 2, {.topic = DefinitionTopic, .isWatched = true}};
    }
}

} // namespace

bool Scanner::startsKnownMessage(ByteView rest, const onboard::FramingTable &table)
{
    if (rest.size() < headerBytes)
        return false;
    const ByteView body = rest.first(std::min(sizeAt(rest), rest.size())).subspan(headerBytes);
    return dataAt(rest, table) || looksLike(char(rest[2]), body, sizeAt(rest) - headerBytes);
}

Frame Scanner::frameAt(ByteView rest, const onboard::FramingTable &table, bool isAfterJunk)
{
    if (rest.size() < headerBytes)
        return {};
    const std::size_t size = sizeAt(rest);
    const bool isKnown = startsKnownMessage(rest, table);
    if (size > rest.size())
        return isKnown && !isAfterJunk ? Frame{.kind = Frame::Kind::Cut, .size = std::uint32_t(rest.size())} : Frame();
    // Chance makes good headers out of junk, but hardly two in a row.
    const auto isFollowed = [&] {
        return size + dataHeaderBytes > rest.size() || startsKnownMessage(rest.subspan(size), table);
    };
    // A false header that claims much would swallow much.
    constexpr std::size_t trustedSizeBytes = 4096;
    if (isKnown && ((!isAfterJunk && (rest[2] == 'D' || size < trustedSizeBytes)) || isFollowed()))
        return rest[2] == 'D' ? dataFrame(rest, *dataAt(rest, table)) : otherFrame(rest.first(size));
    // Data of the wrong size, or of an id that was never subscribed, still says truly how long it is.
    if (!isKnown && !isAfterJunk && rest[2] == 'D' && size < trustedSizeBytes
        && (isFollowed() || rest[size + 2] == 'D'))
        return {.kind = Frame::Kind::Unreadable, .size = std::uint32_t(size)};
    // A later version of the format may add types, which are to be stepped over.
    const bool isNewType = !isKnown && !isAfterJunk && rest[2] >= 'A' && rest[2] <= 'z'
        && std::string_view("ABCDFILMOPQRS").find(char(rest[2])) == std::string_view::npos;
    return isNewType && size <= 10'000 && (isFollowed() || rest[size + 2] == rest[2])
        ? Frame{.kind = Frame::Kind::Filler, .size = std::uint32_t(size)}
        : Frame();
}

} // namespace binnacle::ulog
