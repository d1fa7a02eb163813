#include "core/log/mcap/scanner.h"

#include "core/log/mcap/fields.h"

#include <algorithm>

namespace binnacle::mcap {
namespace {

constexpr std::size_t scanWindowBytes = 16 << 10;
constexpr std::uint64_t dataEndBytes = 4;
constexpr std::uint64_t footerBytes = 20;
/// Later versions of MCAP may add fields to a record. One that is longer than this allows has a damaged length.
constexpr std::uint64_t addedFieldsLimitBytes = 64;

/// Describes a body. A digit stands for so many fixed bytes, 's' for bytes after a 32-bit length, and 'l' after a
/// 64-bit one.
std::string_view layoutOf(Opcode opcode)
{
    switch (opcode) {
    case Opcode::Header: return "ss";
    case Opcode::Schema: return "2sss";
    case Opcode::Channel: return "22sss";
    case Opcode::Chunk: return "8884sl";
    case Opcode::MessageIndex: return "2s";
    case Opcode::Attachment: return "88ssl4";
    case Opcode::Metadata: return "ss";
    case Opcode::DataEnd: return "4";
    case Opcode::Footer: return "884";
    default: return {};
    }
}

} // namespace

bool isMcap(const LogFile &file)
{
    return asText(file.read(0, magic.size())) == magic;
}

std::optional<std::uint64_t> findSummary(const LogFile &file)
{
    constexpr std::size_t tailBytes = prefixBytes + footerBytes + magic.size();
    const std::uint64_t size = file.size();
    const Bytes tail = file.read(size - std::min<std::uint64_t>(size, tailBytes), tailBytes);
    FieldReader in(tail);
    if (in.value<Opcode>() != Opcode::Footer || in.value<std::uint64_t>() != footerBytes
        || !asText(tail).ends_with(magic))
        return std::nullopt;
    const auto start = in.value<std::uint64_t>();
    in.take(sizeof(std::uint64_t));
    const auto expectedCrc = in.value<std::uint32_t>();
    const std::uint64_t coveredEnd = size - magic.size() - sizeof expectedCrc;
    if (start <= magic.size() || start >= coveredEnd)
        return std::nullopt;
    std::uint32_t crc = 0;
    for (std::uint64_t offset = start; expectedCrc != 0 && offset < coveredEnd; offset += scanWindowBytes)
        crc = checksum(file.read(offset, std::min<std::uint64_t>(scanWindowBytes, coveredEnd - offset)), crc);
    return crc == expectedCrc ? std::optional(start) : std::nullopt;
}

SummaryDeclarations::SummaryDeclarations(const LogFile &file)
{
    if (const std::optional<std::uint64_t> start = findSummary(file))
        Scanner(file, *start).visitRest(*this);
}

Scanner::Scanner(const LogFile &file, std::uint64_t offset, bool isGrowing)
    : m_file(file)
    , m_fileSize(file.size())
    , m_offset(std::max<std::uint64_t>(offset, magic.size()))
    , m_isGrowing(isGrowing)
{
}

ByteView Scanner::peek(std::uint64_t offset, std::size_t count)
{
    if (offset >= m_fileSize)
        return {};
    count = std::min<std::uint64_t>(count, m_fileSize - offset);
    if (offset < m_windowStart || offset + count > m_windowStart + m_window.size()) {
        m_windowStart = offset;
        m_file.read(offset, std::max(count, scanWindowBytes), m_window);
    }
    const ByteView rest = ByteView(m_window).subspan(offset - m_windowStart);
    return rest.first(std::min(count, rest.size()));
}

std::optional<std::uint64_t> Scanner::lengthByFields(Opcode opcode, std::uint64_t offset)
{
    const std::string_view layout = layoutOf(opcode);
    std::uint64_t length = 0;
    for (const char field : layout) {
        if (field != 's' && field != 'l') {
            length += field - '0';
            continue;
        }
        // This is read apart from the window, which a wild length would otherwise drag all over the file.
        const std::uint64_t place = offset + length;
        const bool isInWindow = place >= m_windowStart && place + 8 <= m_windowStart + m_window.size();
        const Bytes bytes = isInWindow ? toBytes(peek(place, 8)) : m_file.read(place, 8);
        FieldReader in(bytes);
        length += field == 's' ? 4ULL + in.value<std::uint32_t>() : 8 + std::min(in.value<std::uint64_t>(), m_fileSize);
    }
    return layout.empty() ? std::nullopt : std::optional(length);
}

// A length is the one thing that no CRC guards, and a wrong one could leap over good chunks.
bool Scanner::isBelievable(Opcode opcode, std::uint64_t length)
{
    const std::uint64_t body = m_offset + prefixBytes;
    if (const std::optional<std::uint64_t> needed = lengthByFields(opcode, body))
        return length >= *needed && length - *needed <= addedFieldsLimitBytes;
    if (opcode == Opcode::Invalid || lengthByFields(Opcode::Chunk, body) == length)
        return false;
    return opcode <= Opcode::DataEnd || !findLandmark(body, body + length);
}

bool Scanner::isLandmark(std::uint64_t offset)
{
    FieldReader prefix(peek(offset, prefixBytes));
    const auto opcode = prefix.value<Opcode>();
    const auto length = prefix.value<std::uint64_t>();
    if (opcode != Opcode::Chunk && opcode != Opcode::Channel && opcode != Opcode::Attachment
        && opcode != Opcode::DataEnd)
        return false;
    const bool fits = prefix.isGood() && length >= dataEndBytes && length <= m_fileSize - offset - prefixBytes;
    return fits && lengthByFields(opcode, offset + prefixBytes) == length;
}

std::optional<std::uint64_t> Scanner::findLandmark(std::uint64_t from, std::uint64_t to)
{
    for (std::uint64_t offset = from; offset < to && !peek(offset, 1).empty(); ++offset) {
        if (isLandmark(offset))
            return offset;
    }
    return std::nullopt;
}

void Scanner::skipDamage(Visitor &visitor)
{
    const std::optional<std::uint64_t> landmark = findLandmark(m_offset + 1, m_fileSize);
    const std::uint64_t next = landmark.value_or(m_fileSize);
    visitor.onDamage({landmark ? Damage::Cause::Corrupt : Damage::Cause::CutOff, next - m_offset});
    m_offset = next;
}

bool Scanner::step(Visitor &visitor, Bytes &storage)
{
    FieldReader prefix(peek(m_offset, prefixBytes));
    if (prefix.rest().empty())
        return false;
    const auto opcode = prefix.value<Opcode>();
    const auto length = prefix.value<std::uint64_t>();
    const bool isWhole = prefix.isGood() && length <= m_fileSize - m_offset - prefixBytes;
    if (!isWhole && m_isGrowing)
        return false;
    if (!isWhole || !isBelievable(opcode, length)) {
        skipDamage(visitor);
        return true;
    }
    if (opcode == Opcode::DataEnd || opcode == Opcode::Footer)
        return false;

    std::optional<Damage::Cause> failure;
    if (length > recordLimitBytes) {
        failure = Damage::Cause::TooLarge;
    } else if (opcode == Opcode::Chunk) {
        failure = decodeChunk(peek(m_offset + prefixBytes, length), storage, visitor);
    } else if (opcode != Opcode::MessageIndex) {
        ByteView body = peek(m_offset + prefixBytes, length);
        if (opcode == Opcode::Message)
            body = storage = toBytes(body);
        if (!decodeRecord(opcode, body, visitor))
            failure = Damage::Cause::Corrupt;
    }
    if (failure)
        visitor.onDamage({*failure, prefixBytes + length});
    m_offset += prefixBytes + length;
    return true;
}

void Scanner::visitRest(Visitor &visitor)
{
    Bytes storage;
    while (step(visitor, storage)) {}
}

} // namespace binnacle::mcap
