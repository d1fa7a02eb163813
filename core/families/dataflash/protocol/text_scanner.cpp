#include "core/families/dataflash/protocol/text_scanner.h"

#include "core/families/dataflash/protocol/binary_scanner.h"

#include <QStringDecoder>

#include <charconv>
#include <cmath>

namespace binnacle::dataflash {

namespace {

using onboard::Column;
using onboard::ColumnType;
using onboard::Frame;

std::string_view trimmed(std::string_view text)
{
    const auto isBlank = [](char character) { return std::uint8_t(character) <= ' '; };
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::uint64_t packedName(std::string_view name)
{
    std::uint64_t packed = 0;
    for (const char character : name.size() <= sizeof(packed) ? name : "")
        packed = packed << 8 | std::uint8_t(character);
    return packed;
}

/// Removes the next value from `line`, and returns it.
std::string_view takeValue(std::string_view &line, char end = ',')
{
    const std::string_view value = line.substr(0, std::ranges::find(line, end) - line.begin());
    line.remove_prefix(std::min(value.size() + 1, line.size()));
    return trimmed(value);
}

double parseValue(std::string_view text)
{
    double value = std::nan("");
    const char *parsedTo = std::from_chars(text.data(), text.data() + text.size(), value).ptr;
    return parsedTo == text.data() + text.size() ? value : std::nan("");
}

// Tools write an array in square brackets, with commas or spaces between its elements.
void convertArray(std::string_view &line, const Column &column, std::uint8_t *record)
{
    const bool isBracketed = trimmed(line).starts_with('[');
    std::string elements(isBracketed ? takeValue(line, ']').substr(1) : takeValue(line));
    if (isBracketed)
        takeValue(line);
    std::ranges::replace(elements, ',', ' ');
    std::string_view rest = elements;
    for (std::size_t i = 0; i < column.arrayLength; ++i) {
        rest = trimmed(rest);
        const double value = parseValue(takeValue(rest, ' '));
        std::memcpy(record + column.offset + i * sizeof(value), &value, sizeof(value));
    }
}

void appendConverted(std::string_view line, const onboard::Topic &topic, Bytes &to)
{
    const std::size_t start = to.size();
    to.resize(start + (topic.columns.empty() ? 0 : topic.columns.back().offset + topic.columns.back().sizeBytes()));
    for (const Column &column : topic.columns) {
        std::uint8_t *record = to.data() + start;
        if (column.isText()) {
            // Nothing is quoted, so a last text takes the rest of the line, commas and all.
            const std::string_view text = &column == &topic.columns.back() ? trimmed(line) : takeValue(line);
            std::copy_n(text.begin(), std::min(text.size(), column.arrayLength), record + column.offset);
        } else if (column.arrayLength > 0) {
            convertArray(line, column, record);
        } else {
            // The last number of a file may have lost digits. Behind a decimal point, that would cost only precision.
            const bool mayBeCut =
                &column == &topic.columns.back() && line.find_first_of(".\r\n") == std::string_view::npos;
            const double value = mayBeCut ? std::nan("") : parseValue(takeValue(line));
            std::memcpy(record + column.offset, &value, sizeof(value));
        }
    }
}

std::uint64_t timeIn(std::string_view values, const onboard::Framing &framing)
{
    using enum onboard::Framing::Clock;
    if (framing.clock != Microseconds && framing.clock != Milliseconds)
        return 0;
    for (int column = 0; column < framing.timePlace; ++column)
        takeValue(values);
    const std::string_view digits = takeValue(values);
    std::uint64_t time = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), time);
    return framing.clock == Milliseconds ? std::uint32_t(time) * std::uint64_t(1000) : time;
}

} // namespace

