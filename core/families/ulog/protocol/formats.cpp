#include "core/families/ulog/protocol/formats.h"

#include "core/base/text.h"
#include "core/flight/onboard/contents.h"

#include <charconv>

namespace binnacle::ulog {

std::optional<Declaration> Declaration::parse(std::string_view text)
{
    const std::size_t space = text.find(' ');
    if (space == std::string_view::npos || space + 1 == text.size())
        return std::nullopt;
    Declaration declaration{text.substr(0, space), 0, text.substr(space + 1)};
    if (const std::size_t bracket = declaration.type.find('['); bracket != std::string_view::npos) {
        std::uint16_t length = 0;
        if (std::from_chars(text.data() + bracket + 1, text.data() + space, length).ec != std::errc())
            return std::nullopt;
        declaration.arrayLength = length;
        declaration.isEmpty = length == 0;
        declaration.type = declaration.type.substr(0, bracket);
    }
    return declaration;
}

std::optional<onboard::ColumnType> Declaration::basicType() const
{
    using enum onboard::ColumnType;
    static const std::map<std::string_view, onboard::ColumnType> types{
        {"int8_t", Int8},   {"uint8_t", UInt8},   {"int16_t", Int16}, {"uint16_t", UInt16},
        {"int32_t", Int32}, {"uint32_t", UInt32}, {"int64_t", Int64}, {"uint64_t", UInt64},
        {"float", Float},   {"double", Double},   {"bool", UInt8},    {"char", Int8}};
    const auto found = types.find(type);
    return found == types.end() ? std::nullopt : std::optional(found->second);
}

void Formats::add(std::string_view text)
{
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos || m_fieldLists.size() >= onboard::Contents::topicLimit)
        return;
    const std::string_view fields = text.substr(colon + 1);
    const auto [place, isNew] = m_fieldLists.try_emplace(std::string(text.substr(0, colon)), fields);
    if (!isNew && place->second != fields) {
        place->second = fields;
        ++m_revision;
    }
}

Result<Formats::Layout> Formats::layoutOf(std::string_view name)
{
    Layout layout;
    return flatten(name, {}, 0, layout).map([&layout] { return std::move(layout); });
}

Result<> Formats::flatten(std::string_view name, const std::string &prefix, int depth, Layout &layout)
{
    const auto found = m_fieldLists.find(name);
    if (found == m_fieldLists.end())
        return fail(Text::tr("the format %1 is missing").arg(printable(toQString(name.substr(0, 60)))));
    if (depth > nestingLimit)
        return fail(Text::tr("its formats nest more than %1 deep").arg(nestingLimit));
    std::string_view rest = found->second;
    do {
        const std::string_view text = rest.substr(0, rest.find(';'));
        rest.remove_prefix(std::min(text.size() + 1, rest.size()));
        if (--m_fieldsLeft < 0 || layout.columns.size() >= columnLimit)
            return fail(Text::tr("it has too many fields"));
        const std::optional<Declaration> field = Declaration::parse(text);
        if (!field && !text.empty())
            return fail(Text::tr("its format is damaged"));
        if (Result<> added = field && !field->isEmpty ? addField(*field, prefix, depth, layout) : Result<>(); !added)
            return added;
    } while (!rest.empty());
    return {};
}

Result<> Formats::addField(const Declaration &field, const std::string &prefix, int depth, Layout &layout)
{
    constexpr std::size_t sizeLimitBytes = 0xFFFF - 2;
    constexpr std::size_t nameLimit = 256;
    const std::string name = prefix + decodeRobotText(field.name.substr(0, nameLimit));
    const std::optional<onboard::ColumnType> type = field.basicType();
    if (name.size() > nameLimit)
        return fail(Text::tr("its format is damaged"));
    for (std::size_t i = 0; !type && i < std::max<std::size_t>(field.arrayLength, 1); ++i) {
        const std::string element = field.arrayLength == 0 ? "" : '[' + std::to_string(i) + ']';
        if (Result<> added = flatten(field.type, name + element + '.', depth + 1, layout); !added)
            return added;
    }
    if (!type)
        return {};
    const onboard::Column column{name, *type, layout.maxSize, field.arrayLength};
    layout.maxSize += column.sizeBytes();
    if (!field.name.starts_with("_padding")) {
        layout.columns.push_back(column);
        layout.minSize = layout.maxSize;
    }
    return layout.maxSize > sizeLimitBytes ? fail(Text::tr("its records would be larger than a message can be"))
                                           : Result<>();
}

} // namespace binnacle::ulog