std::optional<std::size_t> TextScanner::findFirstDefinition(std::string_view head)
{
    const std::size_t place = head.find("FMT,");
    if (place == std::string_view::npos || head.substr(0, place).find('\0') != std::string_view::npos)
        return std::nullopt;
    const std::string_view before = head.substr(0, place).substr(head.substr(0, place).find_last_of("\r\n") + 1);
    std::string_view values = head.substr(place + 4);
    const bool startsLine = trimmed(before.starts_with("\xEF\xBB\xBF") ? before.substr(3) : before).empty();
    return startsLine && !std::isnan(parseValue(takeValue(values))) ? std::optional(place) : std::nullopt;
}

TextScanner::TextScanner(std::string_view head)
    : m_lineEnd(head.find('\n') == std::string_view::npos ? '\r' : '\n')
    , m_ids{{packedName("FMT"), definitionId}}
{
}

Frame TextScanner::frameAt(ByteView rest, const onboard::FramingTable &table, bool /*isAfterJunk*/) const
{
    const std::string_view window = asText(rest).substr(0, lookAheadBytes);
    const std::size_t end = window.find(m_lineEnd);
    const std::string_view line = window.substr(0, end == std::string_view::npos ? end : end + 1);
    std::string_view values = line;
    const auto id = m_ids.find(packedName(takeValue(values)));
    const onboard::Framing framing =
        id != m_ids.end() && id->second < table.size() ? table[id->second] : onboard::Framing();
    const auto size = std::uint32_t(line.size());
    if (framing.maxSize == 0 || (end == std::string_view::npos && size < rest.size())
        || std::count(line.begin(), line.end(), ',') < framing.minSize) {
        if (trimmed(line).empty() && line.find('\0') == std::string_view::npos)
            return {.kind = Frame::Kind::Filler, .size = size};
        return {.kind = end == std::string_view::npos && size == rest.size() ? Frame::Kind::Cut : Frame::Kind::Junk,
                .size = size};
    }
    return {Frame::Kind::Record,    id->second == definitionId, size, std::uint32_t(size - values.size()), framing,
            timeIn(values, framing)};
}

void TextScanner::convert(LogBlock &block, const onboard::Contents &contents)
{
    thread_local Bytes converted;
    converted.clear();
    std::vector<std::size_t> starts;
    starts.reserve(block.entries.size() + 1);
    for (const LogEntry &entry : block.entries) {
        starts.push_back(converted.size());
        appendConverted(asText(entry.packet.bytes), contents.topics[entry.packet.topicIndex], converted);
    }
    starts.push_back(converted.size());
    std::swap(block.storage, converted);
    for (std::size_t i = 0; i < block.entries.size(); ++i)
        block.entries[i].packet.bytes = ByteView(block.storage).subspan(starts[i], starts[i + 1] - starts[i]);
}

ByteView TextScanner::convert(ByteView line, const onboard::Topic &topic, Bytes &room)
{
    room.clear();
    appendConverted(asText(line), topic, room);
    return room;
}

std::optional<std::uint16_t> TextScanner::idFor(const std::string &name, int /*id*/)
{
    if (packedName(name) == 0 || m_ids.size() >= onboard::Contents::topicLimit)
        return std::nullopt;
    return m_ids.try_emplace(packedName(name), std::uint16_t(definitionId + m_ids.size())).first->second;
}

Result<std::shared_ptr<LogFile>> recodeWideText(const LogFile &file)
{
    const QByteArray head = toByteArray(file.read(0, 16000));
    const std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(head);
    if (!encoding || encoding == QStringConverter::Utf8 || !QString(QStringDecoder(*encoding)(head)).contains(u"FMT,"))
        return nullptr;
    Result<std::shared_ptr<LogFile>> copy = LogFile::makeTemporary(file.path());
    QStringDecoder decoder(*encoding);
    constexpr std::size_t stepBytes = 1 << 20;
    for (std::uint64_t offset = 0; copy && offset < file.size(); offset += stepBytes) {
        const QString text = decoder(toByteArray(file.read(offset, stepBytes)));
        if (const Result<> written = (*copy)->append(viewOf(text.toUtf8())); !written)
            return errorOf(written);
    }
    return copy;
}

} // namespace binnacle::dataflash
